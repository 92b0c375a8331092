"""Ratings on Elo's scale from the points of each against each, by the model of Bradley and Terry.

A weak prior keeps the rating of a bot that wins or loses everything finite. An interval holds the values
at which the likelihood, with the other ratings fitted anew, is near enough to its best. It may be lopsided.
"""

from collections.abc import Sequence
from math import log, sqrt
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from stolek.arena.series import QUANTILE

Array: TypeAlias = np.typing.NDArray[Any]

#: Rating points to one unit of log-odds.
ELO = 400 / log(10)
#: The standard deviation of ratings before any game.
PRIOR = 1000 / ELO
PRECISION = 1e-5
MOST_STEPS = 200


class Rating(NamedTuple):
    value: float
    low: float
    high: float


def ratings(points: Sequence[Sequence[float]]) -> list[Rating]:
    """From each one's points against each other. Their mean is 0, and the intervals are for 95%."""
    fit = _Fit(np.array(points, float))
    return [
        Rating(*(float(ELO * each) for each in (fit.best[bot], fit.bound(bot, -1), fit.bound(bot, 1))))
        for bot in range(len(points))
    ]


class _Fit:
    def __init__(self, points: Array) -> None:
        self._points, self._games, self._count = points, points + points.T, len(points)
        self.best = self._minimum(np.zeros(self._count))

    def bound(self, bot: int, side: int) -> float:
        """Newton's method, from where a symmetric interval would end."""
        axis = np.eye(self._count)[bot] - 1 / self._count
        limit = self._cost(self.best) + QUANTILE**2 / 2
        at = self.best
        shift = side * QUANTILE * sqrt(axis @ np.linalg.solve(self._curvature(at), axis))
        for _step in range(MOST_STEPS):
            along = np.linalg.solve(self._curvature(at), axis)
            at = self._minimum(at + shift * along / (axis @ along), axis)
            shift = (limit - self._cost(at)) * (axis @ axis) / (self._slope(at) @ axis)
            if abs(shift) < PRECISION:
                break
        return float(at[bot])

    def _minimum(self, at: Array, fixed: Array | None = None) -> Array:
        """Newton's method with long steps damped. It does not move along the `fixed` axis."""
        for _step in range(MOST_STEPS):
            curvature = self._curvature(at)
            step = np.linalg.solve(curvature, self._slope(at))
            if fixed is not None:
                along = np.linalg.solve(curvature, fixed)
                step -= along * (fixed @ step) / (fixed @ along)
            if (length := np.ptp(step)) < PRECISION:
                break
            at = at - step * np.log1p(length) / length
        return at

    def _cost(self, at: Array) -> float:
        return float((self._points * np.logaddexp(0, at - at[:, None])).sum() + at @ at / (2 * PRIOR**2))

    def _slope(self, at: Array) -> Array:
        return np.asarray((self._games * _expected(at) - self._points).sum(1) + at / PRIOR**2)

    def _curvature(self, at: Array) -> Array:
        weights = self._games * _expected(at) * _expected(at).T
        return np.asarray(np.diag(weights.sum(1) + 1 / PRIOR**2) - weights)


def _expected(at: Array) -> Array:
    return np.asarray((1 + np.tanh((at[:, None] - at) / 2)) / 2)
