"""What dice are worth in Ten Thousand."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from stolek.games.dice._shared.notation import selections

SINGLES = {1: 100, 5: 50}
STRAIGHTS = ((1, 2, 3, 4, 5), (2, 3, 4, 5, 6))
STRAIGHT = 1500


class Triple(NamedTuple):
    """Three or more alike that were kept, and may still grow."""

    face: int
    points: int


class Worth(NamedTuple):
    points: int
    triple: Triple | None


def worth(faces: tuple[int, ...], triple: Triple | None) -> Worth | None:
    """What keeping these dice from one throw adds; None unless every one of them scores."""
    if tuple(sorted(faces)) in STRAIGHTS:
        return Worth(STRAIGHT, None)
    points = 0
    for face, count in Counter(faces).items():
        if triple and face == triple.face:
            points += triple.points * (2**count - 1)
            triple = Triple(face, triple.points * 2**count)
        elif count >= 3:
            triple = Triple(face, (1000 if face == 1 else 100 * face) * 2 ** (count - 3))
            points += triple.points
        elif face in SINGLES:
            points += SINGLES[face] * count
        else:
            return None
    return Worth(points, triple)


@cache
def keeps(thrown: tuple[int, ...], triple: Triple | None) -> dict[tuple[int, ...], Worth]:
    """Everything that may be kept from a throw, whose faces are in rising order."""
    return {faces: value for faces in selections(thrown) if (value := worth(faces, triple))}
