from collections.abc import Sequence

from stolek.games.boards._shared.paper import SidesOutfit
from stolek.games.boards.three_in_a_row.scene import ThreeInARowPainter
from stolek.scene.svg import Svg, use


class ThreeInARowOutfit(SidesOutfit[ThreeInARowPainter]):
    def pieces(self) -> Sequence[Svg]:
        each = (len(self.painter.game.names) + 1) // 2
        return [use(f"pebble-{seat}") for seat in (0, 1) for _ in range(each)]
