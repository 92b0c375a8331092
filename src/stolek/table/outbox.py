"""What waits to be sent to one screen."""

import asyncio

import msgspec

from stolek.table.frames.frame import Sent
from stolek.table.frames.patches import LastPatch, Patcher
from stolek.table.limits import BACKLOG
from stolek.table.ports import Link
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
        self._loop = asyncio.get_running_loop()
        self._line: tuple[Link, asyncio.Future[None]] | None = None
        #: Only while the link makes it wait. Otherwise a screen needs no task to send.
        self._sending: asyncio.Task[None] | None = None

    def deliver(self, link: Link) -> asyncio.Future[None]:
        """From now on. The answer comes once it is closed and all is sent. Cancelling that stops it."""
        ended: asyncio.Future[None] = self._loop.create_future()
        ended.add_done_callback(self._stop)
        self._line = link, ended
        self._flush()
        return ended

    def put(self, message: Reply, last: LastPatch | None = None) -> None:
        if len(self.waiting) >= BACKLOG:
            self.close()
        if not self.is_closed:
            # At once, while what the frame is made of is still in the processor's cache.
            if self._patcher and type(message) is Frame:
                self._patcher.apply(message, last or LastPatch())
            if self._line and not self.waiting:
                self._loop.call_soon(self._flush)
            self.waiting.append(_encode(message))

    def close(self) -> None:
        """What waits is still sent."""
        self.is_closed = True
        self._flush()

    def _flush(self) -> None:
        if self._sending or not self._line or self._line[1].done():
            return
        link, ended = self._line
        while self.waiting:
            if len(self.waiting) > 1 and self._patcher:
                self.waiting = [b"\n".join(self.waiting)]
            if not link.send_at_once(message := self.waiting.pop(0)):
                self._sending = asyncio.create_task(self._send(link, message, ended))
                return
        if self.is_closed:
            ended.set_result(None)

    async def _send(self, link: Link, message: bytes, ended: asyncio.Future[None]) -> None:
        try:
            await link.send(message)
        except Exception as error:
            if not ended.done():
                ended.set_exception(error)
        self._sending = None
        self._flush()

    def _stop(self, _ended: object) -> None:
        if self._sending:
            self._sending.cancel()
        self._line = self._sending = None
