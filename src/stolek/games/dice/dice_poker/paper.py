from collections.abc import Iterable

from stolek.games.dice._shared.paper import CRIB_SHEET, tokens
from stolek.games.dice._shared.showdown import CRIB_FRAME
from stolek.games.dice.dice_poker.rules import DICE, TOKENS
from stolek.games.dice.dice_poker.scene import SaloonPainter
from stolek.scene.paper import Outfit, Part, cut_from, some_dice


class SaloonOutfit(Outfit[SaloonPainter]):
    needs = (some_dice(DICE),)
    wide = True

    def parts(self) -> Iterable[Part]:
        yield cut_from(CRIB_SHEET, self.painter.poster(), CRIB_FRAME, 90)
        yield tokens(TOKENS * self.painter.game.players)
