from collections.abc import Sequence

from stolek.games.boards._shared.duel import BLACK, WHITE
from stolek.games.boards._shared.paper import SidesOutfit
from stolek.games.boards._shared.stones import stone
from stolek.games.boards.morris.rules import MEN
from stolek.games.boards.morris.scene import MorrisPainter
from stolek.scene.svg import Svg, group


class MorrisOutfit(SidesOutfit[MorrisPainter]):
    def ornament(self) -> Svg:
        sails = self.painter.sails(self.painter.game.start().position)
        return group(sails.look, at=sails.at, scale=sails.scale)

    def pieces(self) -> Sequence[Svg]:
        return [stone(side, king=False) for side in (WHITE, BLACK) for _ in range(MEN)]
