"""The messages between a table and its screens. The client's types are generated from them."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from stolek.scene.model import Beat, Board, Gesture, Scene, Shape
from stolek.scene.svg import Svg

Short: TypeAlias = Annotated[str, Meta(min_length=1, max_length=64)]
RequestId: TypeAlias = Annotated[str, Meta(pattern=r"\A[!-~]{1,64}\Z")]


class Message(Shape, tag_field="type", tag=str.lower):
    pass


# From a screen


class Move(Message):
    #: Chosen by the screen. A request whose id has been seen changes nothing.
    id: RequestId
    #: The phase that it answers, from the frame.
    phase: Short
    seat: int
    moves: Annotated[list[Annotated[str, Meta(max_length=200)]], Meta(min_length=1, max_length=8)]
    #: In a race: the milliseconds from showing the cue to the tap.
    reaction: float | None = None


class Faces(Message):
    """What real dice show."""

    id: RequestId
    phase: Short
    faces: Annotated[list[int], Meta(max_length=12)]


class TakeBack(Message):
    """The last throw of real dice was mistyped."""

    phase: Short


class Why(Message):
    """These taps led to no move."""

    taps: Annotated[list[Short], Meta(max_length=32)]


class Lift(Message):
    """This seat's player now holds the screen alone."""

    seat: int


class Turn(Message):
    """The screen has been turned."""

    wide: bool


class Look(Message):
    """Show the game after this many steps."""

    step: Annotated[int, Meta(ge=0)]


class Act(Message):
    """Take up an offer."""

    action: Short
    seat: int | None
    phase: Short
    person: Short | None = None


class React(Message):
    reaction: Short


class Rematch(Message):
    """The same game again, as the evening's next."""

    #: With the opponent and the odds that the result suggests.
    suggested: bool = False


class Pong(Message):
    number: int


Request: TypeAlias = Move | Faces | TakeBack | Why | Lift | Turn | Look | Act | React | Rematch | Pong


# To a screen


class SeatLine(Shape):
    name: str
    #: The face and the whole figure, by their names in `/cast`.
    face: str
    figure: str
    colour: str
    #: Of what is written on that colour.
    lettering: str
    caption: str
    #: Whose turn it is.
    active: bool = False
    mine: bool = False
    bot: bool = False
    #: It waits for someone to join.
    free: bool = False
    #: A person none of whose screens is connected.
    away: bool = False
    rank: int | None = None
    #: The games won this evening, from its second game on.
    wins: int | None = None


#: Where an offer's button is: in the menu, beside a player there or in their fold, in the header, or in the
#: dock, with a question, the pause, the invitation or the prompt, or in the curtain's stead.
Place: TypeAlias = Literal[
    "menu", "player", "fold", "header", "question", "pause", "waiting", "prompt", "curtain"
]


class Offer(Shape):
    """Something that is not done on the board."""

    action: str
    seat: int | None
    label: str
    place: Place
    #: Asked before it is sent.
    question: str = ""
    #: Whom it is about, if they have no seat.
    person: str | None = None


class Curtain(Shape):
    seat: int
    title: str
    button: str


class Keypad(Shape):
    """Asks what real dice show."""

    dice: int
    title: str
    #: The look and the name of each face, from 1.
    faces: Sequence[tuple[Svg, str]]


class Entry(Shape):
    """A line of the move list."""

    step: int
    seat: int
    text: str
    #: Of its round, where the game says. Otherwise they are counted from 1.
    number: int | None = None
    #: The seat's next entry belongs to the same turn.
    goes_on: bool = False


class Report(Shape):
    """How a round went."""

    step: int
    text: str


class Dials(Shape):
    #: Each seat's milliseconds, counted from the end of the beats.
    left: Sequence[int]
    running: int | None


class NextOpponent(Shape):
    """Whom the result suggests."""

    #: Its name in `/cast`.
    face: str
    #: Empty if playing again is just that.
    label: str = ""
    #: It is a step up, and so comes before playing again.
    leads: bool = False


class Frame(Message):
    """The table after a step, for one screen. The client plays the beats, and then shows the rest."""

    step: int
    phase: str
    seats: Sequence[SeatLine]
    scene: Scene
    headline: str
    prompt: str = ""
    lesson: str = ""
    #: Only when it differs from the last one sent.
    board: Board | None = None
    #: What shows when the beats begin: the dice have left the hand, which is a step with nothing to tell.
    prelude: Scene | None = None
    beats: Sequence[Beat] = ()
    #: The last thing told, for a screen that has not seen the beats.
    said: str | None = None
    offers: Sequence[Offer] = ()
    #: What the offers in the tray answer.
    question: str = ""
    curtain: Curtain | None = None
    keypad: Keypad | None = None
    can_take_back: bool = False
    race: bool = False
    #: The milliseconds left and allowed, counted from the end of the beats.
    timer: tuple[int, int] | None = None
    clock: Dials | None = None
    #: The entries that this screen does not have yet; None at a table that cannot be stepped through.
    history: Sequence[Entry] | None = None
    #: The rounds that this screen does not have yet.
    rounds: Sequence[Report] = ()
    #: The count of steps that the scene shows, while this screen looks back.
    review: int | None = None
    #: A new table could start from the step that it looks back at.
    can_play_on: bool = False
    waiting: bool = False
    #: This screen has no seat, and could take one that is waiting.
    can_sit: bool = False
    #: The evening's code, whenever it differs from the last one sent.
    code: str | None = None
    #: Says that this screen's people have no seat in this game; at its end, what all such people have won.
    sitting_out: str = ""
    #: This screen may choose the evening's next game.
    can_go_on: bool = False
    next_opponent: NextOpponent | None = None
    #: The later table at which the evening is playing now.
    now_playing: str | None = None
    paused: bool = False
    #: No move is taken for now: the game is paused, or the others are asked to agree to something.
    halted: bool = False
    #: Why nothing can be saved for now.
    outage: str = ""
    locked: bool = False
    last_round: bool = False
    over: bool = False
    #: It is over only because a tournament's organiser has entered a result.
    cut_short: bool = False
    #: Why the game has ended as it has.
    reason: str = ""


class Done(Message):
    """The request is stored."""

    id: str


class Refused(Message):
    reason: str
    id: str | None = None


class Go(Message):
    """The evening has gone on to another table; to none, if it is left or has no more."""

    table: str | None
    #: It is not this game again, so one who has asked for that must be told.
    differs: bool = False


class Invited(Message):
    """The code with which another device can act for a person."""

    code: str


class Reacted(Message):
    #: None for a spectator.
    seat: int | None
    picture: str
    said: str


class Hinted(Message):
    """A suggested move: a gesture, or a word to type."""

    phase: str
    reason: str
    gesture: Gesture | None = None
    word: str = ""


class Ping(Message):
    #: Zero needs no answer.
    number: int


# To a screen that is with the coach


class Button(Shape):
    """It sends its action back as an `Act`, or else leads to a path."""

    label: str
    action: str = ""
    path: str = ""
    #: An emoji's file; or else it has this seat's face.
    picture: str = ""
    seat: int | None = None
    primary: bool = False


class Card(Message):
    """What the coach says about the last frame, and what can be done next."""

    title: str
    text: str
    #: The action with which a new link comes back to this.
    place: str
    buttons: Sequence[Button] = ()
    #: Whom it is about.
    seat: int | None = None
    mood: Literal["plain", "good", "bad"] = "plain"
    #: The tasks that are done, and all of them.
    tasks: tuple[int, int] | None = None
    #: It is news of a success, and gets a fanfare.
    cheers: bool = False
    can_hint: bool = False


class Pin(Shape):
    """A step that is marked on the graph."""

    step: int
    mood: Literal["good", "bad"]


class Chart(Message):
    """More of the graph of chances. They are in thousandths, by seat."""

    first: int
    chances: Sequence[Sequence[int] | None]
    pins: Sequence[Pin] = ()


Reply: TypeAlias = Frame | Done | Refused | Go | Invited | Reacted | Hinted | Ping | Card | Chart
