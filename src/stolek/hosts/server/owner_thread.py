"""The thread whose connection owns a server's tables, stores their steps, and is the server's address."""

import secrets
from collections.abc import Callable, Collection
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection, Engine

from stolek.hosts.server import locks
from stolek.hosts.server.database_thread import DatabaseThread, Refusals
from stolek.hosts.server.notifications import Listener, Receiver
from stolek.storage import traces
from stolek.storage.engine import is_shared, migrate

Answer = TypeVar("Answer")


class OwnerThread(DatabaseThread):
    SESSION = f"SET idle_session_timeout = '15s'; {DatabaseThread.SESSION}"

    def __init__(self, engine: Engine, refusals: Refusals) -> None:
        super().__init__("store", engine, refusals)
        #: Counts how often every table was lost, with the connection or to a restored backup.
        self.term = 0
        #: By this the server knows the changes that it has announced itself.
        self.signature = secrets.token_hex(8)
        #: All three are called in the event loop.
        self.on_lost: Callable[[], None] = lambda: None
        self.on_mail: Receiver = lambda _sender, _letter: None
        #: With the ids of the evenings and families that have changed, and of the tables that did it.
        self.on_change: Callable[[Collection[str], Collection[str]], None] = lambda _changed, _by: None
        self._listener: Listener | None = None

    def open(self) -> None:
        self._db = self._connect()
        migrate(self._db)

    def claim(self, table_id: str) -> tuple[int | None, int]:
        """The other server that owns the table, or None if it is ours; and the term for which that holds."""
        return self._lock(partial(locks.claim, table_id=table_id)), self.term

    def release(self, table_id: str) -> None:
        self._lock(partial(locks.release, table_id=table_id))

    def erase_traces(self) -> None:
        if self._db:
            traces.erase(self._db)

    def empty_log(self) -> bool:
        return not self._db or traces.empty_log(self._db)

    def start_afresh(self) -> None:
        """Give up every table, for what is in memory may no longer be what is stored."""
        super().start_afresh()
        if self._db:
            locks.held(self._db).clear()
        self.term += 1
        self.tell(self.on_lost)

    def _lock(self, work: Callable[[Connection], Answer]) -> Answer:
        """Only a shared database has a part in it."""
        return work(self._db) if self._db and not is_shared(self._db) else self.transact(work)

    def _is_sound(self, db: Connection) -> bool:
        return self._listener is not None and self._listener.is_alive() and super()._is_sound(db)

    def _begin_session(self, db: Connection) -> None:
        super()._begin_session(db)
        with db.begin():
            address = db.exec_driver_sql("SELECT pg_backend_pid()").scalar_one()
        self._listener = Listener(
            self._engine,
            address,
            self.signature,
            lambda *mail: self.tell(self.on_mail, *mail),
            lambda changed: self.tell(self.on_change, changed, ()),
        )

    def _disconnect(self) -> None:
        if self._listener:
            self._listener.stop()
        self._listener = None
        super()._disconnect()
