"""The time of a device that may fall asleep."""

import asyncio
import time
from collections.abc import Callable

#: A browser freezes a hidden app without warning. Of a longer silence, only this much counts.
LONGEST_GAP = 3.0
GLANCE_SECONDS = 1.0


class WakingTime:
    """It stands still while the app is frozen, so that nobody loses on time with the tablet in a bag."""

    date = staticmethod(time.time)

    def __init__(self, monotonic: Callable[[], float] = time.monotonic) -> None:
        self._monotonic = monotonic
        self._seen = self._now = monotonic()

    def now(self) -> float:
        before, self._seen = self._seen, self._monotonic()
        self._now += min(self._seen - before, LONGEST_GAP)
        return self._now

    async def sleep(self, seconds: float) -> None:
        until = self.now() + seconds
        while True:
            await asyncio.sleep(min(seconds, GLANCE_SECONDS))
            if (seconds := until - self.now()) <= 0:
                return
