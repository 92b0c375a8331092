"""Exact odds of throws."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from itertools import product

from stolek.games.dice._shared.notation import Faces, selections

SIDES = range(1, 7)
#: Rounding must not make throwing again look better than an equal, certain result.
NOTICEABLE = 1e-12


@cache
def outcomes(dice: int) -> Mapping[Faces, float]:
    """The chance of each throw, whose faces are in rising order."""
    ways = Counter(tuple(sorted(faces)) for faces in product(SIDES, repeat=dice))
    return {faces: count / len(SIDES) ** dice for faces, count in ways.items()}


@cache
def sums(dice: int) -> Mapping[int, float]:
    """The chance of each sum."""
    ways = Counter(map(sum, product(SIDES, repeat=dice)))
    return {total: count / len(SIDES) ** dice for total, count in ways.items()}


@cache
def holds(faces: Faces) -> tuple[Faces, ...]:
    """What can be held while at least one die is thrown, the most dice first."""
    return (*dict.fromkeys(some for some in reversed(selections(faces)) if some != faces), ())
