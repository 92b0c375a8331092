from collections.abc import Iterable, Sequence

from stolek.core.encoding import Fields, Witnessing, counts, one_of, shares
from stolek.core.events import Event
from stolek.games.cards.geomemorix.deck import ROUND_CARDS, TASKS
from stolek.games.cards.geomemorix.rules import DRAW, RETRY, Flipped, Geomemorix, View

PLACES = range(len(ROUND_CARDS))


class GeomemorixEncoding(Witnessing[Geomemorix, View]):
    def actions(self) -> Iterable[str]:
        return [DRAW, RETRY, *(f"flip {place}" for place in PLACES)]

    def fields(self, view: View, seat: int) -> Fields:
        table, face_up = view.table, [one_of(card, ROUND_CARDS) for card in view.rounds]
        yield "face_up", "By place, and by round card in alphabetical order.", face_up
        yield "task", "By task, in alphabetical order.", one_of(table.task, TASKS)
        yield "failed", "By task: the one that can be tried again.", counts(table.discards[-1:], TASKS)
        yield "won", "By seat: tasks, over 42.", shares(self.around(table.won, seat), len(TASKS))
        yield "pile", "Tasks left, over 42.", shares([len(table.pile)], len(TASKS))
        yield "streak", "Tasks won in this turn, over `streak`.", [table.won_this_turn / self.game.streak]
        yield "retrying", "The task is a failed one.", [table.retrying]

    def witnessed(self, events: Sequence[Event], seat: int) -> Fields:
        seen = {event.place: event.card for event in events if isinstance(event, Flipped)}
        flipped = [one_of(seen.get(place), ROUND_CARDS) for place in PLACES]
        yield "flipped", "As `face_up`, for cards shown by the agent's last move or since.", flipped
