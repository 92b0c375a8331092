"""What a game's `paper.py` provides: the things to print and cut out, made of its scene's own art."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from stolek.core.text import Text, _, ngettext
from stolek.scene.painter import AnyPainter
from stolek.scene.palette import PENCIL
from stolek.scene.svg import NOTHING, Point, Svg, box, group, stroke
from stolek.scene.things import CARD_HEIGHT, CARD_WIDTH

#: The left, top, width and height of a part of a picture.
Frame: TypeAlias = tuple[float, float, float, float]
Artist = TypeVar("Artist", bound=AnyPainter)

#: A card with a white margin, which hides a printer's slip between front and back.
CARD_CELL = (CARD_WIDTH + 10, CARD_HEIGHT + 10)
A_PENCIL = _("a pencil")


class Sheet(NamedTuple):
    """A board or a poster, as large as a page allows."""

    title: Text
    art: Svg
    frame: Frame
    #: On two pages, to be glued together.
    halved: bool = False


class Cutouts(NamedTuple):
    """Things of one size, each drawn around its own centre."""

    title: Text
    faces: Sequence[Svg]
    size: Point
    #: The width of each on paper.
    millimetres: float
    #: One for each face, or none.
    backs: Sequence[Svg] = ()


Part: TypeAlias = Sheet | Cutouts


class Outfit(Generic[Artist]):
    """Its painter has an upright stage on paper, with every seat taken."""

    #: What the family brings from the drawer.
    needs: ClassVar[Sequence[Text]] = ()

    def __init__(self, painter: Artist) -> None:
        self.painter = painter
        self.say = painter.say

    def parts(self) -> Iterable[Part]:
        """Their art may use whatever the painter's board defines."""
        yield self.board()

    def board(self, frame: Frame | None = None, halved: bool = False) -> Sheet:
        board = self.painter.board()
        width, height = board.width, board.height
        backdrop = NOTHING if frame else box(width, height, board.backdrop, at=(width / 2, height / 2))
        return Sheet(_("Board"), group(backdrop, board.art), frame or (0, 0, width, height), halved)


AnyOutfit: TypeAlias = Outfit[Any]


def some_dice(count: int) -> Text:
    return ngettext("{n} die", "{n} dice", count)


def deck(title: Text, faces: Iterable[Svg], back: Svg) -> Cutouts:
    cards = list(faces)
    return Cutouts(title, cards, CARD_CELL, 45, [back] * len(cards))


def standing(figures: Iterable[Svg], millimetres: float) -> Cutouts:
    """Pawns about 60 wide and 80 high, to fold into a tent whose two flaps overlap beneath it."""
    folds = stroke("M-40-104h80M-40 0h80M-40 104h80", PENCIL, 0.8, stroke_dasharray="4 4")
    tents = [
        group(folds, group(figure, at=(0, 60)), group(figure, at=(0, -60), turn=180)) for figure in figures
    ]
    return Cutouts(
        _("Pieces: fold on the dashed lines, and glue the flaps together"), tents, (80, 340), millimetres
    )
