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
        self.waiting: list[Reply] = []
        self.sent = Sent()
        self.is_closed = False
        self._patch = Patcher() if takes_patches else None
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
        if not (patch := self._patch):
            return _encode(self.waiting.pop(0))
        messages, self.waiting = self.waiting, []
        return b"\n".join([_encode(patch(each) if type(each) is Frame else each) for each in messages])

    def _wake(self) -> None:
        if self._news and not self._news.done():
            self._news.set_result(None)
