"""Bots think in another worker, so that the table never waits for them."""

import asyncio
import logging
import pickle
from collections.abc import Callable
from functools import partial
from random import SystemRandom
from typing import Any, Protocol, TypeVar, cast

from stolek.bots.brain import AnyBrain, NotYet, Seen
from stolek.hosts.browser.layout import LATER_LIBRARIES
from stolek.hosts.browser.thinking import Done, keep

Answer = TypeVar("Answer")

log = logging.getLogger(__name__)


class Thinker(Protocol):
    async def __call__(self, job: bytes, apart: bool) -> bytes:
        """What `thinking.run` makes of it. A job that is done `apart` gets a worker to itself."""


class SharedChance(SystemRandom):
    """It has no state, so it may go along with a job."""

    def __reduce__(self) -> tuple[Any, ...]:
        return SharedChance, ()


class BrowserWorkers:
    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._solving: asyncio.Task[bool] | None = None

    async def compute(self, work: Callable[[], Answer]) -> Answer:
        """On the spot, unless it needs a dictionary, which takes seconds to load."""
        try:
            return work()
        except ModuleNotFoundError as error:
            if (error.name or "").partition(".")[0] not in LATER_LIBRARIES:
                raise
        return await self._elsewhere(work)

    apart = compute

    async def think(
        self,
        work: Callable[[AnyBrain, Seen[Any]], Answer],
        brain: AnyBrain,
        seen: Seen[Any],
        is_urgent: bool = False,
    ) -> Answer | None:
        return await self.study(partial(work, brain, seen))

    async def study(self, work: Callable[[], Answer]) -> Answer | None:
        try:
            return await self._elsewhere(work)
        except Exception:
            log.exception("A bot or the coach failed")
            return None

    async def _elsewhere(self, work: Callable[[], Answer]) -> Answer:
        done: Done = pickle.loads(await self._thinker(pickle.dumps(work), False))
        if done.unsolved and (self._solving is None or self._solving.done()):
            self._solving = asyncio.ensure_future(self._solve(*done.unsolved.popitem()))
        if done.is_put_off and self._solving:
            if not await asyncio.shield(self._solving):
                raise NotYet
            return await self._elsewhere(work)
        return cast("Answer", done.answer)

    async def _solve(self, name: str, job: bytes) -> bool:
        """For unusual house rules. It may take a minute, in which the bot plays by rule of thumb."""
        try:
            content = pickle.loads(await self._thinker(job, True)).answer
            await self._thinker(pickle.dumps(partial(keep, name, content)), False)
        except Exception:
            log.exception("The table %s could not be solved", name)
            return False
        return True
