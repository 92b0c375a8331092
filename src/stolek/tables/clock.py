"""A clock for two. It starts when both have moved once, and stands still while no screen is connected."""

from collections.abc import Sequence

from stolek.core.moment import Moment

FREE_STEPS = 2


class Clock:
    def __init__(self, left: Sequence[float], increment: float) -> None:
        self._left = list(left)
        self._increment = increment
        self._since = 0.0
        self.running: int | None = None

    def read(self, time: float) -> list[float]:
        """Each seat's seconds."""
        spent = max(0.0, time - self._since)
        return [
            max(0.0, left - spent) if seat == self.running else left for seat, left in enumerate(self._left)
        ]

    @property
    def falls_at(self) -> float | None:
        return None if self.running is None else self._since + self._left[self.running]

    def pressed(self, after: Moment, time: float) -> list[float]:
        """The seconds that each seat will have once this step is taken."""
        left = self.read(time)
        if self.running is not None and after.to_move and self.running not in after.to_move:
            left[self.running] += self._increment
        return left

    def set(self, left: Sequence[float]) -> None:
        self._left, self.running = list(left), None

    def follow(self, now: Moment, watched: bool, time: float) -> None:
        """Run for the seat that is to move, from this time on."""
        seat = now.to_move[0] if watched and now.to_move and now.count >= FREE_STEPS else None
        if seat != self.running:
            self._left, self.running, self._since = self.read(time), seat, time
