"""Bots think in worker processes, so that no table waits for another's, and a crash costs no game."""

import asyncio
import logging
import os
import signal
from collections.abc import Callable
from functools import cache, partial
from math import inf
from random import Random
from time import monotonic
from typing import Any, TypeVar

from anyio import BrokenWorkerProcess, CapacityLimiter, fail_after, to_process

from stolek.bots.brain import LEVELS, THINKING_SECONDS, AnyBrain, Brain, Hint, Seen, observe
from stolek.bots.plans import Plan
from stolek.core.errors import Refusal
from stolek.core.moment import Moment
from stolek.core.text import _
from stolek.games import brain_of

Answer = TypeVar("Answer")

#: More than there are cores: a bot that gets less of one still answers in its time.
WORKERS = max(4, 2 * (os.cpu_count() or 1))
ATTEMPTS = 2
#: Beyond its thinking time, a worker has this long to start and to load a game. Then it is killed.
HUNG_SECONDS = 20
QUICKEST_SECONDS = 0.05
#: Workers give way to the server itself.
NICENESS = 5

log = logging.getLogger(__name__)


class Thinkers:
    def __init__(self, seconds: float = THINKING_SECONDS) -> None:
        self.seconds = seconds
        self._free = asyncio.Semaphore(WORKERS)
        self._limiter = CapacityLimiter(WORKERS)
        self._busy: set[asyncio.Task[Any]] = set()

    async def plan(self, now: Moment, seat: int, level: str, most_seconds: float) -> Plan:
        brain = self._brain(now, level, most_seconds)
        if type(brain) is Brain or level == "random":
            return Plan.of(brain, now, seat)
        seen = observe(now, seat, brain)
        move, pause = await self._think(_move, brain, seen) or _move(self._brain(now, "random"), seen)
        return Plan(brain, now, seen, move, pause)

    async def hint(self, now: Moment, seat: int) -> Hint:
        brain = self._brain(now, "strong")
        if hint := await self._think(_hint, brain, observe(now, seat, brain)):
            return hint
        raise Refusal(_("The computer cannot think of a hint just now."))

    async def accepts_draw(self, now: Moment, seat: int, level: str) -> bool:
        brain = self._brain(now, level)
        return bool(await self._think(_accepts_draw, brain, observe(now, seat, brain)))

    def _brain(self, now: Moment, level: str, most_seconds: float = inf) -> AnyBrain:
        kind = brain_of(now.game.about.id)
        # An outside engine may have been uninstalled since the table was laid.
        level = level if level in LEVELS or level in kind.engines() else "strong"
        return kind(now.game, level, Random(), min(self.seconds, most_seconds), waits=False)

    async def _think(
        self, work: Callable[[AnyBrain, Seen[Any]], Answer], brain: AnyBrain, seen: Seen[Any]
    ) -> Answer | None:
        """Time spent waiting for a worker comes off the time to think."""
        asked_at = monotonic()
        await self._free.acquire()
        brain.seconds = max(min(QUICKEST_SECONDS, brain.seconds), brain.seconds - (monotonic() - asked_at))
        task = asyncio.create_task(self._in_worker(partial(work, brain, seen), brain))
        self._busy.add(task)
        task.add_done_callback(self._busy.discard)
        task.add_done_callback(lambda _task: self._free.release())
        # A thought that is no longer wanted is left to end, for cancelling it would kill its worker.
        return await asyncio.shield(task)

    async def _in_worker(self, work: Callable[[], Answer], brain: AnyBrain) -> Answer | None:
        for _attempt in range(ATTEMPTS):
            try:
                with fail_after(brain.seconds + HUNG_SECONDS):
                    return await to_process.run_sync(_politely, work, cancellable=True, limiter=self._limiter)
            except (BrokenWorkerProcess, TimeoutError, OSError) as error:
                log.warning("A worker failed at %s: %r", brain.game.about.id, error)
            except Exception:
                log.exception("A bot failed at %s", brain.game.about.id)
        return None


def _move(brain: AnyBrain, seen: Seen[Any]) -> tuple[str, float]:
    move = brain.choose(seen)
    return move, brain.hesitation(seen, move)


def _hint(brain: AnyBrain, seen: Seen[Any]) -> Hint:
    return brain.hint(seen)


def _accepts_draw(brain: AnyBrain, seen: Seen[Any]) -> bool:
    return brain.accepts_draw(seen)


def _politely(work: Callable[[], Answer]) -> Answer:
    _settle_worker()
    return work()


@cache
def _settle_worker() -> None:
    # Ctrl+C reaches every process of the terminal, and it is the server that ends its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
