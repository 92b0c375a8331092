from collections.abc import Iterable

from stolek.core.text import _
from stolek.games.dice._shared.paper import tokens
from stolek.games.dice.dice_blackjack.dial import OUTER, dial
from stolek.games.dice.dice_blackjack.rules import DICE, TOKENS
from stolek.games.dice.dice_blackjack.scene import CasinoPainter
from stolek.scene.paper import PIECES, Cutouts, Outfit, Part, cut_from, some_dice
from stolek.scene.things import badge


class CasinoOutfit(Outfit[CasinoPainter]):
    needs = (some_dice(DICE),)

    def parts(self) -> Iterable[Part]:
        players, rim = self.painter.players, OUTER + 10
        yield cut_from(
            _("The dial: put your piece on your total"), dial(), (-rim, -rim, 2 * rim, rim + 10), 180
        )
        yield Cutouts(PIECES, [badge(player, 26) for player in players], (68, 68), 14)
        yield tokens(TOKENS * len(players))
