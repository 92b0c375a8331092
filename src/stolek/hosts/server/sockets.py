"""Uvicorn's WebSocket, made lighter for thousands of screens."""

import re
from collections.abc import Sequence
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import PerMessageDeflate, ServerPerMessageDeflateFactory
from websockets.frames import Frame
from websockets.http11 import Request
from websockets.protocol import State
from websockets.typing import ExtensionParameter

#: Boards are larger than this, and most steps' frames smaller.
COMPRESSED_FROM = 8000
#: RFC 6455: a frame's first byte, and the length from which the next two hold it.
WHOLE_TEXT, LONG_FRAME = 0x81, 126
#: Safari, and every browser on iOS. Chromium calls itself WebKit too, and an iPad may call itself a Mac.
APPLES_ENGINE = re.compile(r"iPhone|iPad|iPod|AppleWebKit/(?!.*Chrom(e|ium)/)")


class DeflateIfLarge(PerMessageDeflate):
    def encode(self, frame: Frame) -> Frame:
        if len(frame.data) < COMPRESSED_FROM:
            return frame
        # A board is most of a first visit, and is sent once. For a step, speed matters more.
        self.compress_settings = {} if b'"board":' in bytes(frame.data) else {"level": 1, "memLevel": 4}
        return super().encode(frame)


class Negotiator(ServerPerMessageDeflateFactory):
    """Each message is compressed by itself, so a socket keeps no window in memory."""

    def __init__(self) -> None:
        super().__init__(server_no_context_takeover=True, client_no_context_takeover=True)

    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        answer, agreed = super().process_request_params(params, accepted_extensions)
        windows = agreed.remote_max_window_bits, agreed.local_max_window_bits
        return answer, DeflateIfLarge(True, True, *windows)


class LightSocket(WebSocketsSansIOProtocol):
    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self.conn.available_extensions = [Negotiator()]

    def handle_connect(self, event: Request) -> None:
        # Several versions of Safari drop a socket when a compressed message comes.
        if any(APPLES_ENGINE.search(agent[:500]) for agent in event.headers.get_all("User-Agent")):
            self.conn.available_extensions = []
        super().handle_connect(event)
        # The scope has its own copy.
        event.headers.clear()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # It refers back to its owner, which would stay in memory until a full collection of garbage.
        self.conn.parser.close()

    def data_received(self, data: bytes) -> None:
        """Uvicorn would stop reading after every message, and start again. That takes two system calls."""
        self.read_paused = True
        super().data_received(data)
        if self.queue.qsize() > 1 and not self.close_sent:
            self.transport.pause_reading()

    async def send(self, message: Any) -> None:
        """A short text, on a socket that is open and keeps up, needs none of the library's general ways."""
        data = (message.get("text") or "").encode()
        is_flowing = (
            self.conn.state is State.OPEN and self.writable.is_set() and not self.transport.is_closing()
        )
        if not (is_flowing and 0 < len(data) < COMPRESSED_FROM):
            await super().send(message)
        elif len(data) < LONG_FRAME:
            self.transport.write(bytes((WHOLE_TEXT, len(data))) + data)
        else:
            self.transport.write(bytes((WHOLE_TEXT, LONG_FRAME)) + len(data).to_bytes(2) + data)
