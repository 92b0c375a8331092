"""Calls on each of many at a steady interval. A sleeping task for each would cost far more."""

import asyncio
from collections import deque
from collections.abc import Callable

from stolek.table.ports import Time

#: Those that are due within this time of each other are called together.
GRAIN_SECONDS = 0.05


class Ticker:
    def __init__(self, time: Time, seconds: float) -> None:
        self._time, self._seconds = time, seconds
        self._due: deque[tuple[float, Callable[[], bool]]] = deque()
        self._task: asyncio.Task[None] | None = None

    def add(self, tick: Callable[[], bool]) -> None:
        """It is called at once, and then again for as long as it says so."""
        if tick():
            self._due.append((self._time.now() + self._seconds, tick))
            if not self._task or self._task.done():
                self._task = asyncio.create_task(self._run())

    async def _run(self) -> None:
        while self._due:
            await self._time.sleep(max(GRAIN_SECONDS, self._due[0][0] - self._time.now()))
            now = self._time.now()
            while self._due and self._due[0][0] <= now:
                self.add(self._due.popleft()[1])
