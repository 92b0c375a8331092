"""Laying, loading, changing and deleting a stored table."""

from collections import Counter
from time import time
from typing import NamedTuple

from msgspec import ValidationError, convert, to_builtins
from msgspec.structs import replace
from sqlalchemy import Connection, RowMapping, delete, func, insert, select, update

from stolek.core.errors import InvalidSetup
from stolek.core.moment import Moment
from stolek.core.text import _
from stolek.tables.limits import CODE_SECONDS, MOST_TABLES, MOST_UNFINISHED
from stolek.tables.setup import Device, Setup, new_code
from stolek.tables.store import guests, locks, steps
from stolek.tables.store.errors import DAMAGED, NOT_FOUND, Damaged, NotFound
from stolek.tables.store.schema import passes, seats, tables

#: `opened_at` is not written again within this time, so that opening a table seldom needs the disk.
OPENED_SECONDS = 3600


class Saved(NamedTuple):
    setup: Setup
    steps: list[str]
    #: The ids of the requests that made these steps.
    requests: set[str]
    clock: list[float] | None
    tally: Counter[str] | None = None


def create(db: Connection, setup: Setup, now: Moment, after: str | None = None) -> Setup:
    """Add a table and its steps. It takes the guests and the code of the table that it comes `after`."""
    _check_room(db, setup.host)
    if after:
        locks.check(db, after)
        db.execute(update(tables).filter_by(id=after).values(code=None, rematch=setup.id))
    setup = replace(setup, code=_unused_code(db, setup.code))
    row = {name: value for name, value in to_builtins(setup).items() if name != "seats"}
    times = dict.fromkeys(("created_at", "played_at", "opened_at"), time())
    db.execute(insert(tables), {**row, **times, "finished": now.over})
    _insert_seats(db, setup)
    if after:
        guests.carry_over(db, after, setup.id)
    guests.admit(db, setup.id, setup.host)
    if now.count:
        steps.write(db, [steps.Taken(setup.id, now.history()[1:])])
    if setup.settings.imported:
        db.execute(update(tables).filter_by(id=setup.id).values(finished=True))
    return setup


def read(db: Connection, table_id: str) -> Setup:
    row = db.execute(select(tables).filter_by(id=table_id)).mappings().first()
    if row is None:
        raise NotFound(NOT_FOUND)
    sitting = db.execute(select(seats).filter_by(table_id=table_id).order_by(seats.c.number)).mappings()
    try:
        return convert({**plain(row), "seats": list(map(plain, sitting))}, Setup)
    except ValidationError as error:
        raise Damaged(DAMAGED) from error


def load(db: Connection, table_id: str) -> Saved:
    setup = read(db, table_id)
    row = db.execute(select(tables.c.clock, tables.c.opened_at).filter_by(id=table_id)).one()
    try:
        clock, opened_at = convert(tuple(row), tuple[list[float] | None, float])
    except ValidationError as error:
        raise Damaged(DAMAGED) from error
    if opened_at < time() - OPENED_SECONDS:
        db.execute(update(tables).filter_by(id=table_id).values(opened_at=time()))
    return Saved(setup, *steps.read(db, table_id), clock)


def save(db: Connection, setup: Setup) -> None:
    locks.check(db, setup.id)
    db.execute(update(tables).filter_by(id=setup.id).values(settings=to_builtins(setup.settings)))
    db.execute(delete(seats).filter_by(table_id=setup.id))
    _insert_seats(db, setup)


def rewind(db: Connection, setup: Setup, count: int) -> None:
    """Keep only the first `count` steps."""
    save(db, setup)
    steps.keep_first(db, setup.id, count)
    unfinished = {"rewinds": setup.rewinds, "finished": False, "ranks": None}
    db.execute(update(tables).filter_by(id=setup.id).values(unfinished))


def turn_out(db: Connection, setup: Setup, devices: frozenset[Device] | None) -> Setup:
    """Shut out these devices, or all that only watch, and void the codes with which they could return."""
    save(db, setup)
    guests.turn_out(db, setup, devices)
    db.execute(delete(passes).filter_by(table_id=setup.id))
    setup = replace(setup, code=setup.code and _unused_code(db))
    db.execute(update(tables).filter_by(id=setup.id).values(code=setup.code))
    return setup


def remove(db: Connection, table_id: str) -> None:
    db.execute(delete(tables).filter_by(id=table_id))
    db.execute(update(tables).filter_by(rematch=table_id).values(rematch=None))


def find(db: Connection, code: str) -> str | None:
    since = time() - CODE_SECONDS
    in_use = (tables.c.played_at > since) | (tables.c.opened_at > since)
    table_id: str | None = db.scalar(select(tables.c.id).filter_by(code=code).where(in_use))
    return table_id


def host_of(db: Connection, table_id: str) -> Device | None:
    host: Device | None = db.scalar(select(tables.c.host).filter_by(id=table_id))
    return host


def table_after(db: Connection, table_id: str) -> str | None:
    rematch: str | None = db.scalar(select(tables.c.rematch).filter_by(id=table_id))
    return rematch


def plain(row: RowMapping) -> dict[str, object]:
    return {str(column): value for column, value in row.items()}


def _check_room(db: Connection, host: Device) -> None:
    counts = select(func.count(), func.count().filter(~tables.c.finished)).where(tables.c.host == host)
    laid, unfinished = db.execute(counts).one()
    if unfinished >= MOST_UNFINISHED:
        raise InvalidSetup(_("You have {n} unfinished games. Finish or delete some first.", n=unfinished))
    if laid >= MOST_TABLES:
        raise InvalidSetup(_("You have {n} saved games. Delete some first.", n=laid))


def _unused_code(db: Connection, code: str | None = None) -> str:
    while code is None or db.scalar(select(tables.c.id).filter_by(code=code)):
        code = new_code()
    return code


def _insert_seats(db: Connection, setup: Setup) -> None:
    rows = [{"table_id": setup.id, "number": n, **to_builtins(seat)} for n, seat in enumerate(setup.seats)]
    db.execute(insert(seats), rows)
