"""Bots think in worker processes, so that no table waits for another's, and a crash costs no game."""

import asyncio
import logging
import os
import signal
from collections.abc import Callable, Coroutine
from functools import cache, partial
from time import monotonic
from typing import Any, TypeVar

from anyio import BrokenWorkerProcess, CapacityLimiter, fail_after, to_process

from stolek.bots.brain import AnyBrain, Seen

Answer = TypeVar("Answer")

#: More than there are cores: a bot that gets less of one still answers in its time.
WORKERS = max(4, 2 * (os.cpu_count() or 1))
ATTEMPTS = 2
#: Beyond its thinking time, a worker has this long to start and to load a game. Then it is killed.
HUNG_SECONDS = 20
#: The coach may first have to solve a table.
STUDY_SECONDS = 600
QUICKEST_SECONDS = 0.05
#: Workers give way to the server itself.
NICENESS = 5

log = logging.getLogger(__name__)


class ProcessWorkers:
    def __init__(self) -> None:
        self._free = asyncio.Semaphore(WORKERS)
        self._free_to_study = asyncio.Semaphore(WORKERS // 2)
        self._limiter = CapacityLimiter(WORKERS + WORKERS // 2)
        self._busy: set[asyncio.Task[Any]] = set()

    async def compute(self, work: Callable[[], Answer]) -> Answer:
        """On a thread, for what is computed stays in this process."""
        return await asyncio.to_thread(work)

    async def think(
        self, work: Callable[[AnyBrain, Seen[Any]], Answer], brain: AnyBrain, seen: Seen[Any]
    ) -> Answer | None:
        """Time spent waiting for a worker comes off the time to think."""
        asked_at = monotonic()
        await self._free.acquire()
        brain.seconds = max(min(QUICKEST_SECONDS, brain.seconds), brain.seconds - (monotonic() - asked_at))
        thought = self._in_worker(partial(work, brain, seen), brain.longest_seconds, brain.game.about.id)
        return await self._to_its_end(thought, self._free)

    async def study(self, work: Callable[[], Answer]) -> Answer | None:
        """It has workers of its own, so that no bot waits for one."""
        await self._free_to_study.acquire()
        return await self._to_its_end(self._in_worker(work, STUDY_SECONDS, "a review"), self._free_to_study)

    async def _to_its_end(self, job: Coroutine[Any, Any, Answer], taken: asyncio.Semaphore) -> Answer:
        """A thought that is no longer wanted is left to end, for cancelling it would kill its worker."""
        task = asyncio.create_task(job)
        self._busy.add(task)
        task.add_done_callback(self._busy.discard)
        task.add_done_callback(lambda _task: taken.release())
        return await asyncio.shield(task)

    async def _in_worker(self, work: Callable[[], Answer], seconds: float, subject: str) -> Answer | None:
        for _attempt in range(ATTEMPTS):
            try:
                with fail_after(seconds + HUNG_SECONDS):
                    return await to_process.run_sync(_politely, work, cancellable=True, limiter=self._limiter)
            except (BrokenWorkerProcess, TimeoutError, OSError) as error:
                log.warning("A worker failed at %s: %r", subject, error)
            except Exception:
                log.exception("A bot failed at %s", subject)
        return None


def _politely(work: Callable[[], Answer]) -> Answer:
    _settle_worker()
    return work()


@cache
def _settle_worker() -> None:
    # Ctrl+C reaches every process of the terminal, and it is the server that ends its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
