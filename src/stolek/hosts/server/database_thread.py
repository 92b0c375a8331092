"""All of a server's work with its database: one thread, one connection, one transaction at a time."""

import asyncio
import logging
import sqlite3
from collections import deque
from collections.abc import Callable, Collection
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from time import monotonic
from typing import Any, TypeAlias, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from stolek.hosts.server import locks
from stolek.hosts.server.notifications import Listener, Receiver
from stolek.storage import traces
from stolek.storage.engine import cause_of, is_shared, migrate
from stolek.table.errors import CANNOT_SAVE, DISK_FULL, StoreError

Answer = TypeVar("Answer")
Waiting: TypeAlias = deque[tuple[Callable[[], Any], Future[Any]]]

FAILURES = (SQLAlchemyError, sqlite3.Error)
#: After a failed attempt to connect, work is refused for this long without another.
RECONNECT_SECONDS = 0.5
#: The same failure is logged once in this time.
QUIET_SECONDS = 60
#: A server that freezes or vanishes loses its tables to the others after this time.
SESSION = "SET idle_session_timeout = '15s'; SET idle_in_transaction_session_timeout = '15s'"

log = logging.getLogger(__name__)


class DatabaseThread:
    def __init__(self, engine: Engine) -> None:
        #: Counts how often every table was lost, with the connection or to a restored backup.
        self.term = 0
        #: All three are called in the event loop.
        self.on_lost: Callable[[], None] = lambda: None
        self.on_mail: Receiver = lambda _sender, _letter: None
        #: With the ids of the evenings and families that have changed, and of the tables that did it.
        self.on_change: Callable[[Collection[str], Collection[str]], None] = lambda _changed, _by: None
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, "store")
        self._urgent: Waiting = deque()
        self._others: Waiting = deque()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._db: Connection | None = None
        self._listener: Listener | None = None
        self._retry_at = 0.0
        self._logged = ("", 0.0)

    def open(self) -> None:
        def prepare() -> None:
            self._db = self._connect()
            migrate(self._db)

        self._thread.submit(prepare).result()

    def close(self) -> None:
        self._loop = None
        self._thread.submit(self._disconnect)
        self._thread.shutdown()

    def later(self, job: Callable[[], Answer], urgent: bool = False) -> "asyncio.Future[Answer]":
        """Run a job on the thread, after the earlier ones; an `urgent` one, before all that are not.

        Only such a job may call the methods below.
        """
        self._loop, answer = asyncio.get_running_loop(), Future[Answer]()
        (self._urgent if urgent else self._others).append((job, answer))
        self._thread.submit(self._do_next)
        return asyncio.wrap_future(answer, loop=self._loop)

    def transact(self, work: Callable[[Connection], Answer]) -> Answer:
        """Durable when it returns."""
        try:
            db = self._begin()
            try:
                answer = work(db)
                db.commit()
            except BaseException:
                db.rollback()
                raise
        except FAILURES as error:
            if self._db and self._db.invalidated:
                self.start_afresh()
            raise self.refusal(error) from error
        return answer

    def erase_traces(self) -> None:
        if self._db:
            traces.erase(self._db)

    def empty_log(self) -> bool:
        return not self._db or traces.empty_log(self._db)

    def tell(self, callback: Callable[..., None], *arguments: object) -> None:
        if loop := self._loop:
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(callback, *arguments)

    def start_afresh(self) -> None:
        """Give up every table, for what is in memory may no longer be what is stored."""
        if is_shared(self._engine):
            self._disconnect()
        elif self._db:
            locks.held(self._db).clear()
        self.term += 1
        self.tell(self.on_lost)

    def _do_next(self) -> None:
        job, answer = (self._urgent or self._others).popleft()
        if answer.set_running_or_notify_cancel():
            try:
                answer.set_result(job())
            except BaseException as error:
                answer.set_exception(error)

    def _begin(self) -> Connection:
        if self._db and is_shared(self._db):
            try:
                if self._listener and self._listener.is_alive() and not self._was_restored(self._db):
                    return self._db
            except FAILURES as error:
                self.refusal(error)
            self.start_afresh()
        if self._db is None:
            if monotonic() < self._retry_at:
                raise StoreError(CANNOT_SAVE)
            try:
                self._db = self._connect()
            except FAILURES:
                self._retry_at = monotonic() + RECONNECT_SECONDS
                raise
        try:
            if self._was_restored(self._db):
                self.start_afresh()
        except FAILURES:
            self._db.rollback()
            raise
        return self._db

    def _was_restored(self, db: Connection) -> bool:
        generation = db.exec_driver_sql("SELECT number FROM generation").scalar()
        known, db.info["generation"] = db.info.get("generation", generation), generation
        return bool(known != generation)

    def _connect(self) -> Connection:
        db = self._engine.connect()
        if is_shared(db):
            try:
                with db.begin():
                    db.exec_driver_sql(SESSION)
                    address = db.exec_driver_sql("SELECT pg_backend_pid()").scalar_one()
                self._listener = Listener(
                    self._engine,
                    address,
                    lambda *mail: self.tell(self.on_mail, *mail),
                    lambda changed: self.tell(self.on_change, changed, ()),
                )
            except FAILURES:
                db.close()
                raise
        return db

    def _disconnect(self) -> None:
        if self._listener:
            self._listener.stop()
        if self._db:
            with suppress(*FAILURES):
                self._db.close()
        self._db = self._listener = None

    def refusal(self, error: Exception) -> StoreError:
        cause, (logged, logged_at) = cause_of(error), self._logged
        if cause != logged or monotonic() > logged_at + QUIET_SECONDS:
            self._logged = (cause, monotonic())
            log.error("The database failed: %s", cause)
        driver = getattr(error, "orig", error)
        code = getattr(driver, "sqlite_errorname", None) or getattr(driver, "sqlstate", None)
        return StoreError(DISK_FULL if code in ("SQLITE_FULL", "53100") else CANNOT_SAVE)
