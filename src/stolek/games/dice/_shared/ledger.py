"""Numbers the ways in which tokens can lie, for tables of the shares of the win as a round begins.

A place is a seat's turn in the round, from the leader's 0. It is the last axis of tokens and of shares.
"""

from collections.abc import Callable

import numpy as np

from stolek.bots.solved import Array


def splits(tokens: int, heaps: int) -> Array:
    """Every way to divide so many tokens, in rising order."""
    grid = np.indices((tokens + 1,) * (heaps - 1), np.int8).reshape(heaps - 1, -1).T
    firsts = grid[grid.sum(axis=1) <= tokens].astype(int)
    return np.column_stack([firsts, tokens - firsts.sum(axis=1)])


class Ledger:
    def __init__(self, held: Array) -> None:
        #: By number and place, in rising order.
        self.held = held
        self._places = np.arange(held.shape[1])
        self._digits = (held.max() + 1) ** self._places[::-1]
        self._codes = held @ self._digits

    def number(self, held: Array) -> Array:
        return np.asarray(self._codes.searchsorted(held @ self._digits))

    def even(self) -> Array:
        """A table in which nobody is ahead."""
        return np.full(self.held.shape, 1 / len(self._places))

    def after(self, held: Array, leader: Array, winners: Array) -> Callable[[Array], Array]:
        """Reads from a table the shares after rounds that end so. With `winners`, the game ends too."""
        players, leader = len(self._places), np.broadcast_to(leader, held.shape[:-1])[..., None]
        number = self.number(np.take_along_axis(held, (self._places + leader) % players, axis=-1))
        cells = number[..., None] * players + (self._places - leader) % players
        sharers = winners.sum(axis=-1, keepdims=True)
        goes_on, result = sharers == 0, winners / np.maximum(sharers, 1)
        return lambda table: np.where(goes_on, table.take(cells, mode="clip"), result)
