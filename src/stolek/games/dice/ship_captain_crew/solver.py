"""Ship, Captain and Crew solved exactly: the miles of one player, and the chance of winning between two."""

from collections import defaultdict
from functools import cache

import numpy as np

from stolek.bots.solved import Array
from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.odds import outcomes, sums
from stolek.games.dice._shared.turns import MOST_THROWS
from stolek.games.dice.ship_captain_crew.rules import DICE, NEEDED, missing, set_aside

MOST_MILES = 12


@cache
def all_miles() -> Array:
    return np.arange(MOST_MILES + 1)


@cache
def _chances() -> Array:
    """By miles: the chance of them from the two dice."""
    return np.array([sums(2).get(miles, 0) for miles in range(MOST_MILES + 1)])


@cache
def crewed(found: int = 0, left: int = MOST_THROWS) -> dict[tuple[int, int], float]:
    """The chance of having all three, by the throws that are then left and the miles that then show."""
    ways: dict[tuple[int, int], float] = defaultdict(float)
    for faces, chance in outcomes(DICE - found).items() if left else ():
        hand = set_aside(Hand(NEEDED[:found] + faces, tuple(range(found))))
        done = {(left - 1, sum(hand.faces_of(hand.loose))): 1.0}
        for way, further in (crewed(len(hand.held), left - 1) if missing(hand) else done).items():
            ways[way] += chance * further
    return ways


def throwing_on(worth: Array, left: int) -> Array:
    """The mean worth of throwing the two dice again, given the worth of sailing 0 to 12 miles."""
    return np.asarray(_chances() @ (np.maximum(worth, throwing_on(worth, left - 1)) if left > 1 else worth))


def before_a_throw(worth: Array, found: int = 0, throws: int = MOST_THROWS) -> Array:
    """With so many of the three dice found, and so many throws to go."""
    best = [worth, *(np.maximum(worth, throwing_on(worth, left)) for left in range(1, throws))]
    ways = crewed(found, throws)
    sailing = sum(chance * best[left][miles] for (left, miles), chance in ways.items())
    return np.asarray(sailing + (1 - sum(ways.values())) * worth[0])


def winning(turns: int, lead: Array) -> Array:
    """For the one to throw, with so many turns left to both together. A draw counts a half."""
    table = _duel(turns)
    return np.asarray(table[np.clip(lead + len(table) // 2, 0, len(table) - 1)])


@cache
def _duel(turns: int) -> Array:
    """By lead, as far either way as the result is open."""
    reach = MOST_MILES * ((turns + 1) // 2) + 1
    leads = np.arange(-reach, reach + 1)
    if not turns:
        return np.asarray((1 + np.sign(leads)) / 2)
    return before_a_throw(1 - winning(turns - 1, -leads - all_miles()[:, None]))
