"""What a table is going to do by itself."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Mapping
from time import monotonic
from typing import TypeAlias

Job: TypeAlias = Callable[[], Awaitable[None]]
#: Waits, and perhaps thinks, outside the table's task, and then says what that task should do.
Duty: TypeAlias = Callable[[], Awaitable[Job]]


class Agenda:
    """Keeps exactly the wanted duties running. One that keeps its key is not restarted."""

    def __init__(self, post: Callable[[Job], None]) -> None:
        self._post = post
        self._running: dict[Hashable, asyncio.Task[Job]] = {}

    def keep(self, wanted: Mapping[Hashable, Duty]) -> None:
        for key in self._running.keys() - wanted.keys():
            self._running.pop(key).cancel()
        for key, duty in wanted.items():
            if key not in self._running:
                self._start(key, duty)

    def _start(self, key: Hashable, duty: Duty) -> None:
        async def carry_out() -> None:
            # While it waited in the table's inbox, another job may have made it pointless.
            if self._running.get(key) is task:
                del self._running[key]
                await task.result()()

        task = self._running[key] = asyncio.ensure_future(duty())
        task.add_done_callback(lambda _done: None if task.cancelled() else self._post(carry_out))


def at(time: float, job: Job) -> Duty:
    async def duty() -> Job:
        await asyncio.sleep(time - monotonic())
        return job

    return duty
