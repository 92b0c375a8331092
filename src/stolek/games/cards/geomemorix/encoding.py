from collections.abc import Iterable, Sequence

from stolek.core.encoding import Witnessing, counts, one_of, shares
from stolek.core.events import Event
from stolek.games.cards.geomemorix.deck import ROUND_CARDS, TASKS
from stolek.games.cards.geomemorix.rules import DRAW, RETRY, Flipped, Geomemorix, View

PLACES = range(len(ROUND_CARDS))


class GeomemorixEncoding(Witnessing[Geomemorix, View]):
    def actions(self) -> Iterable[str]:
        return [DRAW, RETRY, *(f"flip {place}" for place in PLACES)]

    def features(self, view: View, seat: int) -> Sequence[float]:
        table = view.table
        return [
            *(n for card in view.rounds for n in one_of(card, ROUND_CARDS)),
            *one_of(table.task, TASKS),
            *counts(table.discards[-1:], TASKS),
            *shares([*self.around(table.won, seat), len(table.pile)], len(TASKS)),
            table.won_this_turn / self.game.streak,
            table.retrying,
        ]

    def witnessed(self, events: Sequence[Event], seat: int) -> Sequence[float]:
        seen = {event.place: event.card for event in events if isinstance(event, Flipped)}
        return [n for place in PLACES for n in one_of(seen.get(place), ROUND_CARDS)]
