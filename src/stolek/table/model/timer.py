"""A timer of the rules, running."""

from collections.abc import Hashable
from typing import NamedTuple

#: With a small child at the table, the timers, and that child's clock, are this many times as long.
PATIENCE = 2


class Deadline(NamedTuple):
    #: The phase and the timer that it belongs to.
    of: Hashable
    at: float
    seconds: float
    #: Since when it has stood still.
    stopped_at: float | None = None

    def following(self, may_run: bool, time: float) -> "Deadline":
        if self.stopped_at is None:
            return self if may_run else self._replace(stopped_at=time)
        return Deadline(self.of, self.at + time - self.stopped_at, self.seconds) if may_run else self
