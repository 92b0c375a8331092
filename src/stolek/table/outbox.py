"""What waits to be sent to one screen."""

import asyncio

from stolek.table.frames.frame import Sent
from stolek.table.limits import BACKLOG
from stolek.table.protocol import Reply


class Outbox:
    def __init__(self) -> None:
        #: None closes the link.
        self.messages: asyncio.Queue[Reply | None] = asyncio.Queue()
        self.sent = Sent()
        self.is_closed = False

    def put(self, message: Reply) -> None:
        if self.messages.qsize() >= BACKLOG:
            self.close()
        if not self.is_closed:
            self.messages.put_nowait(message)

    def close(self) -> None:
        if not self.is_closed:
            self.is_closed = True
            self.messages.put_nowait(None)
