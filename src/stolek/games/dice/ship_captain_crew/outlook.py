"""Each seat's share of the win: exact between two. Otherwise all sail for miles, until the last turns."""

from functools import cache, lru_cache

import numpy as np

from stolek.bots.solved import Array
from stolek.core.game import with_item
from stolek.games.dice._shared.shares import by_scores, carrying, of_two, sharing, spread_from, unloaded
from stolek.games.dice._shared.turns import MOST_THROWS
from stolek.games.dice.ship_captain_crew.solver import MOST_MILES, all_miles, before_a_throw, winning

#: So many of a game's last turns are solved exactly.
FORESIGHT = 2
#: In chances of winning. Miles decide only where the result is sure, or there is nobody to beat.
MILE = 1e-9


@cache
def _voyage(turns: int) -> Array:
    """The chance of each distance, for one who sails as far as they can."""
    if not turns:
        return np.ones(1)
    turn = unloaded(before_a_throw(carrying(all_miles(), np.eye(MOST_MILES + 1))))
    return np.convolve(turn, _voyage(turns - 1))


@lru_cache(maxsize=4096)
def between_turns(totals: tuple[int, ...], turns: int, rounds: int) -> Array:
    """After so many turns, of all players together."""
    players = len(totals)
    seat, left = turns % players, rounds * players - turns
    if players == 2:
        return of_two(winning(left, np.asarray(totals[seat] - totals[1 - seat])), seat)
    if 0 < left <= FORESIGHT:
        return throwing(totals, turns, rounds)
    if not left and players > 1:
        return by_scores(totals)
    ahead = [(total, (left + at) // players) for at, total in enumerate(totals)]
    ahead += [(0, rounds)] * (players == 1)
    return sharing([spread_from(total, _voyage(more), MOST_MILES * rounds + 1) for total, more in ahead])


def sailing(totals: tuple[int, ...], turns: int, rounds: int) -> Array:
    """By the miles sailed in this turn."""
    seat = turns % len(totals)
    reached = range(totals[seat], totals[seat] + MOST_MILES + 1)
    return np.array([between_turns(with_item(totals, seat, total), turns + 1, rounds) for total in reached])


def throwing(
    totals: tuple[int, ...], turns: int, rounds: int, found: int = 0, left: int = MOST_THROWS
) -> Array:
    shares = sailing(totals, turns, rounds)
    own = shares[:, turns % len(totals)] + MILE * all_miles()
    return unloaded(before_a_throw(carrying(own, shares), found, left))
