"""A table's steps. Those that many tables take at the same time are made durable together."""

import asyncio
from collections.abc import Sequence
from functools import partial
from itertools import chain
from time import time
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, select, update

from stolek.core.moment import Moment
from stolek.tables.store import locks
from stolek.tables.store.clerk import Clerk
from stolek.tables.store.database import is_shared
from stolek.tables.store.errors import DAMAGED, Damaged
from stolek.tables.store.schema import steps, tables

#: A transaction costs as much for one step as for ten, so the next waits longer the more came for the last.
GATHER_SECONDS_EACH, MOST_GATHER_SECONDS = 0.003, 0.02
ROWS_AT_ONCE = 200

_INSERT = "INSERT INTO steps (table_id, number, step, request) VALUES "
_TOUCH = update(tables).where(tables.c.id.in_(bindparam("ids", expanding=True)))
_UPDATE = update(tables).where(tables.c.id == bindparam("table"))


class Taken(NamedTuple):
    table_id: str
    moments: Sequence[Moment]
    #: The id of the request that made them.
    request: str | None = None
    clock: list[float] | None = None


def write(db: Connection, batch: Sequence[Taken]) -> None:
    """In few statements, for after each the driver must wait for the interpreter's lock again."""
    rows = [(taken.table_id, now.count, now.step, taken.request) for taken in batch for now in taken.moments]
    blanks = "(%s, %s, %s, %s)" if is_shared(db) else "(?, ?, ?, ?)"
    for start in range(0, len(rows), ROWS_AT_ONCE):
        some = rows[start : start + ROWS_AT_ONCE]
        db.exec_driver_sql(_INSERT + ", ".join([blanks] * len(some)), tuple(chain.from_iterable(some)))
    db.execute(_TOUCH, {"ids": [taken.table_id for taken in batch], "played_at": time()})
    standings = [
        {"table": table_id, "finished": moments[-1].over, "ranks": moments[-1].ranks, "clock": clock}
        for table_id, moments, _request, clock in batch
        if clock or moments[-1].over
    ]
    if standings:
        db.execute(_UPDATE, standings)


def read(db: Connection, table_id: str) -> tuple[list[str], set[str]]:
    """The steps, and the ids of the requests that made them."""
    rows = db.execute(select(steps).filter_by(table_id=table_id).order_by(steps.c.number)).all()
    if [row.number for row in rows] != list(range(1, len(rows) + 1)):
        raise Damaged(DAMAGED)
    return [row.step for row in rows], {row.request for row in rows if row.request}


def keep_first(db: Connection, table_id: str, count: int) -> None:
    db.execute(delete(steps).where(steps.c.table_id == table_id, steps.c.number > count))


class GroupCommit:
    """While one batch is on its way to the disk, the next gathers."""

    def __init__(self, clerk: Clerk) -> None:
        self._clerk = clerk
        self._waiting: list[tuple[Taken, asyncio.Future[None]]] = []
        self._busy = False

    async def append(self, taken: Taken) -> None:
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((taken, stored))
        if not self._busy:
            self._flush()
        await stored

    def _flush(self) -> None:
        # A table that was closed meanwhile may already have been opened again, without these steps.
        batch = [(taken, stored) for taken, stored in self._waiting if not stored.cancelled()]
        self._waiting, self._busy = [], bool(batch)

        def answer(written: asyncio.Future[list[Exception | None]]) -> None:
            for (_taken, stored), failure in zip(batch, written.result(), strict=True):
                if not stored.cancelled():
                    stored.set_exception(failure) if failure else stored.set_result(None)
            loop.call_at(next_at, self._flush)

        loop = asyncio.get_running_loop()
        next_at = loop.time() + min(GATHER_SECONDS_EACH * len(batch), MOST_GATHER_SECONDS)
        if batch:
            job = partial(self._write, [taken for taken, _stored in batch])
            self._clerk.later(job).add_done_callback(answer)

    def _write(self, batch: list[Taken]) -> list[Exception | None]:
        def work(db: Connection) -> None:
            for taken in batch:
                locks.check(db, taken.table_id)
            write(db, batch)

        try:
            self._clerk.transact(work)
        except Exception as error:
            # One table's trouble must not be the others'.
            return [error] if len(batch) == 1 else [self._write([taken])[0] for taken in batch]
        return [None] * len(batch)
