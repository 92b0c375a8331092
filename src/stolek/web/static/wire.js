// The shapes of the server's messages, as scene/model.py and tables/wire.py define them.
// A field that has its default value is left out.

/**
 * @typedef {[number, number]} Point
 * @typedef {{width: number, height: number, art: string, backdrop: string}} Board
 *
 * @typedef {object} SceneNode
 * @property {string} key
 * @property {Point} at
 * @property {string} [look]
 * @property {string} [label]
 * @property {[number, number, number]} [area]
 * @property {"halo" | "square" | "quiet"} [mark]
 * @property {number} [turn]
 * @property {number} [scale]
 * @property {string} [stands_for]
 * @property {string} [on]
 * @property {string[]} [when]
 * @property {string[]} [pages]
 * @property {string} [opens]
 *
 * @typedef {{seat: number, moves: string[], path: string[], picks?: string[], hotkey?: string,
 *   regardless?: boolean}} Gesture
 * @typedef {{seat: number, move: string, label: string, others?: number[]}} Ask
 * @typedef {{nodes: SceneNode[], gestures?: Gesture[], ask?: Ask, page?: string, picked?: string[]}} Scene
 *
 * @typedef {{type: "walk", key: string, points: Point[], hop?: boolean, becomes?: string}} Walk
 * @typedef {{type: "put", node: SceneNode, effect?: "glide" | "flip" | "pop", origin?: Point}} Put
 * @typedef {{type: "tumble", node: SceneNode, reel: string[]}} Tumble
 * @typedef {{type: "take", key: string, to?: Point}} Take
 * @typedef {{type: "shake", key: string}} Shake
 * @typedef {{type: "burst", at: Point, look: string, ms?: number}} Burst
 * @typedef {Walk | Put | Tumble | Take | Shake | Burst} Motion
 * @typedef {{ms: number, say?: string, motions?: Motion[], aside?: string}} Beat
 *
 * @typedef {object} SeatLine
 * @property {string} name
 * @property {string} face
 * @property {string} colour
 * @property {string} caption
 * @property {boolean} [active]
 * @property {boolean} [mine]
 * @property {boolean} [bot]
 * @property {boolean} [free]
 * @property {boolean} [away]
 * @property {number} [rank]
 * @property {number} [wins]
 *
 * @typedef {object} Offer
 * @property {string} action
 * @property {number | null} seat
 * @property {string} label
 * @property {"menu" | "seat" | "header" | "tray" | "pause" | "prompt"} place
 * @property {string} [question]
 *
 * @typedef {{dice: number, title: string, faces: [string, string][]}} Keypad
 *
 * @typedef {{step: number, seat: number, text: string}} Entry
 *
 * @typedef {object} Frame
 * @property {"frame"} type
 * @property {number} step
 * @property {string} phase
 * @property {SeatLine[]} seats
 * @property {Scene} scene
 * @property {string} headline
 * @property {string} [prompt]
 * @property {string} [lesson]
 * @property {string} [question]
 * @property {Board} [board]
 * @property {Beat[]} [beats]
 * @property {string} [said]
 * @property {Offer[]} [offers]
 * @property {{seat: number, title: string, button: string}} [curtain]
 * @property {Keypad} [keypad]
 * @property {boolean} [can_take_back]
 * @property {boolean} [race]
 * @property {[number, number]} [timer]
 * @property {{left: number[], running: number | null}} [clock]
 * @property {Entry[]} [history]
 * @property {number} [review]
 * @property {boolean} [waiting]
 * @property {boolean} [hosting]
 * @property {boolean} [paused]
 * @property {boolean} [locked]
 * @property {boolean} [last_round]
 * @property {boolean} [over]
 *
 * @typedef {{type: "done", id: string} | {type: "refused", reason: string, id?: string}} Answer
 * @typedef {{type: "reacted", seat: number | null, picture: string, said: string}} Reacted
 * @typedef {{type: "hinted", phase: string, reason: string, gesture?: Gesture, word?: string}} Hinted
 * @typedef {{type: "go", table: string | null} | {type: "invited", code: string} | Reacted} Notice
 * @typedef {Frame | Answer | Hinted | Notice | {type: "ping", number: number}} Reply
 * @typedef {{type: string, id?: string, seat?: number | null} & Record<string, unknown>} Request
 */

export {};
