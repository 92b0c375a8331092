"""What a family's pages list. A damaged table is left out."""

from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from msgspec import Struct
from sqlalchemy import ColumnElement, Select, delete, exists, func, select

from stolek.core.options import Plain
from stolek.people.person import Person
from stolek.storage import evenings, people, schema, seats
from stolek.storage.schema import devices, guests, hidden, members, results, tables
from stolek.storage.transaction import Transaction, checked
from stolek.table.errors import Damaged
from stolek.table.limits import MOST_TOURNAMENTS
from stolek.table.model.seat import Seat
from stolek.table.model.setup import Settings

#: For this long after its last game, the home page offers to go on with an evening.
EVENING_SECONDS = 3 * 3600
#: How many of a device's last evenings say who its people are.
RECALLED_EVENINGS = 10
#: The home page forgets an unfinished tournament that nobody has opened for this long.
RUNNING_SECONDS = 30 * 24 * 3600

_IS_FRIENDLY = ~exists().where(schema.pairings.c.table_id == tables.c.id)


class Listed(NamedTuple):
    id: str
    game: str
    seats: tuple[Seat, ...]
    played_at: float
    winners: list[int]


class ListedTournament(Struct):
    id: str
    title: str
    game: str
    finished: bool
    played_at: float


def listed_for(family: str) -> list[ColumnElement[bool]]:
    return [tables.c.evening.in_(evenings.open_to(family)), tables.c.id.not_in(_hidden_by(family))]


def unite(tx: Transaction, one: str, other: str) -> None:
    """Two families are about to become one, which keeps all that either has listed."""
    is_open = (
        select(tables.c.id).join(schema.evenings).where(tables.c.id == hidden.c.table_id, evenings.IS_OPEN)
    )
    for hiding, listing in ((one, other), (other, one)):
        own = hidden.c.device.in_(select(devices.c.id).filter_by(family=hiding))
        is_listed = is_open.exists(), hidden.c.table_id.not_in(_hidden_by(listing).correlate(None))
        tx.db.execute(delete(hidden).where(own, *is_listed), {"family": listing})


def games(tx: Transaction, family: str, finished: bool, limit: int, skip: int = 0) -> list[Listed]:
    """The one played last comes first. A tournament's unfinished games are reached through its page."""
    found = _newest_first(family).filter_by(finished=finished)
    return _listed(tx, (found if finished else found.where(_IS_FRIENDLY)).limit(limit).offset(skip))


def tournaments(tx: Transaction, family: str, running: bool = False) -> list[ListedTournament]:
    """Those that a family organises or has been let into. The one played last comes first."""
    table = schema.tournaments
    found = select(table).where(table.c.id.in_(evenings.open_to(family))).order_by(table.c.played_at.desc())
    if running:
        found = found.where(~table.c.finished, table.c.opened_at > tx.date - RUNNING_SECONDS)
    listed = []
    for row in tx.rows(found.limit(MOST_TOURNAMENTS)):
        with suppress(Damaged):
            game = checked(row["terms"], dict[str, object]).get("game")
            listed.append(checked(row | {"game": game}, ListedTournament))
    return listed


def games_by_family(tx: Transaction) -> dict[str, int]:
    """How many each family lists. Those with none are left out, and the one with most comes first."""
    counted = select(func.count()).select_from(tables)
    counts = {
        family: tx.db.execute(counted.where(*listed_for(family))).scalar_one()
        for family in tx.db.scalars(select(schema.families.c.id)).all()
    }
    return {family: counts[family] for family in sorted(counts, key=lambda it: -counts[it]) if counts[family]}


def resting_evening(tx: Transaction, family: str) -> Listed | None:
    """The family's last game, if it has just ended, and they can go on from it with other devices."""
    for row in tx.rows(_newest_first(family).where(_IS_FRIENDLY).limit(1)):
        with suppress(Damaged):
            if row["finished"] and checked(row["played_at"], float) > tx.date - EVENING_SECONDS:
                evening, _roster = evenings.read(tx, row["evening"])
                if len(evening.guests) > 1 and evening.members and family in evening.playing_families:
                    return next(iter(_listed(tx, select(tables).filter_by(id=row["id"]))), None)
    return None


def people_of_device(tx: Transaction, device: str) -> list[Person]:
    """Those for whom it has lately acted, in any family. The last comes first."""
    visited = (
        select(tables.c.evening)
        .join(guests, guests.c.evening == tables.c.evening)
        .where(guests.c.device == device)
    )
    latest = visited.group_by(tables.c.evening).order_by(func.max(tables.c.played_at).desc())
    found: dict[str, Person] = {}
    for evening in tx.db.scalars(latest.limit(RECALLED_EVENINGS)).all():
        with suppress(Damaged):
            rows = tx.rows(select(members).filter_by(evening=evening))
            own = [row["person"] for row in rows if device in checked(row["devices"], list[str])]
            found |= people.by_id(tx, people.not_deleted(own))
    return list(found.values())


def _hidden_by(family: str) -> Select[str]:
    return select(hidden.c.table_id).join(devices).where(devices.c.family == family)


def _newest_first(family: str) -> Select[object]:
    return select(tables).where(*listed_for(family)).order_by(tables.c.played_at.desc())


def _listed(tx: Transaction, query: Select[object]) -> list[Listed]:
    found, roster = [], cache(partial(people.Roster, tx))
    for row in tx.rows(query):
        with suppress(Damaged):
            (evening,) = tx.rows_of(schema.evenings, id=row["evening"])
            checked([row["options"], row["settings"]], tuple[dict[str, Plain], Settings])
            won = tx.db.scalars(select(results.c.seat).filter_by(table_id=row["id"], won=True)).all()
            played_at = checked(row["played_at"], float)
            found.append(
                Listed(
                    row["id"],
                    row["game"],
                    seats.read(tx, row["id"], roster(evening["family"])),
                    played_at,
                    list(won),
                )
            )
    return found
