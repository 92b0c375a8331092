"""What waits to be sent to one screen."""

import asyncio

import msgspec

from stolek.table.frames.frame import Sent
from stolek.table.frames.patches import Patcher
from stolek.table.limits import BACKLOG
from stolek.table.protocol import Frame, Reply

_ENCODER = msgspec.json.Encoder()


class Outbox:
    def __init__(self, takes_patches: bool = False) -> None:
        """A screen that takes patches also takes all that waits at once, a line each.

        It must ask for that, since a page from before an upgrade may still be open.
        """
        self.waiting: list[Reply] = []
        self.sent = Sent()
        self.is_closed = False
        self._patcher = Patcher() if takes_patches else None
        self._news: asyncio.Future[None] | None = None

    def put(self, message: Reply) -> None:
        if len(self.waiting) >= BACKLOG:
            self.close()
        if not self.is_closed:
            self.waiting.append(message)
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
        if not self.waiting:
            return None
        if not self._patcher:
            return _ENCODER.encode(self.waiting.pop(0))
        messages, self.waiting = self.waiting, []
        for message in messages:
            if type(message) is Frame:
                self._patcher.apply(message)
        return _ENCODER.encode_lines(messages)[:-1]

    def _wake(self) -> None:
        if self._news and not self._news.done():
            self._news.set_result(None)
