"""Steps that many tables take at the same time are made durable together."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

Item = TypeVar("Item")

#: A transaction costs as much for one step as for ten, so the next waits longer the more came for the last.
LEAST_GATHER_SECONDS, GATHER_SECONDS_EACH, MOST_GATHER_SECONDS = 0.004, 0.0014, 0.018
#: A batch of this size waits for no more, so a busy loop has the last one to show while it is written.
FULL = 50


class Batcher(Generic[Item]):
    """While one batch is on its way to the disk, the next gathers."""

    def __init__(self, write: Callable[[list[Item]], "asyncio.Future[Sequence[Exception | None]]"]) -> None:
        """`write` answers with each item's failure."""
        self._write = write
        self._waiting: list[tuple[Item, asyncio.Future[None]]] = []
        self._busy = False
        self._gathering: asyncio.TimerHandle | None = None

    def add(self, item: Item) -> Awaitable[None]:
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((item, stored))
        if not self._busy or (self._gathering and len(self._waiting) >= FULL):
            self._flush()
        return stored

    def _flush(self) -> None:
        if self._gathering:
            self._gathering.cancel()
            self._gathering = None
        # A table that was closed meanwhile may already have been opened again, without these steps.
        batch = [(item, stored) for item, stored in self._waiting if not stored.cancelled()]
        self._waiting, self._busy = [], bool(batch)

        def answer(written: asyncio.Future[Sequence[Exception | None]]) -> None:
            for (_item, stored), failure in zip(batch, written.result(), strict=True):
                if not stored.cancelled():
                    stored.set_exception(failure) if failure else stored.set_result(None)
            if len(self._waiting) >= FULL:
                self._flush()
            else:
                self._gathering = loop.call_at(next_at, self._flush)

        loop = asyncio.get_running_loop()
        next_at = loop.time() + min(
            LEAST_GATHER_SECONDS + GATHER_SECONDS_EACH * len(batch), MOST_GATHER_SECONDS
        )
        if batch:
            self._write([item for item, _stored in batch]).add_done_callback(answer)
