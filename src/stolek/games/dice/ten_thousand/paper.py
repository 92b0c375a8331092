from collections.abc import Iterable

from stolek.games.dice.ten_thousand import art
from stolek.games.dice.ten_thousand.layout import CRIB_SIZE
from stolek.games.dice.ten_thousand.rules import DICE
from stolek.games.dice.ten_thousand.scene import TenThousandPainter
from stolek.scene.paper import A_PENCIL, PAGE, Outfit, Part, score_sheet, some_dice
from stolek.scene.svg import group


class TenThousandOutfit(Outfit[TenThousandPainter]):
    needs = (some_dice(DICE), A_PENCIL)

    def parts(self) -> Iterable[Part]:
        dragon = group(art.DRAGON_ART, art.CALM, at=(PAGE[0] - 96, CRIB_SIZE[1] - 4), scale=0.6)
        crib = group(*self.painter.crib(), dragon)
        yield score_sheet(self.painter.players, crib, CRIB_SIZE[1] + 24)
