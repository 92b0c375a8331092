"""A screen's socket as a link, and how it is closed."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from stolek.core.errors import Refusal
from stolek.table.connection import refused
from stolek.table.errors import Damaged, NotFound
from stolek.table.ports import Link
from stolek.web.http.identity import language_code

#: Tells the client that reconnecting will not help, and that the page will say why.
NOT_INVITED = 4403
CLOSING_SECONDS = 1
#: The ASGI extension in which a server may offer a quicker link.
OWN_LINK = "stolek.link"


class SocketLink(Link):
    """It speaks ASGI itself, since Starlette's checks on every message add up."""

    def __init__(self, receive: Receive, send: Send) -> None:
        self._receive, self._send = receive, send

    async def receive(self) -> bytes | None:
        message = await self._receive()
        if message["type"] != "websocket.receive":
            return None
        return message.get("bytes") or (message.get("text") or "").encode()

    async def send(self, message: bytes) -> None:
        # It is `receive` that tells of a closed socket.
        try:  # noqa: SIM105
            await self._send({"type": "websocket.send", "text": message.decode()})
        except (OSError, RuntimeError):
            pass


class Endpoint:
    def __init__(self, attend: Callable[[WebSocket, Link], Awaitable[None]]) -> None:
        self._attend = attend

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        link = scope.get("extensions", {}).pop(OWN_LINK, None) or SocketLink(receive, send)
        connection = WebSocket(scope, receive, send)
        await connection.accept()
        code = 1000
        try:
            await self._attend(connection, link)
        except (NotFound, Damaged):
            code = NOT_INVITED
        except Refusal as refusal:
            await link.send(refused(refusal, language_code(connection)))
        with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
            async with asyncio.timeout(CLOSING_SECONDS):
                await connection.close(code)
