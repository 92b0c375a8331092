from collections.abc import Iterable

from stolek.core.text import _
from stolek.games.boards._shared.squares import Squares
from stolek.games.boards.four_in_a_row_3d.rules import SIZE
from stolek.games.boards.four_in_a_row_3d.scene import FourInARow3DPainter
from stolek.games.boards.four_in_a_row_3d.views import ASH
from stolek.scene.paper import BOARD, Cutouts, Outfit, Part, Sheet
from stolek.scene.svg import group, use


class FourInARow3DOutfit(Outfit[FourInARow3DPainter]):
    needs = (_("bottle tops or thick cardboard, to make the stones stack"),)

    def parts(self) -> Iterable[Part]:
        game, squares = self.painter.game, Squares(SIZE, wide=False, flipped=False)
        yield Sheet(BOARD, group(squares.wood(ASH), squares.letters()), squares.frame)
        stones = [use(f"flat-{seat}") for seat in range(game.players) for _stone in range(game.stones)]
        yield Cutouts(_("Stones: glue each on something thick"), stones, (68, 68), 20)
