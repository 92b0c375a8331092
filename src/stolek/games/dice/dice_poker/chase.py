"""Play for the round alone, and how often a hand is beaten by a player who plays exactly for that."""

from functools import cache, lru_cache

import numpy as np

from stolek.bots.solved import Array
from stolek.games.dice._shared.contest.rules import Contest
from stolek.games.dice._shared.notation import Faces
from stolek.games.dice._shared.plan import Plan, cup_of
from stolek.games.dice._shared.turns import MOST_THROWS
from stolek.games.dice.dice_poker.hands import as_compared, kind_of
from stolek.games.dice.dice_poker.rules import DICE


@cache
def ranks() -> Array:
    """By throw: how many hands it beats."""
    rising = sorted(cup_of(DICE).throws, key=lambda faces: (kind_of(faces), as_compared(faces)))
    return cup_of(DICE).each(rising.index)


@cache
def holding_off(throws: int) -> Array:
    """By hand: the chance that one rival with so many throws does not beat it."""
    return 1 - Plan.towards(DICE, np.greater.outer(ranks(), ranks()).astype(float), throws).mean


def holding_up(state: Contest) -> float:
    """The chance that nobody who follows beats the dice as they lie."""
    throws = state.allowed if state.round.results else state.hand.throws
    return float(holding_off(throws)[cup_of(DICE).number[state.hand.faces]] ** state.round.followers)


def plan_for(state: Contest) -> Plan:
    return winning(to_beat(state), state.allowed, state.round.followers)


def rank_of(faces: Faces) -> float:
    return float(ranks()[cup_of(DICE).number[faces]])


def to_beat(state: Contest) -> float:
    """Below every hand, for the leader."""
    return max(map(rank_of, state.round.results), default=-1)


@lru_cache(maxsize=256)
def winning(target: float, allowed: int, followers: int) -> Plan:
    def standing(throws: int) -> Array:
        return np.where(target < ranks(), holding_off(throws) ** followers, 0)

    if target < 0:
        return Plan(DICE, [standing(MOST_THROWS - left) for left in range(MOST_THROWS)])
    return Plan.towards(DICE, standing(allowed), allowed)
