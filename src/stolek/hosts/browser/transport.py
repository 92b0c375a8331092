"""Requests and sockets reach the pages as messages, without a network."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from typing import NamedTuple
from urllib.parse import unquote

from starlette.types import ASGIApp, Message, Scope

log = logging.getLogger(__name__)


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes


async def ask(app: ASGIApp, method: str, target: str, headers: Mapping[str, str], body: bytes) -> Reply:
    scope = _scope("http", target, {**headers, "content-length": str(len(body))}) | {"method": method}
    incoming: asyncio.Queue[Message] = asyncio.Queue()
    incoming.put_nowait({"type": "http.request", "body": body})
    sent: list[Message] = []

    async def send(message: Message) -> None:
        sent.append(message)

    try:
        await app(scope, incoming.get, send)
    except Exception:
        log.exception("A page failed")
    start, *parts = sent or [{"status": 500, "headers": []}]
    told = {name.decode(): value.decode("latin-1") for name, value in start["headers"]}
    return Reply(start["status"], told, b"".join(part["body"] for part in parts))


class Socket:
    def __init__(
        self, app: ASGIApp, target: str, headers: Mapping[str, str], deliver: Callable[[str | int], None]
    ) -> None:
        """`deliver` is given each message, and last the code with which the socket closes."""
        self._deliver = deliver
        self._code = 1011
        self._incoming: asyncio.Queue[Message] = asyncio.Queue()
        self._incoming.put_nowait({"type": "websocket.connect"})
        self.task = asyncio.ensure_future(self._run(app, _scope("websocket", target, headers)))

    def put(self, text: str) -> None:
        self._incoming.put_nowait({"type": "websocket.receive", "text": text})

    def close(self) -> None:
        self._incoming.put_nowait({"type": "websocket.disconnect", "code": 1000})

    async def _run(self, app: ASGIApp, scope: Scope) -> None:
        try:
            await app(scope, self._incoming.get, self._send)
        except Exception:
            log.exception("A socket failed")
        self._deliver(self._code)

    async def _send(self, message: Message) -> None:
        if message["type"] == "websocket.send":
            self._deliver(message["text"])
        elif message["type"] == "websocket.close":
            self._code = message["code"]


def _scope(kind: str, target: str, headers: Mapping[str, str]) -> dict[str, object]:
    path, _mark, query = target.partition("?")
    return {
        "type": kind,
        "scheme": "http" if kind == "http" else "ws",
        "path": unquote(path),
        "query_string": query.encode(),
        "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
    }
