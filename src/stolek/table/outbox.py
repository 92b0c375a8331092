"""What waits to be sent to one screen."""

import asyncio

import msgspec

from stolek.table.frames.frame import Sent
from stolek.table.frames.patches import Patcher
from stolek.table.limits import BACKLOG
from stolek.table.protocol import Frame, Reply

_encode = msgspec.json.Encoder().encode


class Outbox:
    def __init__(self, takes_patches: bool = False) -> None:
        """A screen that takes patches also takes all that waits at once, a line each.

        It must ask for that, since a page from before an upgrade may still be open.
        """
        self.waiting: list[bytes] = []
        self.sent = Sent()
        self.is_closed = False
        self._patcher = Patcher() if takes_patches else None
        self._news: asyncio.Future[None] | None = None

    def put(self, message: Reply) -> None:
        if len(self.waiting) >= BACKLOG:
            self.close()
        if not self.is_closed:
            # At once, while what the frame is made of is still in the processor's cache.
            if self._patcher and type(message) is Frame:
                self._patcher.apply(message)
            self.waiting.append(_encode(message))
            self._wake()

    def close(self) -> None:
        """What waits is still sent."""
        self.is_closed = True
        self._wake()

    async def take(self) -> bytes | None:
        """What the link must send next. None closes it."""
        if not (self.waiting or self.is_closed):
            self._news = asyncio.get_running_loop().create_future()
            await self._news
        if len(self.waiting) > 1 and self._patcher:
            self.waiting = [b"\n".join(self.waiting)]
        return self.waiting.pop(0) if self.waiting else None

    def _wake(self) -> None:
        if self._news and not self._news.done():
            self._news.set_result(None)
