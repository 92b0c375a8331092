"""A clock for two. It starts when both have moved once, and stands still while no screen is connected."""

from collections.abc import Sequence
from typing import NamedTuple

from stolek.core.moment import Moment
from stolek.table.model.setup import Setup
from stolek.table.model.timer import PATIENCE

FREE_STEPS = 2


class Clock(NamedTuple):
    #: Each seat's seconds, at the time `since`.
    left: Sequence[float]
    increment: float
    running: int | None = None
    since: float = 0

    def read(self, time: float) -> list[float]:
        """Each seat's seconds."""
        spent = max(0.0, time - self.since)
        return [
            max(0.0, left - spent) if seat == self.running else left for seat, left in enumerate(self.left)
        ]

    def pressed(self, after: Moment, time: float) -> "Clock":
        """Stopped, once this step is taken."""
        left = self.read(time)
        if self.running is not None and after.to_move and self.running not in after.to_move:
            left[self.running] += self.increment
        return Clock(left, self.increment)

    def following(self, now: Moment, watched: bool, time: float) -> "Clock":
        """Running for the seat that is to move, from this time on."""
        seat = now.to_move[0] if watched and now.to_move and now.count >= FREE_STEPS else None
        return self if seat == self.running else Clock(self.read(time), self.increment, seat, time)


def new_clock(setup: Setup, left: Sequence[float] | None = None) -> Clock | None:
    if setup.settings.clock is None:
        return None
    seconds, increment = setup.settings.clock
    return Clock(left or [seconds * (PATIENCE if seat.child else 1) for seat in setup.seats], increment)
