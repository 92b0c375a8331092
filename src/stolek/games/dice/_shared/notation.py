"""How moves name dice: `keep 155`, with the faces in rising order."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from typing import TypeAlias

ROLL, REROLL, STOP = "roll", "reroll", "stop"

Faces: TypeAlias = tuple[int, ...]


def naming(verb: str, faces: Iterable[int]) -> str:
    return _named(verb, *sorted(faces))


@lru_cache(4096)
def _named(verb: str, *faces: int) -> str:
    return f"{verb} {''.join(map(str, faces))}"


def named_faces(move: str) -> tuple[int, ...]:
    """The faces after a move's verb; none if anything else stands there."""
    digits = move.partition(" ")[2].replace(" ", "").replace(",", "")
    return tuple(map(int, digits)) if set(digits) <= set("123456") else ()


def in_rising_order(move: str, verb: str) -> str:
    move = move.lower()
    faces = named_faces(move)
    return naming(verb, faces) if faces and move.startswith(f"{verb} ") else move


def selections(dice: Sequence[int]) -> list[tuple[int, ...]]:
    """Every way to take one or more of these, in their order."""
    return [some for size in range(1, len(dice) + 1) for some in combinations(dice, size)]


def showing(faces: Iterable[int], dice: Sequence[int], among: Iterable[int]) -> tuple[int, ...] | None:
    """Which of the dice numbered in `among` show these faces, if there are enough of them."""
    wanted, found = list(faces), []
    for die in among:
        if dice[die] in wanted:
            wanted.remove(dice[die])
            found.append(die)
    return None if wanted else tuple(found)
