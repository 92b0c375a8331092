"""Iterative alpha-beta search for two players who see everything."""

from collections.abc import Callable, Sequence
from math import inf
from random import Random
from time import monotonic
from typing import Generic

from stolek.core.game import OpenGame, State

WIN = 1_000_000


class _OutOfTime(Exception):
    pass


class AlphaBeta(Generic[State]):
    """`evaluate` says how good an unfinished state is for seat 0. Search ends only at `quiet` ones."""

    def __init__(
        self,
        game: OpenGame[State],
        evaluate: Callable[[State], float],
        quiet: Callable[[State], bool] = lambda state: True,
    ) -> None:
        self._game = game
        self._evaluate = evaluate
        self._quiet = quiet
        self._deadline = inf

    def best(self, state: State, moves: Sequence[str], depth: int, seconds: float, rng: Random) -> str:
        """The best of these moves at the deepest level finished in time. Chance decides among equals."""
        (seat,) = self._game.to_move(state)
        sign = 1 if seat == 0 else -1
        order = rng.sample(moves, len(moves))
        self._deadline = monotonic() + seconds
        for reach in range(depth if len(order) > 1 else 0):
            best, best_value = order[0], -inf
            try:
                for move in order:
                    window = (best_value, inf) if seat == 0 else (-inf, -best_value)
                    value = sign * self._value(self._game.play(state, seat, move)[0], reach, *window)
                    if value > best_value:
                        best, best_value = move, value
            except _OutOfTime:
                break
            order.remove(best)
            order.insert(0, best)
        return order[0]

    def _value(self, state: State, depth: int, alpha: float, beta: float) -> float:
        game = self._game
        if ranks := game.ranks(state):
            # Depth that is left over makes a quick win better than a slow one.
            return (ranks[1] - ranks[0]) * (WIN + depth)
        if depth <= 0 and self._quiet(state):
            return self._evaluate(state)
        if monotonic() > self._deadline:
            raise _OutOfTime
        (seat,) = game.to_move(state)
        for move in game.moves(state, seat):
            value = self._value(game.play(state, seat, move)[0], depth - 1, alpha, beta)
            if seat == 0:
                alpha = max(alpha, value)
            else:
                beta = min(beta, value)
            if alpha >= beta:
                break
        return alpha if seat == 0 else beta
