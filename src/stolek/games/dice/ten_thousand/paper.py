from collections.abc import Iterable

from stolek.games.dice.ten_thousand.rules import DICE
from stolek.games.dice.ten_thousand.scene import CRIB_FRAME, TenThousandPainter
from stolek.scene.paper import A_PENCIL, PAGE, Outfit, Part, score_sheet, some_dice
from stolek.scene.svg import group


class TenThousandOutfit(Outfit[TenThousandPainter]):
    needs = (some_dice(DICE), A_PENCIL)

    def parts(self) -> Iterable[Part]:
        left, top, width, height = CRIB_FRAME
        crib = group(*self.painter.crib(), at=((PAGE[0] - width) / 2 - left, -top))
        yield score_sheet(self.painter.players, crib, height + 24)
