"""What the races share on screen: pawns that walk, and dice to tap."""

from collections.abc import Sequence

from stolek.core.text import Text, _
from stolek.games.race.track import Finished

STEP_MS = 150
LONGEST_WALK_MS = 1300


def walking_ms(squares: Sequence[object]) -> int:
    return min(STEP_MS * len(squares) + 100, LONGEST_WALK_MS)


def huddle(place: int, among: int) -> tuple[float, float]:
    """Where one of several pawns on a square stands, from its centre."""
    if among == 1:
        return 0, 0
    return (-19 if place % 2 == 0 else 19), (0 if among == 2 else -17 if place < 2 else 19)


def finishes(name: str, event: Finished) -> Text:
    if event.place == 1:
        return _("{name} is first at the finish!", name=name)
    return _("{name} finishes in place {place}.", name=name, place=event.place)
