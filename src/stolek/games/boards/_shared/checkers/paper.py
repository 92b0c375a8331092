"""A man is turned over to become a king."""

from collections.abc import Sequence

from stolek.games.boards._shared.checkers.painter import CheckersPainter
from stolek.games.boards._shared.duel import BLACK, WHITE
from stolek.games.boards._shared.paper import SidesOutfit
from stolek.games.boards._shared.stones import stone
from stolek.scene.svg import Svg


class CheckersOutfit(SidesOutfit[CheckersPainter]):
    def pieces(self, king: bool = False) -> Sequence[Svg]:
        men = self.painter.geometry.start.white.bit_count()
        return [stone(side, king) for side in (WHITE, BLACK) for _ in range(men)]

    def backs(self) -> Sequence[Svg]:
        return self.pieces(king=True)
