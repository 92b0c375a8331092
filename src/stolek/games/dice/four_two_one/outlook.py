"""Each place's share of the win in 421: exact between two.

Of more, the thrower and the last in the round play to win, and the others' throws are imagined.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from stolek.bots.solved import Array
from stolek.games.dice._shared.contest.rules import Contest
from stolek.games.dice._shared.ledger import Ledger, splits
from stolek.games.dice._shared.plan import Plan, cup_of
from stolek.games.dice._shared.shares import carrying, of_two, unloaded
from stolek.games.dice._shared.turns import MOST_THROWS
from stolek.games.dice.four_two_one.rules import DICE, POOL, FourTwoOne, is_charging
from stolek.games.dice.four_two_one.showing import all_outcomes, imagined, outcome, without_stopping

SETTLED = 1e-5


class Table(NamedTuple):
    """All that matters before a turn."""

    all_runs: bool
    early_win: bool
    held: tuple[int, ...]
    earlier: tuple[int, ...]
    throws: int

    @classmethod
    def of(cls, game: FourTwoOne, state: Contest) -> "Table":
        held = tuple(state.tokens.held[seat] for seat in state.round.seats)
        earlier = tuple(cup_of(DICE).number[faces] for faces in state.round.results)
        return cls(game.all_runs, game.early_win, held, earlier, 1 if is_charging(state) else state.allowed)


@cache
def _ledger(players: int) -> Ledger:
    return Ledger(splits(POOL, players + 1)[:, :players])


def _onward(held: Array, early_win: bool) -> Callable[[Array], Array]:
    """Reads from a table the shares by outcome, for games that all have as many tokens in the pool."""
    places, pool = np.arange(held.shape[1]), POOL - held[0].sum()
    winner, loser, owed = (each[:, None, None] for each in all_outcomes(len(places)))
    gives = (places == winner) & (not pool)
    paid = np.minimum(owed, pool or (held * gives).sum(axis=-1, keepdims=True))
    after = held + paid * (places == loser) - paid * gives
    has_ended = (after.max(axis=-1, keepdims=True) == POOL) | (early_win & (paid == pool))
    winners = (after == 0) & (has_ended if pool else gives)
    return _ledger(len(places)).after(after, loser[..., 0], winners)


def _pairs(all_runs: bool, earlier: tuple[int, ...]) -> Array:
    """The outcome, by the round's last throw and the one before it."""
    throws = np.arange(len(cup_of(DICE).throws))
    return outcome(all_runs, *earlier, throws, throws[:, None])


def _round(all_runs: bool, prizes: Array, throws: int) -> Array:
    """The shares as a round begins, from those by outcome, in many games at once."""
    players = prizes.shape[-1]
    if players > 2:
        return np.tensordot(_usual_outcomes(all_runs, players, throws), prizes, 1)
    replying = prizes[_pairs(all_runs, ()), :, 1]
    replies = (without_stopping(replying.reshape(len(replying), -1), throws - left) for left in range(throws))
    return of_two(Plan(DICE, [1 - reply.mean.reshape(len(replying), -1) for reply in replies]).mean, 0)


@cache
def _usual_outcomes(all_runs: bool, players: int, throws: int) -> Array:
    """The chance of each, where the leader plays to be rid of tokens."""
    winner, loser, owed = all_outcomes(players)
    gain = owed * (winner == 0) - owed * (loser == 0)
    ends = [imagined(all_runs, players, (), throws - left) for left in range(throws)]
    return unloaded(Plan(DICE, [carrying(chances @ gain, chances) for chances in ends]).mean)


@cache
def _discharging(all_runs: bool, players: int) -> Array:
    """Right where the pool is empty."""
    ledger = _ledger(players)
    table, these = ledger.even(), ledger.held.sum(axis=1) == POOL
    onward, change = _onward(ledger.held[these], False), 1.0
    while change > SETTLED:
        better = _round(all_runs, onward(table), MOST_THROWS)
        change, table[these] = np.abs(better - table[these]).max(), better
    return table


@cache
def _charging(all_runs: bool, early_win: bool, players: int) -> Array:
    held, table = _ledger(players).held, _discharging(all_runs, players).copy()
    for taken in reversed(range(POOL)):
        these = held.sum(axis=1) == taken
        table[these] = _round(all_runs, _onward(held[these], early_win)(table), 1)
    return table


def _shares(all_runs: bool, early_win: bool, held: tuple[int, ...]) -> Array:
    return (
        _discharging(all_runs, len(held)) if sum(held) == POOL else _charging(all_runs, early_win, len(held))
    )


@lru_cache(maxsize=64)
def _showing(table: Table) -> Array:
    """By the throw that this turn ends with, where each later player has so many throws."""
    all_runs, early_win, held, earlier, throws = table
    prizes = _onward(np.array([held]), early_win)(_shares(all_runs, early_win, held))[:, 0]
    if len(earlier) != len(held) - 2:
        return np.asarray(imagined(all_runs, len(held), earlier, throws) @ prizes)
    ends = prizes[_pairs(all_runs, earlier)]
    reply = without_stopping(carrying(ends[..., -1], ends).reshape(len(ends), -1), throws)
    return unloaded(reply.mean.reshape(len(ends), -1))


def between_turns(table: Table) -> Array:
    if table.earlier:
        return np.asarray(_showing(table._replace(earlier=table.earlier[:-1]))[table.earlier[-1]])
    number = _ledger(len(table.held)).number(np.array(table.held))
    return np.asarray(_shares(table.all_runs, table.early_win, table.held)[number])


def _planned(table: Table, worth: Callable[[Array], Array]) -> Plan:
    if table.earlier:
        return without_stopping(worth(_showing(table)), table.throws)
    return Plan(
        DICE, [worth(_showing(table._replace(throws=MOST_THROWS - left))) for left in range(MOST_THROWS)]
    )


@lru_cache(maxsize=16)
def carried(table: Table) -> Plan:
    return _planned(table, lambda shares: carrying(shares[:, len(table.earlier)], shares))


def plan_for(game: FourTwoOne, state: Contest) -> Plan:
    return _planned(Table.of(game, state), lambda shares: shares[:, len(state.round.results)])
