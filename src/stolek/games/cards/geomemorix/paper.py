from collections.abc import Iterable

from stolek.core.text import _
from stolek.games.cards.geomemorix import art
from stolek.games.cards.geomemorix.deck import ROUND_CARDS, TASKS
from stolek.games.cards.geomemorix.scene import GeomemorixPainter
from stolek.scene.paper import Cutouts, Outfit, Part, deck
from stolek.scene.svg import use


class GeomemorixOutfit(Outfit[GeomemorixPainter]):
    def parts(self) -> Iterable[Part]:
        yield deck(_("Task cards"), map(art.task_card, TASKS), use("back"))
        rounds, side = [art.round_card(name) for name in ROUND_CARDS], 2 * art.RADIUS + 18
        yield Cutouts(_("Round cards"), rounds, (side, side), 45, [art.round_card(None)] * len(rounds))
