from collections.abc import Iterable

from stolek.core.text import _
from stolek.games.cards.trezors import art
from stolek.games.cards.trezors.loot import CHESTS
from stolek.games.cards.trezors.rules import HOOKS, Pirate
from stolek.games.cards.trezors.scene import TrezorsPainter
from stolek.scene.paper import CARD_CELL, Cutouts, Outfit, Part


class TrezorsOutfit(Outfit[TrezorsPainter]):
    def parts(self) -> Iterable[Part]:
        painter, hand = self.painter, Pirate().hand
        cards = [painter.card(name) for _player in painter.players for name in hand]
        backs = [art.back(player) for player in painter.players for _name in hand]
        yield Cutouts(_("A hand of cards for each pirate"), cards, CARD_CELL, 45, backs)
        yield Cutouts(_("Chests"), [*map(art.chest, CHESTS)], (220, 220), 36, [art.chest(None)] * len(CHESTS))
        yield Cutouts(_("Hooks"), [art.HOOK] * HOOKS, (52, 52), 18)
