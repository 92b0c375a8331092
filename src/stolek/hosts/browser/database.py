"""The app's database: SQLite in memory, which stores its changed blocks in the browser before it answers."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Collection, Coroutine, Mapping
from random import SystemRandom
from time import time
from typing import Any, NamedTuple, Protocol, TypeVar, cast

from sqlalchemy import URL

from stolek.core.text import _
from stolek.storage import traces
from stolek.storage.engine import FAILURES, cause_of, migrate, new_engine
from stolek.storage.transaction import Transaction
from stolek.table.errors import CANNOT_SAVE, StoreError

Answer = TypeVar("Answer")

#: Part of the stored format.
BLOCK_BYTES = 16384
FULL = _("The game cannot be saved, because this device’s storage is full. Free some space.")
REFUSED = _("The game cannot be saved, because the browser refuses to store it.")

log = logging.getLogger(__name__)
_ENGINE = new_engine(URL.create("sqlite"))


class Change(NamedTuple):
    #: By where they start in the file.
    blocks: Mapping[int, bytes]
    #: Of the whole file. Blocks beyond it go.
    size: int
    #: A file that this change replaces, to be set aside.
    earlier: bytes | None = None


class Disk(Protocol):
    async def write(self, change: Change) -> str:
        """All of it or nothing. Returns "" once it is durable, or else "full", "refused" or "emptied"."""

    async def set_aside(self) -> list[int]:
        """When each earlier file was, in milliseconds since 1970."""

    async def earlier(self, when: int) -> bytes: ...

    async def forget(self, when: int) -> None: ...


class Unreadable(Exception):
    pass


class MemoryFile:
    """A database of the newest format. Raises Unreadable, or the engine's Newer."""

    def __init__(self, content: bytes) -> None:
        self.db = _ENGINE.connect()
        self.sqlite = cast("sqlite3.Connection", self.db.connection.driver_connection)
        try:
            if content:
                self.sqlite.deserialize(content)
                # This setting has gone with the empty file.
                self.sqlite.execute("PRAGMA secure_delete=ON")
                if self.sqlite.execute("PRAGMA quick_check").fetchone() != ("ok",):
                    raise Unreadable
            migrate(self.db)
        except FAILURES as error:
            raise Unreadable from error

    def transact(self, work: Callable[[Transaction], Answer], changed: set[str] | None = None) -> Answer:
        with self.db.begin():
            return work(Transaction(self.db, time(), SystemRandom(), set() if changed is None else changed))


class SavedDatabase:
    """One transaction at a time, and none sees what is not yet durable."""

    def __init__(self, disk: Disk, stored: bytes, empty: bytes = b"") -> None:
        """`empty` is a new database, which is quicker to load than to make."""
        self.on_change: Callable[[Collection[str], Collection[str]], None] = lambda _changed, _by: None
        self.disk = disk
        self._turn = asyncio.Lock()
        try:
            self._file, self._damaged = MemoryFile(stored or empty), None
        except Unreadable:
            self._file, self._damaged = MemoryFile(empty), stored
        #: Whether what was stored could not be read. It is then set aside.
        self.was_damaged = self._damaged is not None
        #: What the disk has, and what memory goes back to if a write fails. They differ after a migration.
        self._stored, self._agreed = stored, self._file.sqlite.serialize()

    async def transact(self, work: Callable[[Transaction], Answer], owned: Collection[str] = ()) -> Answer:
        return await self._in_turn(lambda: self._transact(work, owned))

    read = transact

    async def append(self, work: Callable[[Transaction, list[Any]], None], item: Any, owned: str) -> None:
        await self.transact(lambda tx: work(tx, [item]), [owned])

    async def erase_traces(self) -> None:
        async def erase() -> None:
            traces.erase_all(self._file.db)
            # What a full disk prevents stays noted.
            await self._save()

        await self._in_turn(erase)

    def content(self) -> bytes:
        return self._agreed

    async def replace(self, file: MemoryFile, keeps_earlier: bool) -> None:
        async def swap() -> None:
            self._load(file.sqlite.serialize())
            await self._save_or_refuse(self._agreed if keeps_earlier else None)

        await self._in_turn(swap)

    def _load(self, content: bytes) -> None:
        """On a new connection, whose statements do not remember where another file had its tables."""
        self._file.db.close()
        self._file = MemoryFile(content)

    async def _in_turn(self, job: Callable[[], Coroutine[Any, Any, Answer]]) -> Answer:
        async def whole() -> Answer:
            async with self._turn:
                return await job()

        # A write goes on when whoever asked for it has left, for memory and the disk must not part.
        task = asyncio.ensure_future(whole())
        task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return await asyncio.shield(task)

    async def _transact(self, work: Callable[[Transaction], Answer], owned: Collection[str]) -> Answer:
        before, changed = self._file.sqlite.total_changes, set[str]()
        try:
            answer = self._file.transact(work, changed)
        except FAILURES as error:
            log.error("The database failed: %s", cause_of(error))
            raise StoreError(CANNOT_SAVE) from error
        if self._file.sqlite.total_changes != before:
            await self._save_or_refuse()
        if changed:
            self.on_change(changed, owned)
        return answer

    async def _save_or_refuse(self, earlier: bytes | None = None) -> None:
        if fault := await self._save(earlier):
            raise StoreError(FULL if fault == "full" else REFUSED)

    async def _save(self, earlier: bytes | None = None) -> str:
        new, earlier = self._file.sqlite.serialize(), self._damaged or earlier
        fault = await self.disk.write(Change(_differing(self._stored, new), len(new), earlier))
        if fault == "emptied":
            # The browser has cleared its storage under us, and memory has the only copy.
            self._stored = b""
            fault = await self.disk.write(Change(_differing(b"", new), len(new), earlier))
        if fault:
            self._load(self._agreed)
        else:
            self._stored = self._agreed = new
            self._damaged = None
        return fault


def _differing(old: bytes, new: bytes) -> dict[int, bytes]:
    """Always with the first block, so that a probe, which leaves nothing behind, does try the disk."""
    view, last = memoryview(new), min(len(old), len(new)) - BLOCK_BYTES
    return {
        at: new[at : at + BLOCK_BYTES]
        for at in range(0, len(new), BLOCK_BYTES)
        if not (0 < at <= last and old.startswith(view[at : at + BLOCK_BYTES], at))
    }
