"""Which round cards have been seen, and how well each player has remembered them."""

from collections.abc import Sequence
from typing import NamedTuple

from stolek.core.events import Event
from stolek.games.cards.geomemorix.rules import Flipped, TaskSet, flips_needed, meets

#: How often one who forgets finds a card that has been seen, and how many flips that guess is worth.
USUAL_RECALL, WEIGHT = 0.83, 80
#: At a table where somebody forgets, the chance that another player never does.
FLAWLESS = 0.02


class Memory(NamedTuple):
    #: The chance that the player never forgets, and else of finding a card that has been seen.
    flawless: float
    recall: float


def shown(events: Sequence[Event]) -> dict[int, str]:
    """By place."""
    return {event.place: event.card for event in events if isinstance(event, Flipped)}


def memories(events: Sequence[Event], players: int) -> tuple[Memory, ...]:
    """Until somebody misses a card that they could have known, all are taken to remember everything."""
    found, missed = [0] * players, [0] * players
    known: dict[int, str] = {}
    task = ""
    for event in events:
        if isinstance(event, TaskSet):
            task = event.task
        elif isinstance(event, Flipped):
            is_sure = sum(meets(card, task) for card in known.values()) >= flips_needed(task)
            if is_sure or event.place in known:
                (found if event.hit else missed)[event.seat] += 1
            known[event.place] = event.card
    return tuple(
        Memory(
            0 if misses else FLAWLESS / (FLAWLESS + any(missed) * (1 - FLAWLESS) * USUAL_RECALL**hits),
            (hits + WEIGHT * USUAL_RECALL) / (hits + misses + WEIGHT),
        )
        for hits, misses in zip(found, missed, strict=True)
    )
