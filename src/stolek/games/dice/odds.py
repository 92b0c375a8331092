"""Exact odds of throws, and the dice to hold for the most that a turn can bring."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache
from itertools import product

from stolek.games.dice.hand import Hand
from stolek.games.dice.notation import REROLL, Faces, naming, selections

SIDES = range(1, 7)
#: Rounding must not make throwing again look better than an equal, certain result.
NOTICEABLE = 1e-9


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


class Plan:
    """Best play for one turn, given what finishing is worth with some faces and some throws unused."""

    def __init__(self, dice: int, worth: Callable[[Faces, int], float]) -> None:
        self.dice = dice
        self.worth = worth
        self._prospects: dict[tuple[Faces, int], float] = {}

    def prospect(self, held: Faces, left: int) -> float:
        """The mean worth of filling up the held dice by a throw, after which `left` more are allowed."""
        if (held, left) not in self._prospects:
            if len(held) < self.dice:
                # One die at a time visits each set of faces once, however many throws lead to it.
                value = sum(self.prospect(tuple(sorted((*held, face))), left) for face in SIDES) / len(SIDES)
            else:
                again = [self.prospect(some, left - 1) for some in holds(held)] if left else []
                value = max([self.worth(held, left), *again])
            self._prospects[held, left] = value
        return self._prospects[held, left]

    def to_hold(self, faces: Faces, left: int) -> Faces | None:
        """None if it is best to finish now."""
        if not left:
            return None
        best = max(holds(faces), key=lambda some: round(self.prospect(some, left - 1), 9))
        return best if self.prospect(best, left - 1) > self.worth(faces, left) + NOTICEABLE else None

    def reroll(self, hand: Hand, left: int) -> str | None:
        """The move that throws again; None if it is best to finish now."""
        held = self.to_hold(hand.faces, left)
        return None if held is None else naming(REROLL, (Counter(hand.dice) - Counter(held)).elements())
