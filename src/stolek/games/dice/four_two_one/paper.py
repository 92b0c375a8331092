from collections.abc import Iterable

from stolek.games.dice._shared.paper import CRIB_SHEET, tokens
from stolek.games.dice._shared.showdown import CRIB_FRAME
from stolek.games.dice.four_two_one.rules import DICE, POOL
from stolek.games.dice.four_two_one.scene import CafePainter
from stolek.scene.paper import Outfit, Part, cut_from, some_dice


class CafeOutfit(Outfit[CafePainter]):
    needs = (some_dice(DICE),)
    wide = True

    def parts(self) -> Iterable[Part]:
        yield cut_from(CRIB_SHEET, self.painter.chalked_menu(), CRIB_FRAME, 90)
        yield tokens(POOL)
