"""Lines to other servers: a screen or a command reaches its table's owner through the database."""

import asyncio
import secrets
from collections import defaultdict
from collections.abc import Callable, Coroutine
from typing import Any, TypeAlias

from msgspec import msgpack

from stolek.hosts.server.database import ServerDatabase
from stolek.table.limits import BACKLOG
from stolek.table.ports import Link

#: A line's name, whether this opens it, and a message; None hangs up.
Parcel: TypeAlias = tuple[str, bool, bytes | None]


class Line(Link):
    """Carries messages both ways, in order, until either end hangs up or either server is lost."""

    def __init__(self, relay: "Relay", peer: int, name: str) -> None:
        self.key = (peer, name)
        self._relay = relay
        self._inbox: asyncio.Queue[bytes | None] = asyncio.Queue()
        self.ended = asyncio.Event()

    async def receive(self) -> bytes | None:
        return await self._inbox.get()

    async def send(self, message: bytes) -> None:
        self.send_at_once(message)

    def send_at_once(self, message: bytes) -> bool:
        if not self.ended.is_set():
            self._relay.post(*self.key, message)
        return True

    def hang_up(self) -> None:
        if not self.ended.is_set():
            self._relay.post(*self.key, None)
            self.take(None)

    def take(self, message: bytes | None) -> None:
        self._inbox.put_nowait(message)
        if message is None:
            self._relay.lines.pop(self.key, None)
            self.ended.set()
        elif self._inbox.qsize() > 2 * BACKLOG:
            self.hang_up()


class Relay:
    def __init__(
        self, database: ServerDatabase, answer: Callable[[Line, bytes], Coroutine[Any, Any, None]]
    ) -> None:
        """`answer` is given each line that another server opens, and its first message."""
        self.lines: dict[tuple[int, str], Line] = {}
        self._answer = answer
        self._database = database
        self._outgoing: defaultdict[int, list[Parcel]] = defaultdict(list)
        self._sending = False
        self._tasks: set[asyncio.Task[None]] = set()
        database.thread.on_mail = self._receive

    def call(self, peer: int, greeting: bytes) -> Line:
        line = self._add(peer, secrets.token_urlsafe(9))
        self.post(*line.key, greeting, opens=True)
        return line

    def post(self, peer: int, name: str, message: bytes | None, opens: bool = False) -> None:
        self._outgoing[peer].append((name, opens, message))
        if not self._sending:
            self._sending = True
            self._start(self._send())

    async def notice_deaths(self) -> None:
        if peers := {peer for peer, _name in self.lines}:
            dead = peers - await self._database.alive(peers)
            for line in [line for (peer, _name), line in self.lines.items() if peer in dead]:
                line.take(None)

    def break_all(self) -> None:
        self._outgoing.clear()
        for line in list(self.lines.values()):
            line.take(None)

    async def _send(self) -> None:
        try:
            while self._outgoing:
                letters = {peer: msgpack.encode(parcels) for peer, parcels in self._outgoing.items()}
                self._outgoing.clear()
                await self._database.send(letters)
        finally:
            self._sending = False

    def _receive(self, peer: int, letter: bytes) -> None:
        for name, opens, message in msgpack.decode(letter, type=list[Parcel]):
            if line := self.lines.get((peer, name)):
                line.take(message)
            elif opens and message:
                self._start(self._answer(self._add(peer, name), message))
            elif message is not None:
                self.post(peer, name, None)

    def _add(self, peer: int, name: str) -> Line:
        line = self.lines[peer, name] = Line(self, peer, name)
        return line

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
