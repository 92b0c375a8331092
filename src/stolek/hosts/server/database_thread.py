"""One thread with one connection that writes, and one transaction at a time. Only its jobs may use it."""

import logging
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import TypeVar

from sqlalchemy import Connection, Engine, select

from stolek.hosts.server.job_thread import JobThread
from stolek.storage import schema
from stolek.storage.driver import Prepared
from stolek.storage.engine import FAILURES, cause_of, is_shared
from stolek.table.errors import CANNOT_SAVE, DISK_FULL, StoreError

Answer = TypeVar("Answer")

#: After a failed attempt to connect, work is refused for this long without another.
RECONNECT_SECONDS = 0.5
#: The same failure is logged once in this time.
QUIET_SECONDS = 60

_GENERATION = Prepared(select(schema.generation))

log = logging.getLogger(__name__)


class RowLocked(StoreError):
    """A transaction has given up waiting for another."""


class Refusals:
    """Turns the database's failures into what players are told, and logs them."""

    def __init__(self) -> None:
        self._logged = ("", 0.0)

    def of(self, error: Exception) -> StoreError:
        driver = getattr(error, "orig", error)
        code = getattr(driver, "sqlite_errorname", None) or getattr(driver, "sqlstate", None)
        if code == "55P03":
            return RowLocked(CANNOT_SAVE)
        cause, (logged, logged_at) = cause_of(error), self._logged
        if cause != logged or monotonic() > logged_at + QUIET_SECONDS:
            self._logged = (cause, monotonic())
            log.error("The database failed: %s", cause)
        return StoreError(DISK_FULL if code in ("SQLITE_FULL", "53100") else CANNOT_SAVE)


class DatabaseThread(JobThread):
    #: On PostgreSQL, a server that freezes or vanishes loses its locks after this time.
    SESSION = "SET idle_in_transaction_session_timeout = '15s'"

    def __init__(self, name: str, engine: Engine, refusals: Refusals) -> None:
        super().__init__(name)
        self._engine, self._refusals = engine, refusals
        self._db: Connection | None = None
        self._retry_at = 0.0

    def close(self) -> None:
        self._thread.submit(self._disconnect)
        super().close()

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
            raise self._refusals.of(error) from error
        return answer

    def give_way(self) -> None:
        """From within a transaction. If urgent jobs wait, it is committed, and another begins after them."""
        if self._urgent and self._db:
            generation = self._db.info["generation"]
            self._db.commit()
            for _job in range(len(self._urgent)):
                self._do_next()
            if self._begin().info["generation"] != generation:
                raise StoreError(CANNOT_SAVE)

    def start_afresh(self) -> None:
        if is_shared(self._engine):
            self._disconnect()

    def _begin(self) -> Connection:
        if self._db and is_shared(self._db):
            try:
                if self._is_sound(self._db):
                    return self._db
            except FAILURES as error:
                self._refusals.of(error)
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

    def _is_sound(self, db: Connection) -> bool:
        return not self._was_restored(db)

    def _was_restored(self, db: Connection) -> bool:
        generation = _GENERATION.rows(db, {})
        known, db.info["generation"] = db.info.get("generation", generation), generation
        return bool(known != generation)

    def _connect(self) -> Connection:
        db = self._engine.connect()
        if is_shared(db):
            try:
                self._begin_session(db)
            except FAILURES:
                db.close()
                raise
        return db

    def _begin_session(self, db: Connection) -> None:
        with db.begin():
            db.exec_driver_sql(self.SESSION)

    def _disconnect(self) -> None:
        if self._db:
            with suppress(*FAILURES):
                self._db.close()
        self._db = None
