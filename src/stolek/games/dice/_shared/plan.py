"""The dice to hold for the most that a turn can bring, worked out exactly."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations_with_replacement

import numpy as np

from stolek.bots.solved import Array
from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.notation import REROLL, Faces, naming
from stolek.games.dice._shared.odds import NOTICEABLE, SIDES, holds, outcomes
from stolek.games.dice._shared.turns import MOST_THROWS


class Cup:
    """Numbers every throw of so many dice, and every set of them that can be held."""

    def __init__(self, dice: int) -> None:
        by_size = [list(combinations_with_replacement(SIDES, size)) for size in range(dice + 1)]
        self.throws = by_size[-1]
        self.number = {faces: number for number, faces in enumerate(self.throws)}
        every_hold = [faces for sets in by_size[:-1] for faces in sets]
        self.hold_number = {faces: number for number, faces in enumerate(every_hold)}
        #: By hold and throw: the chance that the one leads to the other.
        self.chances = np.zeros((len(every_hold), len(self.throws)))
        for held, number in self.hold_number.items():
            for faces, chance in outcomes(dice - len(held)).items():
                self.chances[number, self.number[tuple(sorted(held + faces))]] = chance
        #: By throw: its holds, the most dice first, repeated up to one length.
        self.choices = np.array(
            [
                ([self.hold_number[held] for held in holds(faces)] * 2**dice)[: 2**dice]
                for faces in self.throws
            ]
        )
        self._less_one_die = [
            np.array(
                [[self.hold_number[faces[:die] + faces[die + 1 :]] for faces in sets] for die in range(size)]
            )
            for size, sets in enumerate(by_size)
        ][1:]

    def each(self, measure: Callable[[Faces], float]) -> Array:
        return np.array([measure(faces) for faces in self.throws], float)

    def best_hold(self, prospects: Array) -> Array:
        """For each throw, the best of its holds' prospects. Growing holds die by die shares the work."""
        best, done = prospects.copy(), 1
        for smaller in self._less_one_die[:-1]:
            these = best[done : done + smaller.shape[1]]
            np.maximum(these, best[smaller].max(axis=0), out=these)
            done += len(these)
        return np.asarray(best[self._less_one_die[-1]].max(axis=0))


cup_of = cache(Cup)


class Plan:
    """Best play for one turn, given what finishing with each throw is worth with 0, 1, … throws unused.

    Worths may have a column for each of many turns, which are then solved together.
    """

    def __init__(self, dice: int, worths: Sequence[Array]) -> None:
        self.cup = cup_of(dice)
        self._worths = worths
        chances = self.cup.chances.astype(worths[0].dtype, copy=False)
        #: By the throws that are left, and then by hold: the mean worth of throwing the other dice.
        self._prospects = {}
        values = worths[0]
        for left, worth in enumerate(worths[1:], 1):
            self._prospects[left] = chances @ values
            values = np.maximum(worth, self.cup.best_hold(self._prospects[left]))
        #: Before the first throw.
        self.mean: Array = chances[0] @ values

    @classmethod
    def towards(cls, dice: int, worth: Array, throws: int = MOST_THROWS) -> "Plan":
        """Where unused throws count for nothing."""
        return cls(dice, [worth] * throws)

    def prospect(self, held: Faces, left: int) -> float:
        return float(self.prospects(held, left))

    def prospects(self, held: Faces, left: int) -> Array:
        """For each column."""
        return np.asarray(self._prospects[left][self.cup.hold_number[held]])

    def best_prospect(self, faces: Faces, left: int) -> float:
        """Of throwing again, whether or not that is better than finishing."""
        return max(self.prospect(held, left) for held in holds(faces))

    def hopes(self, held: Faces, left: int) -> Array:
        """For each throw, its share in what can turn out better than expected: what this hold plays for."""
        gains = np.maximum(self._worths[0] - self.prospect(held, left), 0)
        # Where the outcome is sure, the likeliest throws stand for it.
        return np.asarray(self.endings(held, left) * (gains + NOTICEABLE))

    def to_hold(self, faces: Faces, left: int) -> Faces | None:
        """None if it is best to finish now."""
        if not left:
            return None
        choice = int(self._choose(np.array([self.cup.number[faces]]), left)[0])
        return None if choice < 0 else holds(faces)[choice]

    def reroll(self, hand: Hand, left: int) -> str | None:
        """The move that throws again; None if it is best to finish now."""
        held = self.to_hold(hand.faces, left)
        return None if held is None else rerolling(hand, held)

    def endings(self, held: Faces, left: int) -> Array:
        """For each throw, the chance of finishing with it after holding these dice and playing on so."""
        cup, throws = self.cup, np.arange(len(self.cup.throws))
        lying, finished = cup.chances[cup.hold_number[held]], np.zeros(len(throws))
        for more in range(left - 1, 0, -1):
            choice = self._choose(throws, more)
            finished += lying * (choice < 0)
            lying = (lying * (choice >= 0)) @ cup.chances[cup.choices[throws, choice]]
        return np.asarray(finished + lying)

    def _choose(self, throws: Array, left: int) -> Array:
        """For each of these throws, which of its holds is best; -1 for finishing."""
        prospects = self._prospects[left][self.cup.choices[throws]]
        enough = prospects.max(axis=1) - NOTICEABLE
        return np.where(
            self._worths[left][throws] >= enough, -1, (prospects >= enough[:, None]).argmax(axis=1)
        )


def rerolling(hand: Hand, held: Faces) -> str:
    return naming(REROLL, (Counter(hand.dice) - Counter(held)).elements())
