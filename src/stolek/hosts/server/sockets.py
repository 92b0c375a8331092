"""Uvicorn's WebSocket, made lighter for thousands of screens: a table's usual messages go past ASGI."""

import re
from collections.abc import Callable
from typing import Any, cast

from starlette.types import Receive, Send
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import PerMessageDeflate, ServerPerMessageDeflateFactory
from websockets.http11 import Request
from websockets.protocol import State

from stolek.hosts.server.framing import is_one_short_frame, plain_text, text_frame
from stolek.web.http.sockets import OWN_LINK, SocketLink

#: Safari, and every browser on iOS. Chromium calls itself WebKit too, and an iPad may call itself a Mac.
APPLES_ENGINE = re.compile(r"iPhone|iPad|iPod|AppleWebKit/(?!.*Chrom(e|ium)/)")
#: Each message is compressed by itself, so a socket keeps no window in memory.
DEFLATE = ServerPerMessageDeflateFactory(server_no_context_takeover=True, client_no_context_takeover=True)


class LightHttp(HttpToolsProtocol):
    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        # It refers back to its owner, so every socket would leave garbage.
        del self.parser


class LightSocket(WebSocketsSansIOProtocol):
    #: Who is given messages as they come.
    listener: Callable[[bytes], None] | None = None
    #: Of the compression, if that is agreed.
    window_bits: int | None = None
    #: The library is known to hold no part of a frame. Once that is in doubt, it reads all that follows.
    _is_between_frames = False
    _has_spoken = False

    def handle_connect(self, event: Request) -> None:
        # Several versions of Safari drop a socket when a compressed message comes.
        is_apples = any(APPLES_ENGINE.search(agent[:500]) for agent in event.headers.get_all("User-Agent"))
        self.conn.available_extensions = [] if is_apples else [DEFLATE]
        super().handle_connect(event)
        for agreed in self.conn.extensions:
            self.window_bits = cast("PerMessageDeflate", agreed).local_max_window_bits
        if not self.close_sent:
            cast("dict[str, Any]", self.scope["extensions"])[OWN_LINK] = DirectLink(self)
            self._is_between_frames = True
        # The scope has its own copy, and the parser would keep these.
        event.headers.clear()

    def start_keepalive(self) -> None:
        """The handshake is over."""
        super().start_keepalive()
        del self.request, self.response

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # It refers back to its owner, which would stay in memory until a full collection of garbage.
        self.conn.parser.close()

    def data_received(self, data: bytes) -> None:
        self._is_between_frames = self._is_between_frames and is_one_short_frame(data)
        is_awaited = self._is_between_frames and self.conn.state is State.OPEN and self.queue.empty()
        if is_awaited and self.listener and (text := plain_text(data, self.window_bits)) is not None:
            self._has_spoken = True
            self.listener(text)
        else:
            super().data_received(data)

    def send_keepalive_ping(self) -> None:
        """A screen that has spoken since the last need not be asked whether it is there."""
        if self._has_spoken:
            self._has_spoken = False
            self.schedule_ping()
        else:
            super().send_keepalive_ping()


class DirectLink(SocketLink):
    def __init__(self, socket: LightSocket) -> None:
        super().__init__(cast("Receive", socket.receive), cast("Send", socket.send))
        self._socket = socket

    async def listen(self, take: Callable[[bytes], None]) -> None:
        self._socket.listener = take
        try:
            await super().listen(take)
        finally:
            self._socket.listener = None

    async def send(self, message: bytes) -> None:
        await self._socket.writable.wait()
        self._write(message)

    def send_at_once(self, message: bytes) -> bool:
        if keeps_up := self._socket.writable.is_set():
            self._write(message)
        return keeps_up

    def _write(self, message: bytes) -> None:
        socket = self._socket
        if socket.conn.state is State.OPEN and not socket.transport.is_closing():
            socket.transport.write(text_frame(message, socket.window_bits))
