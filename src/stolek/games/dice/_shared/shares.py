"""Every seat's share of the win, where a solver plays for one seat, or the scores are independent."""

from collections.abc import Sequence

import numpy as np

from stolek.bots.solved import Array

#: The mean of a polynomial at these two points is its integral from 0 to 1, up to the third degree.
GAUSS = (0.5 - 12**-0.5, 0.5 + 12**-0.5)


def carrying(worth: Array, cargo: Array) -> Array:
    """For a solver that plays for `worth`. The `imag` of its answer is then the mean of each column of cargo.

    NumPy compares complex numbers by their real parts first.
    """
    return np.asarray(worth[..., None] + 1j * cargo)


def unloaded(answer: Array) -> Array:
    """Chances that were `carrying`'s cargo. Among exactly equal ways each column takes its own best."""
    return np.asarray(answer.imag / answer.imag.sum(axis=-1, keepdims=True))


def spread_from(least: int, chances: Array, size: int) -> Array:
    """The chance of each score below `size`, for one who has `least` and may add to it."""
    spread = np.zeros(size)
    spread[least : least + len(chances)] = chances
    return spread


def facing(rivals: Sequence[Array], seat: int) -> Array:
    """By this seat's score: all seats' shares, given each rival's chance of each score. The highest wins.

    A tie is as if all drew lots from 0 to 1, and added them to their scores.
    """
    spreads = np.array(rivals)
    shares = np.zeros((len(rivals) + 1, spreads.shape[1]))
    for lot in GAUSS:
        below = spreads.cumsum(axis=1) - (1 - lot) * spreads
        shares[seat] += below.prod(axis=0)
        for rival, spread in enumerate(spreads):
            leading = spread * np.delete(below, rival, axis=0).prod(axis=0)
            shares[rival + (rival >= seat)] += leading[::-1].cumsum()[::-1] - (1 - lot) * leading
    return shares.T / len(GAUSS)


def sharing(spreads: Sequence[Array]) -> Array:
    """From each seat's chance of each score."""
    return np.asarray(spreads[0] @ facing(spreads[1:], 0))


def of_two(chance: Array | float, seat: int) -> Array:
    """From the chance of this seat. The last axis is the seat."""
    return np.stack([1 - chance, chance] if seat else [chance, 1 - chance], axis=-1)


def by_scores(scores: Sequence[int]) -> Array:
    """Of a game that is over."""
    is_first = np.equal(scores, max(scores))
    return np.asarray(is_first / is_first.sum())
