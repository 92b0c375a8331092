"""Saving tables and their steps. Every method is one transaction, durable when it returns."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Collection, Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from time import time
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from msgspec import convert, to_builtins
from msgspec.structs import replace
from sqlalchemy import ColumnElement, Connection, RowMapping, Select, delete, insert, literal, select, update
from sqlalchemy.exc import SQLAlchemyError

from stolek.core.moment import Moment
from stolek.core.text import _
from stolek.tables import families
from stolek.tables.database import StoreError, open_database
from stolek.tables.schema import guests, seats, steps, tables
from stolek.tables.setup import Device, Seat, Setup, new_code, winners

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

log = logging.getLogger(__name__)


class Saved(NamedTuple):
    setup: Setup
    steps: list[str]
    #: The ids of the requests that made these steps.
    requests: set[str]
    clock: list[float] | None
    tally: Counter[str] | None


class Listed(NamedTuple):
    setup: Setup
    played_at: float
    ranks: list[int] | None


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
    """Add a table and its steps. It takes the guests and the code of the table that it comes `after`."""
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


def _save(db: Connection, setup: Setup) -> None:
    db.execute(update(tables).filter_by(id=setup.id).values(settings=to_builtins(setup.settings)))
    _save_seats(db, setup)


def _delete(db: Connection, table_id: str) -> None:
    db.execute(delete(tables).filter_by(id=table_id))
    db.execute(update(tables).filter_by(rematch=table_id).values(rematch=None))


def _dismiss(db: Connection, table_id: str, kin: Collection[Device]) -> None:
    db.execute(delete(guests).where(guests.c.table_id == table_id, guests.c.device.in_(kin)))


def _admit(db: Connection, table_id: str, device: Device) -> None:
    if db.execute(select(guests).filter_by(table_id=table_id, device=device)).first() is None:
        db.execute(insert(guests).values(table_id=table_id, device=device))


def _is_guest(db: Connection, table_id: str, device: Device) -> bool:
    """A table that one of a family's devices may open, all of them may."""
    return db.execute(_tables_of(db, device).filter_by(table_id=table_id)).first() is not None


def _tables_of(db: Connection, device: Device) -> Select[str]:
    return select(guests.c.table_id).where(guests.c.device.in_(families.kin_of(db, device)))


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
    setup = _setup(db, table_id)
    return Saved(setup, [row.step for row in rows], requests, clock, _tally(db, setup))


def _listed(db: Connection, device: Device, finished: bool, limit: int, skip: int = 0) -> list[Listed]:
    """A family's tables, the one played last first."""
    own = select(tables.c.id, tables.c.played_at, tables.c.ranks).where(
        tables.c.id.in_(_tables_of(db, device))
    )
    latest = own.filter_by(finished=finished).order_by(tables.c.played_at.desc()).limit(limit).offset(skip)
    return [Listed(_setup(db, row.id), row.played_at, row.ranks) for row in db.execute(latest).all()]


def _winners(db: Connection, device: Device) -> list[tuple[str, Seat]]:
    """The game and the seat of every win at a family's tables."""
    return _wins(db, tables.c.id.in_(_tables_of(db, device)))


def _tally(db: Connection, setup: Setup) -> Counter[str] | None:
    if setup.evening == setup.id:
        return None
    began = select(tables.c.created_at).filter_by(id=setup.id).scalar_subquery()
    earlier = (tables.c.evening == setup.evening) & (tables.c.created_at < began)
    return Counter(seat.face for _game, seat in _wins(db, earlier))


def _wins(db: Connection, where: ColumnElement[bool]) -> list[tuple[str, Seat]]:
    rows = db.execute(
        select(tables.c.game, tables.c.ranks, tables.c.settings, seats).join(seats).where(where)
    )
    return [
        (row["game"], convert(_plain(row), Seat))
        for row in rows.mappings()
        if row["number"] in winners(row["ranks"] or ()) and not row["settings"].get("imported")
    ]


def _append(
    db: Connection, table_id: str, moments: Sequence[Moment], request: str | None, clock: list[float] | None
) -> None:
    rows = [
        {"table_id": table_id, "number": now.count, "step": now.step, "request": request} for now in moments
    ]
    db.execute(insert(steps), rows)
    db.execute(
        update(tables)
        .filter_by(id=table_id)
        .values(played_at=time(), finished=moments[-1].over, ranks=moments[-1].ranks, clock=clock)
    )


def _rewind(db: Connection, setup: Setup, count: int) -> None:
    """Keep only the first `count` steps."""
    db.execute(delete(steps).where(steps.c.table_id == setup.id, steps.c.number > count))
    db.execute(
        update(tables).filter_by(id=setup.id).values(rewinds=setup.rewinds, finished=False, ranks=None)
    )
    _save(db, setup)


class Store:
    def __init__(self, address: str | None) -> None:
        self.engine = open_database(address)
        self.thread = ThreadPoolExecutor(1, "store")

    def close(self) -> None:
        self.thread.shutdown()
        self.engine.dispose()

    ping = _transaction(_ping)
    create = _transaction(_create)
    save = _transaction(_save)
    admit = _transaction(_admit)
    is_guest = _transaction(_is_guest)
    find = _transaction(_find)
    setup = _transaction(_setup)
    load = _transaction(_load)
    listed = _transaction(_listed)
    winners = _transaction(_winners)
    delete = _transaction(_delete)
    dismiss = _transaction(_dismiss)
    append = _transaction(_append)
    rewind = _transaction(_rewind)
    kin = _transaction(families.kin_of)
    family = _transaction(families.family_of)
    memory = _transaction(families.memory_of)
    remember = _transaction(families.remember)
    is_key = _transaction(families.is_key)
    join_family = _transaction(families.join)
    change_key = _transaction(families.change_key)
