"""What a screen is sent. The client's types, `web/static/protocol.js`, are generated from it."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from stolek.scene.svg import NOTHING, Point, Svg

#: How a node shows that it can be tapped: a pulsing halo, the same only where it would start a path, a
#: board's rings and dots, or only once chosen.
Mark: TypeAlias = Literal["halo", "start", "square", "quiet"]
#: What a thing sounds like when it is moved, or what a die lands on.
Material: TypeAlias = Literal["wood", "felt", "card", "ice"]


class Shape(Struct, omit_defaults=True, gc=False):
    """Fields that have their default value are not sent."""


class Board(Shape):
    """What never moves. It is sent once, and may define symbols and gradients for the nodes."""

    width: float
    height: float
    art: Svg
    #: The colour of the screen wherever the art does not reach. Art beyond the width and height is scenery.
    backdrop: str
    #: The scene shows every player's score, so their plates leave it out.
    shows_scores: bool = False
    material: Material = "wood"


class Node(Struct, omit_defaults=True, gc=False, frozen=True):
    """A thing on the board, drawn around its own centre. One that keeps its key glides to its new place."""

    key: str
    at: Point
    look: Svg = NOTHING
    #: What a screen reader says. A node without one is decoration.
    label: str = ""
    #: The width, height and corner radius of what can be tapped.
    area: tuple[float, float, float] | None = None
    mark: Mark = "halo"
    turn: float = 0
    scale: float = 1
    #: Tapping this is tapping the node with that key.
    stands_for: str | None = None
    #: The node it stands on. It is carried along a path, or a drag, that starts there.
    on: str | None = None
    #: Shown only while exactly these nodes are chosen: a preview of what the choice gives.
    when: Sequence[str] | None = None
    #: Shown only on these pages.
    pages: Sequence[str] | None = None
    #: Tapping it turns to this page.
    opens: str | None = None
    #: Where it is not the board's.
    material: Material | None = None


class Gesture(Shape):
    """How a move is made: choose all the `picks` in any order, then tap along the `path`."""

    seat: int
    #: Usually one. Several are played together, as when dice are kept and the rest thrown.
    moves: Sequence[str]
    path: Sequence[str]
    picks: Sequence[str] = ()
    #: A `KeyboardEvent.code`, for races at one screen.
    hotkey: str | None = None
    #: The path alone makes the move, whatever is picked: a score is written whichever dice are held.
    regardless: bool = False


class Ask(Shape):
    """Asks for a typed word, which fills the blank of `move`."""

    seat: int
    move: str
    label: str
    #: More seats at this screen that may answer. Each then has its own button to send the word.
    others: Sequence[int] = ()


class Halfway(Shape):
    """A move that is half made. While exactly these nodes are chosen, the dock asks for the rest."""

    taps: Sequence[str]
    prompt: str
    #: A wrong tap is explained, and the choice stays. Only a tap on a chosen node takes it back.
    firm: bool = False


class Scene(Shape):
    #: From the bottom to the top.
    nodes: Sequence[Node]
    gestures: Sequence[Gesture] = ()
    ask: Ask | None = None
    #: The page to turn to. The client follows whenever this changes.
    page: str | None = None
    #: What starts out picked, as dice that were held for one throw stay held for the next.
    picked: Sequence[str] = ()
    halfway: Sequence[Halfway] = ()


class Motion(Shape, tag_field="type", tag=str.lower):
    pass


class Walk(Motion):
    """Moves a node through some points. Afterwards it may go by another key."""

    key: str
    points: Sequence[Point]
    hop: bool = True
    becomes: str | None = None
    #: What it looks like on the way.
    look: Svg | None = None


class Put(Motion):
    """Adds a node, or gives it a new place and look."""

    node: Node
    effect: Literal["glide", "flip", "pop"] = "glide"
    #: Where a new node comes from.
    origin: Point | None = None


class Tumble(Motion):
    """Throws a node, which flickers through the `reel` before it comes to rest."""

    node: Node
    reel: Sequence[Svg]


class Take(Motion):
    """Removes a node, on its way to some point or where it stands."""

    key: str
    to: Point | None = None


class Shake(Motion):
    key: str


class Burst(Motion):
    """Something that rises and fades, and leaves nothing behind."""

    at: Point
    look: Svg
    #: How long it lasts at least, even in a beat that holds nothing up.
    ms: int = 0
    #: If not, it only fades in and out, as a face does that is laid over another.
    rises: bool = True


class Emote(Motion):
    """A node wears another look for the length of the beat, and acts it out where it stands."""

    key: str
    look: Svg | None = None
    manner: Literal["jump", "sway", "sink"] = "jump"


class Spot(Shape):
    """A place on the way of a `Fly`."""

    at: Point
    turn: float = 0
    scale: float = 1


class Fly(Motion):
    """Something that fades in, passes through some spots at an even pace, and fades out.

    For those who ask for less motion, it stands still at the last spot.
    """

    look: Svg
    spots: Sequence[Spot]
    #: When it comes and when it has gone, as shares of the beat.
    during: tuple[float, float] = (0, 1)


AnyMotion: TypeAlias = Walk | Put | Tumble | Take | Shake | Burst | Emote | Fly


class Beat(Shape):
    """One thing that happened. Its motions run together, and the next beat waits for `ms`.

    Nobody can tap during a beat, so what one seat does while others may move has `ms=0`.
    """

    ms: int
    say: str = ""
    motions: Sequence[AnyMotion] = ()
    #: What the motions show for a moment, for a screen reader or a terminal. It is never told again.
    aside: str = ""
    #: Set by the table on the beats of a finale, during which it is nobody's turn any more.
    finale: bool = False
