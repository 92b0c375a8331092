"""Lists of a family's tables, and who has won at them. A damaged table is left out."""

from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from msgspec import ValidationError, convert
from sqlalchemy import ColumnElement, Connection, select

from stolek.tables.setup import Device, Seat, Settings, Setup, winners
from stolek.tables.store import guests, setups
from stolek.tables.store.errors import Damaged, NotFound
from stolek.tables.store.families import kin_of
from stolek.tables.store.schema import seats, tables


class Listed(NamedTuple):
    setup: Setup
    played_at: float
    ranks: list[int] | None


def listed(db: Connection, device: Device, finished: bool, limit: int, skip: int = 0) -> list[Listed]:
    """The one played last comes first."""
    own = select(tables.c.id, tables.c.played_at, tables.c.ranks).where(_of_family(db, device))
    latest = own.filter_by(finished=finished).order_by(tables.c.played_at.desc()).limit(limit).offset(skip)
    found = []
    for table_id, *rest in db.execute(latest).all():
        with suppress(Damaged, NotFound, ValidationError):
            found.append(Listed(setups.read(db, table_id), *convert(rest, tuple[float, list[int] | None])))
    return found


def wins(db: Connection, device: Device) -> list[tuple[str, Seat]]:
    """The game and the seat of every win at a family's tables."""
    return _wins(db, _of_family(db, device))


def tally(db: Connection, setup: Setup) -> Counter[str] | None:
    """By face: the games won earlier in a table's evening."""
    if setup.evening == setup.id:
        return None
    began = select(tables.c.created_at).filter_by(id=setup.id).scalar_subquery()
    earlier = (tables.c.evening == setup.evening) & (tables.c.created_at < began)
    return Counter(seat.face for _game, seat in _wins(db, earlier))


def _of_family(db: Connection, device: Device) -> ColumnElement[bool]:
    return tables.c.id.in_(guests.tables_of(kin_of(db, device)))


def _wins(db: Connection, where: ColumnElement[bool]) -> list[tuple[str, Seat]]:
    played = select(tables.c.game, tables.c.ranks, tables.c.settings, seats).join(seats).where(where)
    won = []
    for row in db.execute(played).mappings():
        with suppress(ValidationError):
            ranks, settings = convert(row["ranks"] or [], list[int]), convert(row["settings"], Settings)
            if row["number"] in winners(ranks) and not settings.imported:
                won.append((row["game"], convert(setups.plain(row), Seat)))
    return won
