"""What one visitor can ask of a server. Each limit is far above what a family or a classroom needs."""

from collections.abc import Callable, Hashable
from typing import NamedTuple


class Rate(NamedTuple):
    at_once: int
    per_second: float


MESSAGE_BYTES = 16 * 1024
MESSAGES = Rate(200, 50)
#: A screen that falls this many messages behind is dropped. It reconnects and starts afresh.
BACKLOG = 256
MOST_SCREENS = 100
MOST_SCREENS_OF_DEVICE = 8
#: At this many steps a game is stopped, and ranked as it stands.
MOST_STEPS = 50_000

MOST_PEOPLE = 1000
#: Of the tables that one family organises.
MOST_UNFINISHED = 1000
MOST_TABLES = 20_000
MOST_TOURNAMENTS = 500
#: A school shares one address, so what is counted by address must do for all of it.
LAYING_BY_ADDRESS = Rate(2000, 1)
GUESSES_BY_ADDRESS = Rate(200, 1 / 10)
#: So that one child cannot use up the guesses of the class.
GUESSES_BY_DEVICE = Rate(20, 1 / 30)

#: An evening's code works for this long after one of its tables was last opened or played at.
CODE_SECONDS = 7 * 24 * 3600
PASS_SECONDS = 600


class Allowance:
    """A token bucket for each key, kept as the time at which it will be full again."""

    def __init__(self, rate: Rate, now: Callable[[], float]) -> None:
        self._now = now
        self._seconds_each = 1 / rate.per_second
        self._seconds_ahead = (rate.at_once - 1) / rate.per_second
        self._full_at: dict[Hashable, float] = {}
        self._sweep_size = 1000

    def is_left(self, key: Hashable = None) -> bool:
        return self._full_at.get(key, 0) <= self._now() + self._seconds_ahead

    def take(self, key: Hashable = None) -> bool:
        if not self.is_left(key):
            return False
        now = self._now()
        if len(self._full_at) > self._sweep_size:
            self._full_at = {other: time for other, time in self._full_at.items() if time > now}
            self._sweep_size = 1000 + 2 * len(self._full_at)
        self._full_at[key] = max(now, self._full_at.get(key, 0)) + self._seconds_each
        return True

    def give_back(self, key: Hashable = None) -> None:
        if key in self._full_at:
            self._full_at[key] -= self._seconds_each
