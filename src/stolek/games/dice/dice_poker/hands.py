"""The hands of dice poker, from the lowest to the highest."""

from enum import IntEnum
from functools import cache

from stolek.games.dice._shared.notation import Faces
from stolek.games.dice._shared.patterns import groups, has_run


class Kind(IntEnum):
    NOTHING = 0
    PAIR = 1
    TWO_PAIRS = 2
    THREE_ALIKE = 3
    STRAIGHT = 4
    FULL_HOUSE = 5
    FOUR_ALIKE = 6
    FIVE_ALIKE = 7


BY_GROUPS = {
    (): Kind.NOTHING,
    (2,): Kind.PAIR,
    (2, 2): Kind.TWO_PAIRS,
    (3,): Kind.THREE_ALIKE,
    (3, 2): Kind.FULL_HOUSE,
    (4,): Kind.FOUR_ALIKE,
    (5,): Kind.FIVE_ALIKE,
}


def kind_of(faces: Faces) -> Kind:
    if has_run(faces, 5):
        return Kind.STRAIGHT
    return BY_GROUPS[tuple(count for count, _face in groups(faces) if count > 1)]


@cache
def as_compared(faces: Faces) -> Faces:
    """The larger group, then the smaller, then the other dice from the highest."""
    return tuple(face for count, face in groups(faces) for _die in range(count))
