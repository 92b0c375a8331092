"""Each place's share of the win: exact between two.

Of more, all but the thrower play to win each round, unless that would end the game in another's favour.
"""

from functools import cache, lru_cache

import numpy as np

from stolek.bots.solved import Array
from stolek.games.dice._shared.contest.rules import Contest
from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.ledger import Ledger, splits
from stolek.games.dice._shared.plan import Plan, cup_of
from stolek.games.dice._shared.shares import carrying
from stolek.games.dice._shared.turns import MOST_THROWS
from stolek.games.dice.dice_poker.chase import holding_off, rank_of, ranks, to_beat, winning
from stolek.games.dice.dice_poker.rules import DICE, STAKES, TOKENS

#: In chances of winning. The round itself decides only where it makes no other difference.
POT = 1e-7
SETTLED = 1e-10
#: Three or four may never agree on the best stakes.
MOST_SWEEPS = 2000


def _won_by(held: Array, pot: int) -> tuple[Array, Array, Array]:
    """For `Ledger.after`, by the winner of the round."""
    places = np.arange(held.shape[-1])
    after = held + pot * (places[:, None, None] == places)
    is_over = (after == 0).any(axis=-1, keepdims=True)
    return after, places[:, None], is_over & (after == after.max(axis=-1, keepdims=True))


def _keen(prizes: Array) -> Array:
    """Which places want to win the round, given the shares by its winner."""
    return np.asarray((prizes.diagonal(axis1=0, axis2=-1) > 0) | (prizes.max(axis=0) == 0))


def _taking(state: Contest, holder: int, place: int, throws: int) -> Array:
    """By the best hand after this place's turn: who wins the round. Keen followers do so equally often."""
    places = np.arange(len(state.round.seats))
    following = _keen(prizes(state)) & (places > place)
    holding = holding_off(throws)[:, None] ** following.sum()
    return np.asarray(holding * (places == holder) + (1 - holding) * following / max(1, following.sum()))


@cache
def _leading(players: int) -> Array:
    """By the number of keen followers: the leader's chance of winning a round."""
    return np.array([winning(-1, MOST_THROWS, followers).mean for followers in range(players)])


def _round(prizes: Array) -> Array:
    """The shares as it begins."""
    keen = _keen(prizes)
    followers = keen[..., 1:].sum(axis=-1, keepdims=True)
    leader = keen[..., :1] * _leading(len(prizes))[followers]
    takers = np.concatenate([leader, keen[..., 1:] * (1 - leader) / np.maximum(followers, 1)], axis=-1)
    return np.asarray((takers.T[..., None] * prizes).sum(axis=0))


@cache
def _table(players: int) -> tuple[Ledger, Array]:
    every = splits(TOKENS * players, players)
    # All pay alike, and a pot holds a stake from each.
    ledger = Ledger(every[((every - every[:, :1]) % players == 0).all(axis=1)])
    held, table = ledger.held, ledger.even()
    onward = [ledger.after(*_won_by(held - stake, stake * players)) for stake in STAKES.values()]
    may_raise = held.min(axis=1) >= max(STAKES.values())
    for _sweep in range(MOST_SWEEPS):
        low, high = (_round(after(table)) for after in onward)
        before, table = table, np.where((may_raise & (high[:, 0] >= low[:, 0]))[:, None], high, low)
        if np.abs(table - before).max() < SETTLED:
            break
    return ledger, table


@lru_cache(maxsize=64)
def _prizes(held: tuple[int, ...], pot: int) -> Array:
    """By the winner of the round."""
    ledger, table = _table(len(held))
    return ledger.after(*_won_by(np.array([held]), pot))(table)[:, 0]


def prizes(state: Contest) -> Array:
    return _prizes(tuple(state.tokens.held[seat] for seat in state.round.seats), state.tokens.middle)


def between_turns(state: Contest) -> Array:
    """Once the stakes are paid."""
    if not state.round.results:
        return _round(prizes(state))
    return np.asarray(_standing(state, len(state.round.results) - 1) @ prizes(state))


def _standing(state: Contest, place: int) -> Array:
    """Who wins the round, if the best hand so far is still the best after this place's turn."""
    best = max(state.round.results, key=rank_of)
    takers = _taking(state, state.round.results.index(best), place, state.allowed)
    return np.asarray(takers[cup_of(DICE).number[best]])


def _endings(state: Contest) -> list[Array]:
    """By the throws left unused, and the hand that this turn ends with: its worth, carrying the shares."""
    place, worths = len(state.round.results), []
    for left in range(state.allowed):
        takers = _taking(state, place, place, state.allowed if place else MOST_THROWS - left)
        if place:
            takers[ranks() <= to_beat(state)] = _standing(state, place)
        shares = takers @ prizes(state)
        worths.append(carrying(shares[:, place] + POT * takers[:, place], shares))
    return worths


def carried(state: Contest) -> Plan:
    return _carried(state._replace(hand=Hand(()), last=None))


@lru_cache(maxsize=16)
def _carried(state: Contest) -> Plan:
    return Plan(DICE, _endings(state))


def plan_to_win(state: Contest) -> Plan:
    """The game, for which it can be better to lose a round that would end it."""
    return Plan(DICE, [worth[:, 0].real for worth in _endings(state)])


def staking(state: Contest, stake: int) -> float:
    """The leader's share."""
    held = tuple(state.tokens.held[seat] - stake for seat in state.round.seats)
    return float(_round(_prizes(held, stake * len(held)))[0])
