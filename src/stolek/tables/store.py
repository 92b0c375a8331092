"""Saving tables and their steps. Every method is one transaction, durable when it returns."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from time import time
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from msgspec import convert, to_builtins
from msgspec.structs import replace
from sqlalchemy import Connection, RowMapping, delete, insert, literal, select, update
from sqlalchemy.exc import SQLAlchemyError

from stolek.core.moment import Moment
from stolek.core.text import _
from stolek.tables.database import StoreError, open_database
from stolek.tables.schema import guests, seats, steps, tables
from stolek.tables.setup import Device, Setup, new_code

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

log = logging.getLogger(__name__)


class Saved(NamedTuple):
    setup: Setup
    steps: list[str]
    #: The ids of the requests that made these steps.
    requests: set[str]
    clock: list[float] | None


def _transaction(
    work: Callable[Concatenate[Connection, Arguments], Answer],
) -> Callable[Concatenate["Store", Arguments], Coroutine[Any, Any, Answer]]:
    """Makes a function of a connection into a method that runs on the store's thread."""

    @wraps(work)
    async def method(store: "Store", /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer:
        def run() -> Answer:
            with store.engine.begin() as connection:
                return work(connection, *args, **kwargs)

        try:
            return await asyncio.get_running_loop().run_in_executor(store.thread, run)
        except SQLAlchemyError as error:
            log.error("The database failed: %s", getattr(error, "orig", None) or type(error).__name__)
            raise StoreError(_("The game cannot be saved just now. Try again in a moment.")) from error

    return method


def _ping(db: Connection) -> None:
    db.execute(select(tables.c.id).limit(1))


def _create(db: Connection, setup: Setup, now: Moment, after: str | None = None) -> Setup:
    """Add a table and its steps. A rematch takes the guests and the code of the table it is `after`."""
    if after:
        db.execute(update(tables).where(tables.c.id == after).values(code=None, rematch=setup.id))
    while setup.code is None or _find(db, setup.code):
        setup = replace(setup, code=new_code())
    row = {name: value for name, value in to_builtins(setup).items() if name != "seats"}
    db.execute(insert(tables).values(**row, finished=False, created_at=time(), played_at=time()))
    _save_seats(db, setup)
    if after:
        earlier = select(literal(setup.id), guests.c.device).where(guests.c.table_id == after)
        db.execute(insert(guests).from_select(["table_id", "device"], earlier))
    _admit(db, setup.id, setup.host)
    if now.count:
        _append(db, setup.id, now.history()[1:], None, None)
    if now.over or setup.settings.imported:
        db.execute(update(tables).filter_by(id=setup.id).values(finished=True))
    return setup


def _save_seats(db: Connection, setup: Setup) -> None:
    db.execute(delete(seats).where(seats.c.table_id == setup.id))
    rows = [{"table_id": setup.id, "number": n, **to_builtins(seat)} for n, seat in enumerate(setup.seats)]
    db.execute(insert(seats), rows)


def _admit(db: Connection, table_id: str, device: Device) -> None:
    if not _is_guest(db, table_id, device):
        db.execute(insert(guests).values(table_id=table_id, device=device))


def _is_guest(db: Connection, table_id: str, device: Device) -> bool:
    return db.execute(select(guests).filter_by(table_id=table_id, device=device)).first() is not None


def _find(db: Connection, code: str) -> str | None:
    table_id: str | None = db.scalar(select(tables.c.id).filter_by(code=code))
    return table_id


def _setup(db: Connection, table_id: str) -> Setup:
    row = db.execute(select(tables).filter_by(id=table_id)).mappings().one()
    sitting = db.execute(select(seats).filter_by(table_id=table_id).order_by(seats.c.number)).mappings()
    return convert({**_plain(row), "seats": list(map(_plain, sitting))}, Setup)


def _plain(row: RowMapping) -> dict[str, object]:
    return {str(column): value for column, value in row.items()}


def _load(db: Connection, table_id: str) -> Saved:
    rows = db.execute(select(steps).filter_by(table_id=table_id).order_by(steps.c.number)).all()
    requests = {row.request for row in rows if row.request}
    clock = db.scalar(select(tables.c.clock).filter_by(id=table_id))
    return Saved(_setup(db, table_id), [row.step for row in rows], requests, clock)


def _unfinished(db: Connection, device: Device, limit: int) -> list[tuple[Setup, float]]:
    """A device's tables to resume, with the time of their last step, the latest first."""
    own = select(tables.c.id, tables.c.played_at).join(guests).where(guests.c.device == device)
    latest = own.where(~tables.c.finished).order_by(tables.c.played_at.desc()).limit(limit)
    return [(_setup(db, table_id), played_at) for table_id, played_at in db.execute(latest).all()]


def _append(
    db: Connection, table_id: str, moments: Sequence[Moment], request: str | None, clock: list[float] | None
) -> None:
    rows = [
        {"table_id": table_id, "number": now.count, "step": now.step, "request": request} for now in moments
    ]
    db.execute(insert(steps), rows)
    db.execute(
        update(tables).filter_by(id=table_id).values(played_at=time(), finished=moments[-1].over, clock=clock)
    )


def _rewind(db: Connection, setup: Setup, count: int) -> None:
    """Keep only the first `count` steps."""
    db.execute(delete(steps).where(steps.c.table_id == setup.id, steps.c.number > count))
    db.execute(update(tables).filter_by(id=setup.id).values(rewinds=setup.rewinds, finished=False))


class Store:
    def __init__(self, address: str | None) -> None:
        self.engine = open_database(address)
        self.thread = ThreadPoolExecutor(1, "store")

    def close(self) -> None:
        self.thread.shutdown()
        self.engine.dispose()

    ping = _transaction(_ping)
    create = _transaction(_create)
    save_seats = _transaction(_save_seats)
    admit = _transaction(_admit)
    is_guest = _transaction(_is_guest)
    find = _transaction(_find)
    setup = _transaction(_setup)
    load = _transaction(_load)
    unfinished = _transaction(_unfinished)
    append = _transaction(_append)
    rewind = _transaction(_rewind)
