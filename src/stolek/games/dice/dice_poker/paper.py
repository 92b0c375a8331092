from collections.abc import Iterable

from stolek.games.dice._shared.paper import CRIB_SHEET, tokens
from stolek.games.dice.dice_poker import art
from stolek.games.dice.dice_poker.hands import Kind
from stolek.games.dice.dice_poker.rules import DICE, TOKENS
from stolek.games.dice.dice_poker.scene import SaloonPainter
from stolek.scene.paper import Outfit, Part, cut_from, some_dice
from stolek.scene.svg import group


class SaloonOutfit(Outfit[SaloonPainter]):
    needs = (some_dice(DICE),)
    wide = True

    def parts(self) -> Iterable[Part]:
        painter = self.painter
        poster = group(art.poster(*painter.poster), *map(painter.rung_art, Kind))
        yield cut_from(CRIB_SHEET, poster, painter.poster, 56)
        yield tokens(TOKENS * painter.game.players)
