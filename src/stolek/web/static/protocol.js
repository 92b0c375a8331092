// The messages between a table and its screens. A field that has its default value is left out.
// Written from the Python protocol by `python -m tests.web.static.protocol_types`; do not edit.

/**
 * @typedef {Move | Faces | TakeBack | Why | Lift | Turn | Look | Act | React | Rematch | Pong} Request
 */

/**
 * @typedef {object} Move
 * @property {"move"} type
 * @property {string} id
 * @property {string} phase
 * @property {number} seat
 * @property {string[]} moves
 * @property {number} [reaction]
 */

/**
 * @typedef {object} Faces
 * @property {"faces"} type
 * @property {string} id
 * @property {string} phase
 * @property {number[]} faces
 */

/**
 * @typedef {object} TakeBack
 * @property {"takeback"} type
 * @property {string} phase
 */

/**
 * @typedef {object} Why
 * @property {"why"} type
 * @property {string[]} taps
 */

/**
 * @typedef {object} Lift
 * @property {"lift"} type
 * @property {number} seat
 */

/**
 * @typedef {object} Turn
 * @property {"turn"} type
 * @property {boolean} wide
 */

/**
 * @typedef {object} Look
 * @property {"look"} type
 * @property {number} step
 */

/**
 * @typedef {object} Act
 * @property {"act"} type
 * @property {string} action
 * @property {number | null} seat
 * @property {string} phase
 * @property {string} [person]
 */

/**
 * @typedef {object} React
 * @property {"react"} type
 * @property {string} reaction
 */

/**
 * @typedef {object} Rematch
 * @property {"rematch"} type
 * @property {boolean} [suggested]
 */

/**
 * @typedef {object} Pong
 * @property {"pong"} type
 * @property {number} number
 */

/**
 * @typedef {Frame | Done | Refused | Go | Invited | Reacted | Hinted | Ping | Card | Chart} Reply
 */

/**
 * @typedef {object} Frame
 * @property {"frame"} type
 * @property {number} step
 * @property {string} phase
 * @property {SeatLine[]} seats
 * @property {Scene} scene
 * @property {string} headline
 * @property {string} [prompt]
 * @property {string} [lesson]
 * @property {Board} [board]
 * @property {Scene} [prelude]
 * @property {Beat[]} [beats]
 * @property {string} [said]
 * @property {Offer[]} [offers]
 * @property {string} [question]
 * @property {Curtain} [curtain]
 * @property {Keypad} [keypad]
 * @property {boolean} [can_take_back]
 * @property {boolean} [race]
 * @property {[number, number]} [timer]
 * @property {Dials} [clock]
 * @property {Entry[]} [history]
 * @property {Report[]} [rounds]
 * @property {number} [review]
 * @property {boolean} [can_play_on]
 * @property {boolean} [waiting]
 * @property {boolean} [can_sit]
 * @property {string} [code]
 * @property {string} [sitting_out]
 * @property {boolean} [can_go_on]
 * @property {NextOpponent} [next_opponent]
 * @property {string} [now_playing]
 * @property {boolean} [paused]
 * @property {boolean} [halted]
 * @property {string} [outage]
 * @property {boolean} [locked]
 * @property {boolean} [last_round]
 * @property {boolean} [over]
 * @property {boolean} [cut_short]
 * @property {string} [reason]
 */

/**
 * @typedef {object} SeatLine
 * @property {string} name
 * @property {string} face
 * @property {string} figure
 * @property {string} colour
 * @property {string} lettering
 * @property {string} caption
 * @property {boolean} [active]
 * @property {boolean} [mine]
 * @property {boolean} [bot]
 * @property {boolean} [free]
 * @property {boolean} [away]
 * @property {number} [rank]
 * @property {number} [wins]
 */

/**
 * @typedef {object} Scene
 * @property {SceneNode[]} nodes
 * @property {Gesture[]} [gestures]
 * @property {Ask} [ask]
 * @property {string} [page]
 * @property {string[]} [picked]
 * @property {Halfway[]} [halfway]
 */

/**
 * @typedef {object} SceneNode
 * @property {string} key
 * @property {Point} at
 * @property {string} [look]
 * @property {string} [label]
 * @property {[number, number, number]} [area]
 * @property {Mark} [mark]
 * @property {number} [turn]
 * @property {number} [scale]
 * @property {string} [stands_for]
 * @property {string} [on]
 * @property {string[]} [when]
 * @property {string[]} [pages]
 * @property {string} [opens]
 * @property {Material} [material]
 */

/**
 * @typedef {[number, number]} Point
 */

/**
 * @typedef {"halo" | "quiet" | "square" | "start"} Mark
 */

/**
 * @typedef {"card" | "felt" | "ice" | "wood"} Material
 */

/**
 * @typedef {object} Gesture
 * @property {number} seat
 * @property {string[]} moves
 * @property {string[]} path
 * @property {string[]} [picks]
 * @property {string} [hotkey]
 * @property {boolean} [regardless]
 */

/**
 * @typedef {object} Ask
 * @property {number} seat
 * @property {string} move
 * @property {string} label
 * @property {number[]} [others]
 */

/**
 * @typedef {object} Halfway
 * @property {string[]} taps
 * @property {string} prompt
 * @property {boolean} [firm]
 */

/**
 * @typedef {object} Board
 * @property {number} width
 * @property {number} height
 * @property {string} art
 * @property {string} backdrop
 * @property {boolean} [shows_scores]
 * @property {Material} [material]
 */

/**
 * @typedef {object} Beat
 * @property {number} ms
 * @property {string} [say]
 * @property {AnyMotion[]} [motions]
 * @property {string} [aside]
 * @property {boolean} [finale]
 */

/**
 * @typedef {Walk | Put | Tumble | Take | Shake | Burst | Emote | Fly} AnyMotion
 */

/**
 * @typedef {object} Walk
 * @property {"walk"} type
 * @property {string} key
 * @property {Point[]} points
 * @property {boolean} [hop]
 * @property {string} [becomes]
 * @property {string} [look]
 */

/**
 * @typedef {object} Put
 * @property {"put"} type
 * @property {SceneNode} node
 * @property {"flip" | "glide" | "pop"} [effect]
 * @property {Point} [origin]
 */

/**
 * @typedef {object} Tumble
 * @property {"tumble"} type
 * @property {SceneNode} node
 * @property {string[]} reel
 */

/**
 * @typedef {object} Take
 * @property {"take"} type
 * @property {string} key
 * @property {Point} [to]
 */

/**
 * @typedef {object} Shake
 * @property {"shake"} type
 * @property {string} key
 */

/**
 * @typedef {object} Burst
 * @property {"burst"} type
 * @property {Point} at
 * @property {string} look
 * @property {number} [ms]
 * @property {boolean} [rises]
 */

/**
 * @typedef {object} Emote
 * @property {"emote"} type
 * @property {string} key
 * @property {string} [look]
 * @property {"jump" | "sink" | "sway"} [manner]
 */

/**
 * @typedef {object} Fly
 * @property {"fly"} type
 * @property {string} look
 * @property {Spot[]} spots
 * @property {Point} [during]
 */

/**
 * @typedef {object} Spot
 * @property {Point} at
 * @property {number} [turn]
 * @property {number} [scale]
 */

/**
 * @typedef {object} Offer
 * @property {string} action
 * @property {number | null} seat
 * @property {string} label
 * @property {Place} place
 * @property {string} [question]
 * @property {string} [person]
 */

/**
 * @typedef {"curtain" | "fold" | "header" | "menu" | "pause" | "player" | "prompt" | "question" | "waiting"} Place
 */

/**
 * @typedef {object} Curtain
 * @property {number} seat
 * @property {string} title
 * @property {string} button
 */

/**
 * @typedef {object} Keypad
 * @property {number} dice
 * @property {string} title
 * @property {[string, string][]} faces
 */

/**
 * @typedef {object} Dials
 * @property {number[]} left
 * @property {number | null} running
 */

/**
 * @typedef {object} Entry
 * @property {number} step
 * @property {number} seat
 * @property {string} text
 * @property {number} [number]
 * @property {boolean} [goes_on]
 */

/**
 * @typedef {object} Report
 * @property {number} step
 * @property {string} text
 */

/**
 * @typedef {object} NextOpponent
 * @property {string} face
 * @property {string} [label]
 * @property {boolean} [leads]
 */

/**
 * @typedef {object} Done
 * @property {"done"} type
 * @property {string} id
 */

/**
 * @typedef {object} Refused
 * @property {"refused"} type
 * @property {string} reason
 * @property {string} [id]
 */

/**
 * @typedef {object} Go
 * @property {"go"} type
 * @property {string | null} table
 * @property {boolean} [differs]
 */

/**
 * @typedef {object} Invited
 * @property {"invited"} type
 * @property {string} code
 */

/**
 * @typedef {object} Reacted
 * @property {"reacted"} type
 * @property {number | null} seat
 * @property {string} picture
 * @property {string} said
 */

/**
 * @typedef {object} Hinted
 * @property {"hinted"} type
 * @property {string} phase
 * @property {string} reason
 * @property {Gesture} [gesture]
 * @property {string} [word]
 */

/**
 * @typedef {object} Ping
 * @property {"ping"} type
 * @property {number} number
 */

/**
 * @typedef {object} Card
 * @property {"card"} type
 * @property {string} title
 * @property {string} text
 * @property {string} place
 * @property {Button[]} [buttons]
 * @property {number} [seat]
 * @property {"bad" | "good" | "plain"} [mood]
 * @property {[number, number]} [tasks]
 * @property {boolean} [cheers]
 * @property {boolean} [can_hint]
 */

/**
 * @typedef {object} Button
 * @property {string} label
 * @property {string} [action]
 * @property {string} [path]
 * @property {string} [picture]
 * @property {number} [seat]
 * @property {boolean} [primary]
 */

/**
 * @typedef {object} Chart
 * @property {"chart"} type
 * @property {number} first
 * @property {(number[] | null)[]} chances
 * @property {Pin[]} [pins]
 */

/**
 * @typedef {object} Pin
 * @property {number} step
 * @property {"bad" | "good"} mood
 */

export {};
