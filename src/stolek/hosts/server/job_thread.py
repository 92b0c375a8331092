"""A thread that does one job at a time for the event loop."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeAlias, TypeVar

Answer = TypeVar("Answer")
Waiting: TypeAlias = deque[tuple[Callable[[], Any], asyncio.Future[Any]]]


class JobThread:
    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._urgent: Waiting = deque()
        self._others: Waiting = deque()
        self._loop: asyncio.AbstractEventLoop | None = None

    def later(self, job: Callable[[], Answer], urgent: bool = False) -> asyncio.Future[Answer]:
        """After the earlier jobs; an `urgent` one, before all that are not."""
        self._loop = asyncio.get_running_loop()
        answer: asyncio.Future[Answer] = self._loop.create_future()
        (self._urgent if urgent else self._others).append((job, answer))
        self._thread.submit(self._do_next)
        return answer

    def now(self, job: Callable[[], Answer]) -> Answer:
        """For another thread, which waits for it."""
        return self._thread.submit(job).result()

    def tell(self, callback: Callable[..., None], *arguments: object) -> None:
        """It is called in the event loop, before the job that is running is answered."""
        if loop := self._loop:
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(callback, *arguments)

    def close(self) -> None:
        self._loop = None
        self._thread.shutdown()

    def _do_next(self) -> None:
        if not (self._urgent or self._others):
            # A job has done it ahead of its turn.
            return
        job, answer = (self._urgent or self._others).popleft()
        if not answer.cancelled():
            try:
                self.tell(_settle, answer, answer.set_result, job())
            except BaseException as error:
                self.tell(_settle, answer, answer.set_exception, error)
                # The error's traceback holds this frame, so they would stay in memory as a cycle.
                del answer


def _settle(answer: asyncio.Future[Any], give: Callable[[Any], None], outcome: object) -> None:
    if not answer.cancelled():
        give(outcome)
