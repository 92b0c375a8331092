"""Each seat's share of the win: exact between two. Otherwise a race, which the fewest turns win.

The mean turns to go are the solver's for one who plays alone. Needs and points are in fifties.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from stolek.bots.solved import Array
from stolek.games.dice._shared.shares import carrying, facing, of_two, unloaded
from stolek.games.dice.ten_thousand.rules import State, TenThousand
from stolek.games.dice.ten_thousand.solver import ALONE, DUEL, FRESH, HORIZON, Loose, Turn, fifties

#: Far from the target, the turns to go have a variance of 1 + SCATTER times their mean. Fitted to play.
SCATTER = 0.7
#: The worth of fifty points in itself. It decides only where the result is as good as sure.
KEEPSAKE = 1e-7
#: The tables' own precision is no finer.
SETTLED = 1e-6


class Race(NamedTuple):
    """Before a turn."""

    target: int
    opening: int
    needs: tuple[int, ...]
    seat: int
    #: The turns that one who plays alone has taken. The imagined rival needs all the points, in as few.
    taken: int

    @classmethod
    def of(cls, game: TenThousand, state: State) -> "Race":
        needs = tuple(max(0, fifties(game.target - score)) for score in game.scores(state))
        taken = state.finished_rounds * (game.players == 1)
        return cls(fifties(game.target), fifties(game.opening), needs, state.turn, taken)

    @property
    def least(self) -> int:
        """That can be written down."""
        return self.opening * (self.needs[self.seat] == self.target)

    @property
    def is_duel(self) -> bool:
        return len(self.needs) == 2 and max(self.needs) <= HORIZON

    def table(self, waits: bool) -> Array | None:
        if not self.is_duel:
            return ALONE.table(min(self.target, HORIZON), self.opening, waits=waits)
        return DUEL.table(
            *((self.target, self.opening) if self.target <= HORIZON else (HORIZON, 0)), waits=waits
        )

    def solved(self) -> Array:
        table = self.table(waits=True)
        assert table is not None
        return table


@lru_cache(maxsize=4)
def _turns_to_go(target: int, opening: int) -> Array:
    """By need: the chance of each number of turns. Those before the last have a negative binomial spread."""
    reach, solved = min(target, HORIZON), Race(target, opening, (target,), 0, 0).solved()
    pace = (solved[reach - 1] - solved[reach // 2]) / max(1, reach - 1 - reach // 2)
    means = np.append(solved[1:reach], solved[reach - 1] + pace * np.arange(1, target - reach + 2)) - 1
    # The first entry takes longer.
    waiting = solved[reach] - solved[reach - 1] - pace
    means[-1] += waiting
    excess = SCATTER * means / (means + 2)
    excess[-1] = min(means[-1], excess[-1] + waiting**2 / means[-1])
    turns = np.arange(1, int(means[-1] + 8 * (means[-1] * (1 + excess[-1])) ** 0.5) + 8)
    shape, odds = (means / excess)[:, None], (excess / (1 + excess))[:, None]
    logs = np.pad(np.log((shape + turns - 1) / turns * odds).cumsum(axis=1), ((0, 0), (1, 0)))
    chances = np.pad(np.exp(logs - logs.max(axis=1, keepdims=True)), ((1, 0), (1, 0)))
    chances[0, 0] = 1
    return np.asarray(chances / chances.sum(axis=1, keepdims=True))


@lru_cache(maxsize=4)
def _turns_at_a_pinch(target: int, opening: int) -> Array:
    """One who is hard pressed can also throw for all of the need in each turn."""
    steady, needs = _turns_to_go(target, opening), np.append(np.arange(target), max(target, opening))
    at_once = _settled(np.arange(HORIZON + 1) // HORIZON * 1.0, HORIZON).throwing[FRESH]
    failing = 1 - at_once[np.maximum(HORIZON - needs, 0)] * (needs <= HORIZON)
    within = np.maximum(steady.cumsum(axis=1), 1 - failing[:, None] ** np.arange(steady.shape[1]))
    return np.asarray(np.diff(within, prepend=0))


def _racing(race: Race, seat: int, needs: Array) -> Array:
    """By this seat's need, in place of the one that it has."""
    players = len(race.needs)
    to_go = (_turns_at_a_pinch if players > 1 else _turns_to_go)(race.target, race.opening)
    turns = np.arange(to_go.shape[1])
    if players == 1:
        shares = facing([np.append(to_go[-1], 0)[::-1]], 0)[::-1]
        return np.asarray(to_go[needs] @ shares[np.minimum(turns + race.taken, len(turns))])
    # The sooner one finishes, the higher the score.
    scores = [-1 - turns * players - (each - race.seat) % players for each in range(players)]
    spreads = np.zeros((players, len(turns) * players))
    for each, need in enumerate(race.needs):
        spreads[each, scores[each]] = to_go[need]
    return np.asarray(to_go[needs] @ facing(list(np.delete(spreads, seat, axis=0)), seat)[scores[seat]])


def between_turns(race: Race) -> Array:
    own = race.needs[race.seat]
    if race.is_duel:
        return of_two(float(race.solved()[own, race.needs[1 - race.seat]]), race.seat)
    return _racing(race, race.seat, np.array(own))


def _needs(race: Race) -> Array:
    """By the points written down in this turn."""
    own = race.needs[race.seat]
    return np.maximum(own - np.arange(max(min(own, 2 * HORIZON), race.least) + 1), 0)


def _writing(race: Race) -> tuple[Array, Array]:
    """By the points written down in this turn: what the thrower plays for, and the shares."""
    seat, needs = race.seat, _needs(race)
    if race.is_duel:
        shares = of_two(race.solved()[race.needs[1 - seat], needs].astype(float), 1 - seat)
    else:
        shares = _racing(race._replace(seat=(seat + 1) % len(race.needs), taken=race.taken + 1), seat, needs)
    return np.maximum.accumulate(shares[:, seat]) + KEEPSAKE * np.arange(len(needs)), shares


def _settled(after: Array, least: int) -> Turn:
    turn = Turn(after, np.full(after.shape[1:], least))
    while turn.improve(after[0]) > SETTLED:
        pass
    return turn


@lru_cache(maxsize=64)
def for_points(least: int) -> Turn:
    return _settled(np.arange(2.0 * HORIZON), least)


@lru_cache(maxsize=64)
def for_winning(race: Race) -> Turn:
    """Alone, it is for the fewest turns."""
    if len(race.needs) > 1:
        return _settled(_writing(race)[0], race.least)
    return _settled(-race.solved()[_needs(race)], race.least)


@lru_cache(maxsize=16)
def _carried(race: Race) -> Turn:
    return _settled(carrying(*_writing(race)), race.least)


def throwing(race: Race, loose: Loose, points: int) -> Array:
    answers = _carried(race).throwing[loose]
    return unloaded(answers[min(points, len(answers) - 1)])
