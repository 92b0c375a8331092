"""A clock for two. It starts when both have moved once, and stands still while no screen is connected."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from stolek.core.moment import Moment
from stolek.table.model.setup import Setup
from stolek.table.model.timer import PATIENCE

#: An undo takes the added seconds away again, but leaves this many to make the move anew.
LEAST_AFTER_UNDO = 1.0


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

    def as_of(self, time: float) -> "Clock":
        """The same clock, with the time spent so far taken off `left`."""
        return self._replace(left=self.read(time), since=max(time, self.since))

    def pressed(self, steps: Iterable[Moment], time: float) -> "Clock":
        """Stopped, once these steps are taken."""
        left = self.read(time)
        for seat in _earning(steps):
            left[seat] += self.increment
        return Clock(left, self.increment)

    def without(self, steps: Iterable[Moment]) -> "Clock":
        """Once these steps are taken back. The time that was spent on them stays spent."""
        left = list(self.left)
        for seat in _earning(steps):
            left[seat] = max(left[seat] - self.increment, min(left[seat], LEAST_AFTER_UNDO))
        return self._replace(left=left)

    def following(self, now: Moment, may_run: bool, time: float) -> "Clock":
        """Running for the seat that is to move, from this time on."""
        seat = now.to_move[0] if may_run and now.to_move and _has_started(now) else None
        return self if seat == self.running else Clock(self.read(time), self.increment, seat, time)


def new_clock(setup: Setup, left: Sequence[float] | None = None) -> Clock | None:
    if setup.settings.clock is None:
        return None
    seconds, increment = setup.settings.clock
    return Clock(left or [seconds * (PATIENCE if seat.child else 1) for seat in setup.seats], increment)


def _ends_a_turn(step: Moment) -> bool:
    """A draw offer does not, nor does a huff or a move that is warned against."""
    return step.previous is not None and step.previous.to_move != step.to_move != ()


def _has_started(now: Moment | None) -> bool:
    turns = 0
    while now and turns < 2:
        turns, now = turns + _ends_a_turn(now), now.previous
    return turns == 2


def _earning(steps: Iterable[Moment]) -> list[int]:
    """A seat for each of these steps that adds to its time."""
    timed = [step for step in steps if _ends_a_turn(step) and _has_started(step.previous)]
    return [step.actor for step in timed if step.actor is not None]
