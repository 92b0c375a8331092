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
        """A screen must ask for patches, since a page from before an upgrade may still be open."""
        #: None closes the link.
        self.messages: asyncio.Queue[Reply | None] = asyncio.Queue()
        self.sent = Sent()
        self.is_closed = False
        self._patch = Patcher() if takes_patches else None

    def put(self, message: Reply) -> None:
        if self.messages.qsize() >= BACKLOG:
            self.close()
        if not self.is_closed:
            self.messages.put_nowait(message)

    def encoded(self, message: Reply) -> bytes:
        """Each must be sent, and in this order."""
        return _encode(self._patch(message) if self._patch and isinstance(message, Frame) else message)

    def close(self) -> None:
        if not self.is_closed:
            self.is_closed = True
            self.messages.put_nowait(None)
