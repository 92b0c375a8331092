from collections.abc import Iterable

from stolek.core.text import _
from stolek.games.dice._shared.paper import tokens
from stolek.games.dice.dice_blackjack.dial import RIM, dial
from stolek.games.dice.dice_blackjack.rules import DICE, TOKENS
from stolek.games.dice.dice_blackjack.scene import CircusPainter
from stolek.scene.paper import PIECES, Cutouts, Outfit, Part, cut_from, some_dice
from stolek.scene.things import badge


class CircusOutfit(Outfit[CircusPainter]):
    needs = (some_dice(DICE),)

    def parts(self) -> Iterable[Part]:
        players = self.painter.players
        yield cut_from(
            _("The dial: put your piece on your total"), dial(), (-RIM, -RIM, 2 * RIM, RIM + 14), 180
        )
        yield Cutouts(PIECES, [badge(player, 26) for player in players], (68, 68), 14)
        yield tokens(TOKENS * len(players))
