"""What `scripts/workers/table.js` calls. Objects from JavaScript go no further than this module."""

import json
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from jinja2 import FileSystemBytecodeCache
from starlette.formparsers import MultiPartParser

from stolek.hosts.browser.database import Change, SavedDatabase
from stolek.hosts.browser.host import BrowserHost
from stolek.hosts.browser.layout import COMPILED_TEMPLATES, EMPTY_DATABASE
from stolek.hosts.browser.transport import Socket
from stolek.storage.engine import Newer
from stolek.web.http.rendering import templates


class Bridge:
    def __init__(self, browser: Any) -> None:
        self._browser = browser
        self._sockets: set[Socket] = set()

    def start(self, stored: Any, token: str, root: str, pace: float) -> str:
        """Says what was wrong with the stored database: "damaged", "newer", or nothing."""
        # A table asks what its bots are, but they think elsewhere. Any real use of this fails aloud.
        sys.modules["numpy"] = ModuleType("numpy")
        # Beyond this size, an upload would be written by a thread.
        MultiPartParser.spool_max_size = sys.maxsize
        templates.bytecode_cache = FileSystemBytecodeCache(COMPILED_TEMPLATES)
        try:
            database = SavedDatabase(self, stored.to_bytes(), Path(EMPTY_DATABASE).read_bytes())
        except Newer:
            return "newer"
        self._host = BrowserHost(database, self._think, token, root, pace)
        return "damaged" if database.was_damaged else ""

    async def ask(self, method: str, target: str, headers: str, body: Any) -> tuple[int, str, bytes]:
        reply = await self._host.ask(method, target, json.loads(headers), body.to_bytes())
        return reply.status, json.dumps(reply.headers), reply.body

    def connect(self, target: str, language: str, deliver: Any) -> Socket:
        socket = self._host.connect(target, language, deliver)
        self._sockets.add(socket)
        socket.task.add_done_callback(lambda _task: self._sockets.discard(socket))
        return socket

    async def write(self, change: Change) -> str:
        return str(await self._browser.write(list(change.blocks.items()), change.size, change.earlier))

    async def set_aside(self) -> list[int]:
        return list(map(int, await self._browser.setAside()))

    async def earlier(self, when: int) -> bytes:
        return bytes((await self._browser.earlier(when)).to_bytes())

    async def forget(self, when: int) -> None:
        await self._browser.forget(when)

    async def _think(self, job: bytes, apart: bool) -> bytes:
        return bytes((await self._browser.think(job, apart)).to_bytes())
