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
    """A game tells the search four things about an unfinished state.

    `evaluate` is how good it is for seat 0, and `moves` are those worth trying, the likeliest first.
    At its depth the search goes on from a state that is not `quiet`. From a quiet one it tries only the
    `sharp` moves, which the player may also leave unplayed.
    """

    def __init__(
        self,
        game: OpenGame[State],
        evaluate: Callable[[State], float],
        moves: Callable[[State], Sequence[str]],
        quiet: Callable[[State], bool] = lambda state: True,
        sharp: Callable[[State], Sequence[str]] = lambda state: (),
    ) -> None:
        self._game = game
        self._evaluate = evaluate
        self._moves = moves
        self._quiet = quiet
        self._sharp = sharp
        self._deadline = inf

    def best(self, state: State, depth: int, seconds: float, rng: Random) -> str:
        """The best move found in time. Chance decides among equals."""
        (seat,) = self._game.to_move(state)
        sign = 1 if seat == 0 else -1
        self._deadline = monotonic() + seconds
        moves = self._moves(state)
        options = [(move, self._game.play(state, seat, move)[0]) for move in rng.sample(moves, len(moves))]
        # A first glance, which no lack of time cuts short.
        options.sort(key=lambda option: -sign * self._glance(option[1]))
        try:
            for reach in range(depth if len(options) > 1 else 0):
                best_value = -inf
                for option in list(options):
                    window = (best_value, inf) if seat == 0 else (-inf, -best_value)
                    value = sign * self._value(option[1], reach, *window)
                    if value > best_value:
                        best_value = value
                        options.remove(option)
                        options.insert(0, option)
                if best_value >= WIN / 2:
                    break
        except _OutOfTime:
            pass
        return options[0][0]

    def _glance(self, state: State) -> float:
        ranks = self._game.ranks(state)
        return (ranks[1] - ranks[0]) * WIN if ranks else self._evaluate(state)

    def _value(self, state: State, depth: int, alpha: float, beta: float) -> float:
        game = self._game
        if ranks := game.ranks(state):
            # Depth that is left over makes a quick win better than a slow one.
            return (ranks[1] - ranks[0]) * (WIN + depth)
        if monotonic() > self._deadline:
            raise _OutOfTime
        (seat,) = game.to_move(state)
        if depth <= 0 and self._quiet(state):
            value, moves = self._evaluate(state), self._sharp(state)
            alpha, beta = (max(alpha, value), beta) if seat == 0 else (alpha, min(beta, value))
        else:
            moves = self._moves(state)
        for move in moves:
            if alpha >= beta:
                break
            value = self._value(game.play(state, seat, move)[0], depth - 1, alpha, beta)
            alpha, beta = (max(alpha, value), beta) if seat == 0 else (alpha, min(beta, value))
        return alpha if seat == 0 else beta
