"""Ten Thousand solved exactly: the fewest turns for one player, and the chance of winning between two.

Points are counted in fifties here, and a score by how many of them it still needs.
"""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

import numpy as np

from stolek.bots.solved import Array, Solved
from stolek.games.dice._shared.notation import Faces
from stolek.games.dice._shared.odds import outcomes
from stolek.games.dice.ten_thousand.rules import DICE, State
from stolek.games.dice.ten_thousand.scoring import Triple, keeps

FIFTY = 50
#: The most that one throw scores: five ones.
RICHEST = 4000 // FIFTY
#: Tables reach this far from the target.
HORIZON = 10_000 // FIFTY
SETTLED = 2e-6


class Loose(NamedTuple):
    """What the next throw is made with."""

    dice: int
    triple: Triple | None = None

    @classmethod
    def of(cls, dice: int, triple: Triple | None) -> "Loose":
        return cls(dice, triple) if dice else FRESH


FRESH = Loose(DICE)


def left_by(state: State, kept: Faces) -> Loose:
    return Loose.of(len(state.hand.loose) - len(kept), state.keeps[kept].triple)


def fifties(points: int) -> int:
    return -(-points // FIFTY)


@cache
def choices(loose: Loose) -> dict[tuple[tuple[int, Loose], ...], float]:
    """The chance of each choice that a throw can offer: what may be gained, and what is then left."""
    chances: dict[tuple[tuple[int, Loose], ...], float] = defaultdict(float)
    for thrown, chance in outcomes(loose.dice).items():
        most: dict[Loose, int] = {}
        for kept, (points, triple) in keeps(thrown, loose.triple).items():
            left = Loose.of(loose.dice - len(kept), triple)
            most[left] = max(most.get(left, 0), points // FIFTY)
        chances[tuple((most[left], left) for left in sorted(most, key=str))] += chance
    return chances


def risk(loose: Loose) -> float:
    """The chance that nothing scores."""
    return choices(loose).get((), 0.0)


class Turn:
    """Best play for one turn, or for a column of them.

    `after` is the worth of writing down each number of points, where the last stands for all above it,
    and fewer than the `least` cannot be written.
    A turn can come round to five fresh dice, so its worths are improved until they settle.
    """

    def __init__(self, after: Array, least: Array | int) -> None:
        self._size = len(after)
        self.banking = np.concatenate([after, np.repeat(after[-1:], RICHEST, axis=0)])
        self.banking[np.less.outer(np.arange(len(self.banking)), np.maximum(least, 1))] = -np.inf
        #: By the loose dice and the turn's points: the mean worth of throwing.
        self.throwing = {FRESH: after}

    def improve(self, losing: Array | float) -> float:
        """Go once through the five dice, given the worth of losing the turn. Says how much has changed."""
        before = self.throwing[FRESH]
        after = self._throw(FRESH, losing, {FRESH: self._or_banking(before)})
        return float(np.abs(after - before).max())

    def _throw(self, loose: Loose, losing: Array | float, best: dict[Loose, Array]) -> Array:
        mean = np.zeros_like(self.throwing[FRESH])
        mean += risk(loose) * losing
        for choice, chance in choices(loose).items():
            taken = None
            for gain, left in choice:
                if left not in best:
                    best[left] = self._or_banking(self._throw(left, losing, best))
                worth = best[left][gain : gain + self._size]
                taken = worth if taken is None else np.maximum(taken, worth)
            if taken is not None:
                mean += chance * taken
        self.throwing[loose] = mean
        return mean

    def _or_banking(self, throwing: Array) -> Array:
        best = self.banking.copy()
        np.maximum(best[: self._size], throwing, out=best[: self._size])
        return best


def solve_alone(target: int, opening: int) -> Array:
    """By need: the mean turns to go."""
    turns = np.zeros(target + 1)
    for need in range(1, target + 1):
        least, turns[need] = opening * (need == target), turns[need - 1]
        turn = Turn(-turns[np.maximum(need - np.arange(max(need, least) + 1), 0)], least)
        turn.improve(-turns[need])
        while True:
            turns[need] = 1 - turn.throwing[FRESH][0]
            if turn.improve(-turns[need]) < SETTLED:
                break
    return turns


def solve_duel(target: int, opening: int) -> Array:
    """By the needs of the one to throw and of the other: the chance of winning.

    A lost turn only swaps the two needs, so all pairs with one sum are solved together.
    """
    winning = np.zeros((target + 1, target + 1), np.float32)
    winning[0] = 1
    for both in range(2, 2 * target + 1):
        own = np.arange(max(1, both - target), min(target, both - 1) + 1)
        other, least = both - own, opening * (own == target)
        points = np.arange(max(own.max(), least.max()) + 1)[:, None]
        after = 1 - winning[other, np.maximum(own - points, 0)]
        after[0] = after[1]
        turn, start = Turn(after, least), winning[own - 1, other]
        while turn.improve(1 - start[::-1]) > SETTLED:
            start = turn.throwing[FRESH][0]
        winning[own, other] = turn.throwing[FRESH][0]
    return winning


ALONE = Solved("ten-thousand-alone", 1, solve_alone)
DUEL = Solved("ten-thousand-duel", 1, solve_duel)
