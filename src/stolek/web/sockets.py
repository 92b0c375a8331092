"""Uvicorn's WebSocket, with the quickest compression. Frames are small, and mostly like the last one."""

from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

#: A window of 8 KB holds the last frame, and costs each socket 50 KB.
DEFLATE = ServerPerMessageDeflateFactory(
    server_max_window_bits=13, client_max_window_bits=10, compress_settings={"level": 1, "memLevel": 4}
)


class QuickSocket(WebSocketsSansIOProtocol):
    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self.conn.available_extensions = [DEFLATE]
