"""A square board on one page, and flat pieces that fit its squares."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from stolek.games.boards._shared.sides import SidesPainter
from stolek.scene.paper import PAGE_MILLIMETRES, PIECES, Cutouts, Outfit, Part
from stolek.scene.svg import NOTHING, Svg

Artist = TypeVar("Artist", bound=SidesPainter[Any, Any])

LARGEST_PIECE = 45


class SidesOutfit(Outfit[Artist]):
    @abstractmethod
    def pieces(self) -> Sequence[Svg]:
        """Each for a square 100 wide."""

    def ornament(self) -> Svg:
        """What belongs to the board, but moves on a screen."""
        return NOTHING

    def backs(self) -> Sequence[Svg]:
        return ()

    def parts(self) -> Iterable[Part]:
        squares = self.painter.squares
        yield self.board(self.ornament(), frame=squares.frame)
        square = PAGE_MILLIMETRES * squares.side / squares.frame[2]
        yield Cutouts(PIECES, self.pieces(), (100, 100), min(0.95 * square, LARGEST_PIECE), self.backs())
