"""Bots think in worker processes, so that no table waits for another's, and a crash costs no game."""

import asyncio
import logging
import os
import signal
from collections.abc import Callable, Coroutine
from functools import cache, partial
from math import inf
from time import monotonic
from typing import Any, TypeAlias, TypeVar

from anyio import BrokenWorkerProcess, CapacityLimiter, fail_after, to_process

from stolek.bots.brain import AnyBrain, Seen
from stolek.hosts.server.apart import in_own_process
from stolek.hosts.server.turns import LANES, Kind, Turns

Answer = TypeVar("Answer")
#: A logger's name, the level and the message.
Remark: TypeAlias = tuple[str, int, str]

#: The workers of each lane, and the coach's. More would only share the cores.
WIDTH = max(2, os.cpu_count() or 1)
#: So many processes at once do one job each.
MOST_APART = 2
ATTEMPTS = 2
#: A thought may take so many times longer on a shared core than on its own.
SHARING = 8
#: Beyond that, a worker has this long to start and to load a game. Then it is killed.
HUNG_SECONDS = 20
#: The coach may first have to solve a table.
STUDY_SECONDS = 600
QUICKEST_SECONDS = 0.05
#: Workers give way to the server itself.
NICENESS = 5

log = logging.getLogger(__name__)


class ProcessWorkers:
    def __init__(self) -> None:
        self._turns = Turns(WIDTH)
        self._free_to_study = asyncio.Semaphore(WIDTH)
        self._free_apart = asyncio.Semaphore(MOST_APART)
        self._limiter = CapacityLimiter(WIDTH * (len(LANES) + 1))
        self._busy: set[asyncio.Task[Any]] = set()

    async def compute(self, work: Callable[[], Answer]) -> Answer:
        """On a thread, for what is computed stays in this process."""
        return await asyncio.to_thread(work)

    async def apart(self, work: Callable[[], Answer]) -> Answer:
        async with self._free_apart:
            return await in_own_process(work)

    async def think(
        self,
        work: Callable[[AnyBrain, Seen[Any]], Answer],
        brain: AnyBrain,
        seen: Seen[Any],
        is_urgent: bool = False,
    ) -> Answer | None:
        """The wait for a worker comes only off a clock's time."""
        game_id, due = brain.game.about.id, monotonic() + brain.clock_seconds
        kind = Kind((game_id, type(brain), brain.level, work), is_urgent or due < inf)
        lane = await self._turns.take(kind, due)
        began = monotonic()
        left = max(min(QUICKEST_SECONDS, brain.clock_seconds), due - began)
        brain.seconds = min(brain.seconds, left)
        longest = SHARING * brain.longest_seconds
        # A search that gets hardly any of a core answers with what it has, before it is taken for hung.
        brain.clock_seconds = min(left, longest + HUNG_SECONDS / 2)
        thought = self._in_worker(partial(work, brain, seen), longest, game_id)
        return await self._to_its_end(thought, lambda: self._turns.give_back(kind, lane, monotonic() - began))

    async def study(self, work: Callable[[], Answer]) -> Answer | None:
        """It has workers of its own, so that no bot waits for one."""
        await self._free_to_study.acquire()
        studying = self._in_worker(work, STUDY_SECONDS, "a review")
        return await self._to_its_end(studying, self._free_to_study.release)

    async def _to_its_end(self, job: Coroutine[Any, Any, Answer], release: Callable[[], None]) -> Answer:
        """A thought that is no longer wanted is left to end, for cancelling it would kill its worker."""
        task = asyncio.create_task(job)
        self._busy.add(task)
        task.add_done_callback(self._busy.discard)
        task.add_done_callback(lambda _task: release())
        return await asyncio.shield(task)

    async def _in_worker(self, work: Callable[[], Answer], seconds: float, subject: str) -> Answer | None:
        for _attempt in range(ATTEMPTS):
            try:
                with fail_after(seconds + HUNG_SECONDS):
                    answer, remarks = await to_process.run_sync(
                        _politely, work, cancellable=True, limiter=self._limiter
                    )
            except (BrokenWorkerProcess, TimeoutError, OSError) as error:
                log.warning("A worker failed at %s: %r", subject, error)
            except Exception:
                log.exception("A bot failed at %s", subject)
            else:
                for name, level, message in remarks:
                    logging.getLogger(name).log(level, message)
                return answer
        return None


class _Remarks(logging.Handler):
    """Nobody reads what a worker prints, so what it logs goes to the server with its next answer."""

    def __init__(self) -> None:
        super().__init__()
        self._kept: list[Remark] = []

    def emit(self, record: logging.LogRecord) -> None:
        self._kept.append((record.name, record.levelno, self.format(record)))

    def taken(self) -> list[Remark]:
        return [self._kept.pop(0) for _each in range(len(self._kept))]


def _politely(work: Callable[[], Answer]) -> tuple[Answer, list[Remark]]:
    remarks = _settle_worker()
    return work(), remarks.taken()


@cache
def _settle_worker() -> _Remarks:
    # Ctrl+C reaches every process of the terminal, and it is the server that ends its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    logging.getLogger("stolek").addHandler(remarks := _Remarks())
    return remarks
