from collections.abc import Iterable, Sequence
from itertools import permutations

from stolek.core.encoding import Fields, Witnessing, counts, one_of, shares
from stolek.core.events import Event
from stolek.games.cards.kent.rules import (
    DECK,
    DOUBLE_KENT,
    GESTURES,
    KENT,
    READY,
    STOP_KENT,
    Gestured,
    Kent,
    View,
    team_of,
)


class KentEncoding(Witnessing[Kent, View]):
    def actions(self) -> Iterable[str]:
        yield from (f"swap {mine} {theirs}" for mine, theirs in permutations(DECK, 2))
        yield from (f"{verb} {gesture}" for verb in ("signal", "gesture", STOP_KENT) for gesture in GESTURES)
        yield from (READY, KENT, DOUBLE_KENT)

    def fields(self, view: View, seat: int) -> Fields:
        table, seats, teams = view.table, self.seats(seat), (team_of(seat), team_of(seat + 1))
        exposed = [one_of(table.exposed[team], GESTURES) for team in teams]
        points = shares((table.points[team] for team in teams), self.game.target)
        yield "hand", "By card: 2c, 2d, 2h, 2s, 3c, … as.", counts(view.hand, DECK)
        yield "middle", "By card.", counts(table.middle, DECK)
        yield "aside", "By card.", counts(table.aside, DECK)
        yield "signal", "By gesture, as in `actions`.", one_of(view.signal, GESTURES)
        yield "exposed", "For the own team and the other, by gesture: the signal last found out.", exposed
        yield "points", "For the own team and the other, over `target`.", points
        yield "ready", "By seat: it waits for new cards.", counts(table.ready, seats)
        yield "signalled", "The agent has signalled its four of a rank.", [view.signalled]
        if self.game.both_call:
            yield (
                "doubling",
                "By seat: its double Kent waits for the partner's.",
                counts([table.doubling], seats),
            )

    def witnessed(self, events: Sequence[Event], seat: int) -> Fields:
        made = {(event.seat, event.gesture) for event in events if isinstance(event, Gestured)}
        gestures = [bytes((other, gesture) in made for gesture in GESTURES) for other in self.seats(seat)]
        yield "gestures", "By seat, and by gesture: made with the agent's last move or since.", gestures
