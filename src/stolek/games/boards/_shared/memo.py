"""A cache as quick as a dictionary, for the inner loops of a search."""

from collections.abc import Callable
from typing import TypeVar

from stolek.games.boards._shared.duel import bits_in

Key = TypeVar("Key")
Value = TypeVar("Value")


class Memo(dict[Key, Value]):
    """Works out what it lacks, and starts afresh when it is full."""

    def __init__(self, work_out: Callable[[Key], Value], room: int = 30_000) -> None:
        self._work_out = work_out
        self._room = room

    def __missing__(self, key: Key) -> Value:
        if len(self) >= self._room:
            self.clear()
        value = self[key] = self._work_out(key)
        return value


SQUARES_IN: Memo[int, list[int]] = Memo(lambda bits: list(bits_in(bits)))
