"""What a watchful player can work out from the swaps, gestures and calls that they have seen."""

from collections import Counter
from collections.abc import Callable, Sequence

from stolek.core.events import Event
from stolek.games.cards.kent.rules import (
    STOP_KENT,
    Called,
    Dealt,
    Gestured,
    Swapped,
    View,
    partner_of,
    rank_of,
    team_of,
)

#: The evidence that a gesture is a signal when a right Kent has followed it. Making it once counts 1.
ANSWERED = 3


def since(events: Sequence[Event], starts: Callable[[Event], bool]) -> Sequence[Event]:
    """The events after the last one that `starts` something, or all of them."""
    for number in range(len(events), 0, -1):
        if starts(events[number - 1]):
            return events[number:]
    return events


def has_signalled(events: Sequence[Event], seat: int, signal: str | None) -> bool:
    """Whether this seat has made the gesture since its hand last changed."""
    lately = since(
        events, lambda event: isinstance(event, Dealt) or (isinstance(event, Swapped) and event.seat == seat)
    )
    return Gestured(seat, str(signal)) in lately


def out_of_reach(events: Sequence[Event], view: View, seat: int) -> set[str]:
    """The ranks of which a card has been put aside, or was seen going into another hand."""
    taken = set(view.table.aside)
    for event in since(events, lambda event: isinstance(event, Dealt)):
        if isinstance(event, Swapped) and event.seat != seat:
            taken = taken - {event.given} | {event.taken}
    return set(map(rank_of, taken - {*view.hand, *view.table.middle}))


def evidence(events: Sequence[Event], team: int) -> Counter[str]:
    """For each gesture, how much speaks for its being this team's signal."""
    answered: Counter[str] = Counter()
    ruled_out: set[str | None] = set()
    #: What each seat has done since its hand last changed.
    made: dict[int, list[str]] = {}
    for event in events:
        match event:
            case Dealt():
                made = {}
            case Swapped(seat):
                made.pop(seat, None)
            case Gestured(seat, gesture) if team_of(seat) == team:
                made.setdefault(seat, []).append(gesture)
            case Called(seat, call, named, fault) if call == STOP_KENT and team_of(seat) != team:
                answered, ruled_out = (answered, ruled_out | {named}) if fault else (Counter(), set())
            case Called(seat, call, _, None) if call != STOP_KENT and team_of(seat) == team:
                answered.update(made.get(partner_of(seat), [])[-1:] * ANSWERED)
    lately = Counter(gesture for gestures in made.values() for gesture in gestures)
    return Counter({gesture: n for gesture, n in (answered + lately).items() if gesture not in ruled_out})
