"""The server's database. Its transactions take turns, and on PostgreSQL steps are stored beside them."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from random import SystemRandom
from time import time
from typing import Any, TypeAlias, TypeVar, cast

from sqlalchemy import Connection

from stolek.hosts.server import locks, notifications
from stolek.hosts.server.batching import Batcher
from stolek.hosts.server.database_thread import DatabaseThread, Refusals, RowLocked
from stolek.hosts.server.owner_thread import OwnerThread
from stolek.hosts.server.readers import Readers
from stolek.storage import files
from stolek.storage.engine import FAILURES, file_of, is_shared, new_engine, opening, url_of
from stolek.storage.transaction import Transaction
from stolek.table.errors import StoreError

Answer = TypeVar("Answer")
BatchWork: TypeAlias = Callable[[Transaction, list[Any]], None]
Survey: TypeAlias = tuple[Callable[..., Any], tuple[Hashable, ...]]

#: While a backup keeps a deleted name in SQLite's log, emptying that is tried again this often.
EMPTYING_SECONDS = 1
#: A table's write that has met a locked row is tried again after this time.
LOCKED_SECONDS = 0.05


class NotSurveyed(Exception):
    def __init__(self, survey: Survey) -> None:
        self.survey = survey


@dataclass
class _BriefTransaction(Transaction):
    """Others wait for it, so it leaves its surveys to the readers."""

    _: KW_ONLY
    thread: DatabaseThread
    surveyed: Mapping[Survey, object]

    def give_way(self) -> None:
        self.thread.give_way()

    def survey(self, query: Callable[..., Answer], *arguments: Hashable) -> Answer:
        if (query, arguments) not in self.surveyed:
            raise NotSurveyed((query, arguments))
        return cast("Answer", self.surveyed[query, arguments])


class ServerDatabase:
    def __init__(self, address: str | None) -> None:
        url = url_of(address)
        engine, self._refusals = new_engine(url), Refusals()
        self.thread = OwnerThread(engine, self._refusals)
        #: Where transactions take their turns. SQLite has only one writer.
        self.turns = DatabaseThread("turns", engine, self._refusals) if is_shared(engine) else self.thread
        #: A database in memory can have only one connection.
        self.readers = Readers(url) if file_of(url) or url.drivername != "sqlite" else None
        self._chance = SystemRandom()
        self._batchers: dict[BatchWork, Batcher[tuple[Any, str]]] = {}
        self._emptying: asyncio.Task[None] | None = None
        self._lock = None
        try:
            with opening(url):
                if file := file_of(url):
                    files.create_privately(file)
                    self._lock = files.lock_file(file)
                self.thread.now(self.thread.open)
                if file:
                    files.make_private(file)
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        if self._emptying:
            self._emptying.cancel()
        if self.readers:
            self.readers.close()
        for thread in dict.fromkeys([self.turns, self.thread]):
            thread.close()
        if self._lock:
            self._lock.close()

    async def transact(self, work: Callable[[Transaction], Answer], owned: Collection[str] = ()) -> Answer:
        surveyed: dict[Survey, object] = {}
        while True:
            try:
                return await _until_unlocked(self.turns.later, partial(self._in_turn, work, owned, surveyed))
            except NotSurveyed as wanted:
                survey = wanted.survey
            surveyed[survey] = await self._survey(*survey)

    async def _survey(self, query: Callable[..., Answer], arguments: Sequence[Hashable]) -> Answer:
        return await self.read(lambda tx: query(tx, *arguments))

    async def read(self, work: Callable[[Transaction], Answer]) -> Answer:
        def whole(db: Connection) -> Answer:
            return work(Transaction(db, time(), self._chance))

        if self.readers is None:
            return await self.thread.later(partial(self.thread.transact, whole))
        try:
            return await self.readers.read(whole)
        except FAILURES as error:
            raise self._refusals.of(error) from error

    async def append(self, work: BatchWork, item: Any, owned: str) -> None:
        if work not in self._batchers:
            self._batchers[work] = Batcher(
                lambda batch: self.thread.later(partial(self._write, work, batch), urgent=True)
            )
        await _until_unlocked(self._batchers[work].add, (item, owned))

    async def erase_traces(self) -> None:
        await self.thread.later(self.thread.erase_traces)
        if self._emptying:
            self._emptying.cancel()
        self._emptying = asyncio.create_task(self._keep_emptying_log())

    async def _keep_emptying_log(self) -> None:
        while True:
            if await self.thread.later(self.thread.empty_log):
                return
            await asyncio.sleep(EMPTYING_SECONDS)

    # For servers that share a database

    async def claim(self, table_id: str) -> tuple[int | None, int]:
        return await self.thread.later(partial(self.thread.claim, table_id))

    def release(self, table_id: str) -> None:
        """If this fails, the table stays ours, and is loaded again when someone comes."""
        released = self.thread.later(partial(self.thread.release, table_id))
        released.add_done_callback(lambda done: done.cancelled() or done.exception())

    async def check(self) -> None:
        """Finds out whether the tables have been lost, and keeps their connection in use."""
        await self.thread.later(partial(self.thread.transact, lambda _db: None))

    async def send(self, letters: Mapping[int, bytes]) -> None:
        """To other servers. If that fails, all lines end, for none may go on with a letter missing."""

        def job() -> None:
            try:
                self.thread.transact(partial(notifications.send, letters=letters))
            except StoreError:
                self.thread.start_afresh()

        await self.thread.later(job, urgent=True)

    async def alive(self, servers: Collection[int]) -> set[int]:
        return await self.transact(lambda tx: notifications.alive(tx.db, servers))

    # On the threads

    def _in_turn(
        self, work: Callable[[Transaction], Answer], owned: Collection[str], surveyed: Mapping[Survey, object]
    ) -> Answer:
        thread = self.thread if owned else self.turns
        job = partial(self._transact, thread, work, owned, surveyed)
        return job() if thread is self.turns else thread.now(job)

    def _transact(
        self,
        thread: DatabaseThread,
        work: Callable[[Transaction], Answer],
        owned: Collection[str],
        surveyed: Mapping[Survey, object],
    ) -> Answer:
        changed: set[str] = set()

        def whole(db: Connection) -> Answer:
            locks.check(db, owned)
            answer = work(
                _BriefTransaction(db, time(), self._chance, changed, thread=thread, surveyed=surveyed)
            )
            if changed and is_shared(db):
                notifications.announce(db, self.thread.signature, changed)
            return answer

        answer = thread.transact(whole)
        if changed:
            thread.tell(self.thread.on_change, changed, owned)
        return answer

    def _write(self, work: BatchWork, batch: list[tuple[Any, str]]) -> list[Exception | None]:
        items, owned = zip(*batch, strict=True)
        try:
            self._transact(self.thread, lambda tx: work(tx, list(items)), owned, {})
        except Exception as error:
            # One table's trouble must not be the others'.
            half = len(batch) // 2
            return self._write(work, batch[:half]) + self._write(work, batch[half:]) if half else [error]
        return [None] * len(batch)


async def _until_unlocked(attempt: Callable[[Any], Awaitable[Answer]], argument: object) -> Answer:
    while True:
        try:
            return await attempt(argument)
        except RowLocked:
            await asyncio.sleep(LOCKED_SECONDS)
