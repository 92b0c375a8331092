"""How a round of 421 ends. Its outcome is one number, for the winner, the loser and the tokens owed.

Throws are numbered as the cup's, and players by their place in the round.
"""

from functools import cache, lru_cache
from random import Random

import numpy as np

from stolek.bots.solved import Array
from stolek.games.dice._shared.plan import Plan, cup_of
from stolek.games.dice.four_two_one.rules import DICE
from stolek.games.dice.four_two_one.throws import DWARF, DWARF_TOKENS, as_number, ladder

#: The later players' throws are imagined so many times.
WORLDS = 600
DEBTS = sorted(set(ladder(True).values()))


@cache
def ranks(all_runs: bool) -> Array:
    """By throw: how many others it beats."""
    rising = list(ladder(all_runs))[::-1]
    return cup_of(DICE).each(lambda faces: rising.index(as_number(faces)))


def without_stopping(worth: Array, throws: int) -> Plan:
    return Plan(DICE, [worth, *[np.full_like(worth, -np.inf)] * (throws - 1)])


@cache
def all_outcomes(players: int) -> tuple[Array, Array, Array]:
    """By outcome: the winner, the loser and the tokens owed."""
    winner, loser, debt = np.indices((players, players, len(DEBTS))).reshape(3, -1)
    return winner, loser, np.array(DEBTS)[debt]


@cache
def _debts(all_runs: bool) -> Array:
    """By the best and the worst throw: which of the `DEBTS` is owed."""
    numbers = [as_number(faces) for faces in cup_of(DICE).throws]
    worths = np.array([ladder(all_runs)[number] for number in numbers])
    return np.searchsorted(DEBTS, np.where(np.equal(numbers, DWARF), DWARF_TOKENS, worths[:, None]))


def outcome(all_runs: bool, *throws: Array | int) -> Array:
    """Of one throw for each place, or of arrays of them."""
    players, thrown = len(throws), np.stack(np.broadcast_arrays(*throws), axis=-1)
    # An equal throw does not beat an earlier one.
    merits = ranks(all_runs)[thrown] - np.arange(players) / players
    winner, loser = merits.argmax(axis=-1), merits.argmin(axis=-1)
    best, worst = (np.take_along_axis(thrown, who[..., None], axis=-1)[..., 0] for who in (winner, loser))
    return np.asarray((winner * players + loser) * len(DEBTS) + _debts(all_runs)[best, worst])


@cache
def _later_throws(all_runs: bool, throws: int, followers: int) -> list[Array]:
    """For each later player, throws in the proportions in which one who plays for a high one gets them."""
    # The power makes the few best throws count for much more than the rest, as their tokens do.
    chances = without_stopping(ranks(all_runs) ** 4, throws).endings((), throws)
    spread = np.searchsorted(chances.cumsum(), (np.arange(WORLDS) + 0.5) / WORLDS).tolist()
    return [np.array(Random(follower).sample(spread, WORLDS)) for follower in range(followers)]


@lru_cache(maxsize=64)
def imagined(all_runs: bool, players: int, earlier: tuple[int, ...], throws: int) -> Array:
    """By the next throw that is shown: the chance of each outcome."""
    own, size = np.arange(len(ranks(all_runs)))[:, None], len(all_outcomes(players)[0])
    ends = outcome(all_runs, *earlier, own, *_later_throws(all_runs, throws, players - len(earlier) - 1))
    counts = np.bincount((own * size + ends).ravel(), minlength=len(own) * size)
    return np.asarray(counts.reshape(-1, size) / ends.shape[1])
