"""Each place's share of the win: exact between two. Of more, all but the thrower play to win each round."""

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


def _taking(holder: int, holding: Array, place: int, players: int) -> Array:
    """Who wins the round, given how often the best hand holds against those who follow this place."""
    places = np.arange(players)
    following = (places > place) / max(1, players - place - 1)
    return np.asarray(holding[..., None] * (places == holder) + (1 - holding[..., None]) * following)


@cache
def _leading(players: int) -> Array:
    """By place: the chance of winning a round."""
    return _taking(0, winning(-1, MOST_THROWS, players - 1).mean, 0, players)


@cache
def _table(players: int) -> tuple[Ledger, Array]:
    every = splits(TOKENS * players, players)
    # All pay alike, and a pot holds a stake from each.
    ledger = Ledger(every[((every - every[:, :1]) % players == 0).all(axis=1)])
    held, table = ledger.held, ledger.even()
    onward = [ledger.after(*_won_by(held - stake, stake * players)) for stake in STAKES.values()]
    may_raise = held.min(axis=1) >= max(STAKES.values())
    for _sweep in range(MOST_SWEEPS):
        low, high = (np.tensordot(_leading(players), after(table), 1) for after in onward)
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
    place, players = len(state.round.results), len(state.round.seats)
    if not place:
        return np.asarray(_leading(players) @ prizes(state))
    return np.asarray(_standing(state, place - 1) @ prizes(state))


def _standing(state: Contest, place: int) -> Array:
    """Who wins the round, if the best hand so far is still the best after this place's turn."""
    results, players = state.round.results, len(state.round.seats)
    best = max(results, key=rank_of)
    holding = holding_off(state.allowed)[cup_of(DICE).number[best]] ** (players - place - 1)
    return _taking(results.index(best), holding, place, players)


def _endings(state: Contest) -> list[Array]:
    """By the throws left unused, and the hand that this turn ends with: its worth, carrying the shares."""
    place, players, worths = len(state.round.results), len(state.round.seats), []
    for left in range(state.allowed):
        holding = holding_off(state.allowed if place else MOST_THROWS - left) ** state.round.followers
        takers = _taking(place, holding, place, players)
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
    return float(_leading(len(held)) @ _prizes(held, stake * len(held))[:, 0])
