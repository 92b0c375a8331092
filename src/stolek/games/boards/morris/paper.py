from collections.abc import Sequence

from stolek.games.boards.duel import BLACK, WHITE
from stolek.games.boards.morris.rules import MEN
from stolek.games.boards.morris.scene import MorrisPainter
from stolek.games.boards.paper import SidesOutfit
from stolek.games.boards.stones import stone
from stolek.scene.svg import Svg, group


class MorrisOutfit(SidesOutfit[MorrisPainter]):
    def ornament(self) -> Svg:
        sails = self.painter.sails(self.painter.game.start().position)
        return group(sails.look, at=sails.at, scale=sails.scale)

    def pieces(self) -> Sequence[Svg]:
        return [stone(side, king=False) for side in (WHITE, BLACK) for _ in range(MEN)]
