"""What each throw promises in the second half of 421, against players who have yet to throw."""

from functools import cache, lru_cache
from random import Random

import numpy as np

from stolek.bots.solved import Array
from stolek.games.dice._shared.contest.rules import Contest
from stolek.games.dice._shared.plan import Plan, cup_of
from stolek.games.dice._shared.turns import MOST_THROWS
from stolek.games.dice.four_two_one.rules import DICE
from stolek.games.dice.four_two_one.throws import DWARF, DWARF_TOKENS, as_number, ladder

#: The later players' throws are imagined so many times.
WORLDS = 400
#: A player's chance of winning is taken to fall with their tokens and this many more.
CUSHION = 4


@cache
def ranks(all_runs: bool) -> Array:
    """By throw: how many others it beats."""
    rising = list(ladder(all_runs))[::-1]
    return cup_of(DICE).each(lambda faces: rising.index(as_number(faces)))


def without_stopping(worth: Array, throws: int) -> Plan:
    return Plan(DICE, [worth, *[np.full_like(worth, -np.inf)] * (throws - 1)])


@cache
def later_throws(all_runs: bool, throws: int, followers: int) -> list[Array]:
    """For each later player, throws in the proportions in which one who plays for a high one gets them."""
    chances = without_stopping(ranks(all_runs), throws).endings((), throws)
    spread = np.searchsorted(chances.cumsum(), (np.arange(WORLDS) + 0.5) / WORLDS).tolist()
    return [np.array(Random(follower).sample(spread, WORLDS)) for follower in range(followers)]


@lru_cache(maxsize=256)
def winning(all_runs: bool, tokens: tuple[int, ...], earlier: tuple[int, ...], throws: int) -> Array:
    """By throw: a guess at the chance of winning the game. Tokens are in the round's order."""
    cup, place, players = cup_of(DICE), len(earlier), len(tokens)
    later = later_throws(all_runs, throws, players - place - 1)
    thrown = np.stack(np.broadcast_arrays(*earlier, np.arange(len(cup.throws))[:, None], *later))
    # An equal throw does not beat an earlier one.
    merits = ranks(all_runs)[thrown] - np.arange(players)[:, None, None] / players
    winner, loser = merits.argmax(axis=0), merits.argmin(axis=0)
    best, worst = (np.take_along_axis(thrown, who[None], axis=0)[0] for who in (winner, loser))
    numbers = [as_number(faces) for faces in cup.throws]
    owed = np.array([ladder(all_runs)[number] for number in numbers])[best]
    owed[worst == numbers.index(DWARF)] = DWARF_TOKENS
    held = np.array(tokens)[winner]
    paid = np.minimum(owed, held)
    hopes = [
        1 / (CUSHION + own + paid * (loser == at) - paid * (winner == at)) for at, own in enumerate(tokens)
    ]
    return np.asarray(np.where(paid == held, winner == place, hopes[place] / sum(hopes)).mean(axis=1))


def plan_for(all_runs: bool, state: Contest) -> Plan:
    tokens = tuple(state.tokens.held[seat] for seat in state.round.seats)
    earlier = tuple(cup_of(DICE).number[faces] for faces in state.round.results)
    if earlier:
        return without_stopping(winning(all_runs, tokens, earlier, state.allowed), state.allowed)
    return Plan(DICE, [winning(all_runs, tokens, (), MOST_THROWS - left) for left in range(MOST_THROWS)])
