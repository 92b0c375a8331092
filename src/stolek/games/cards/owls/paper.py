from collections.abc import Iterable

from stolek.core.text import _
from stolek.games.cards.owls import art
from stolek.games.cards.owls.deck import OWLS
from stolek.games.cards.owls.scene import OwlsPainter
from stolek.scene.paper import Outfit, Part, deck
from stolek.scene.svg import use


class OwlsOutfit(Outfit[OwlsPainter]):
    def parts(self) -> Iterable[Part]:
        yield deck(_("Owls"), map(art.owl_card, OWLS), use("back"))
