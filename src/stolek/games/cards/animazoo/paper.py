from collections.abc import Iterable

from stolek.core.text import _
from stolek.games.cards.animazoo import art
from stolek.games.cards.animazoo.bonuses import COLLECTIONS, MAJORITIES
from stolek.games.cards.animazoo.deck import ANIMALS, FOOD
from stolek.games.cards.animazoo.scene import AnimazooPainter
from stolek.scene.paper import Cutouts, Outfit, Part, deck
from stolek.scene.svg import group, use


class AnimazooOutfit(Outfit[AnimazooPainter]):
    def parts(self) -> Iterable[Part]:
        yield deck(
            _("Animal cards"), (art.animal_card(name, self.say) for name in ANIMALS), use("animal-back")
        )
        yield deck(_("Food cards"), map(art.food_card, FOOD), use("food-back"))
        rosettes = [group(art.rosette(bonus), at=(0, -14)) for bonus in (*COLLECTIONS, *MAJORITIES)]
        yield Cutouts(_("Bonus rosettes"), rosettes, (104, 132), 34)
