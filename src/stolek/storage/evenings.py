"""Evenings: their codes, who is let in, and which devices act for whom."""

from typing import NamedTuple

from msgspec import to_builtins
from msgspec.structs import replace
from sqlalchemy import CompoundSelect, bindparam, delete, select, union, update

from stolek.people.codes import new_code
from stolek.people.evening import Evening
from stolek.storage import people
from stolek.storage.driver import Prepared
from stolek.storage.schema import devices, evenings, guests, members, passes, tables, tournaments
from stolek.storage.transaction import Transaction, checked
from stolek.table.errors import NOT_FOUND, NotFound
from stolek.table.limits import CODE_SECONDS

_LET_IN = Prepared(
    select(devices.c.id, devices.c.family).join(guests).where(guests.c.evening == bindparam("evening"))
)
_EVENING = select(tables.c.evening).where(tables.c.id == bindparam("table")).scalar_subquery()
_LATEST = select(tables.c.id).where(tables.c.evening == _EVENING).order_by(tables.c.number.desc()).limit(1)
_VISITING = (
    select(guests.c.device)
    .join(devices)
    .where(guests.c.evening == evenings.c.id, devices.c.family == bindparam("family"))
)
#: To ask of a few evenings what `open_to` finds among all.
IS_OPEN = (evenings.c.family == bindparam("family")) | _VISITING.exists()
_ORGANISER = Prepared(select(evenings.c.family).where(evenings.c.id == _EVENING, IS_OPEN))


class Found(NamedTuple):
    """What a code leads to."""

    #: The evening's latest. None for a tournament.
    table_id: str | None
    #: For a pass: whom it is for.
    person: str | None = None


def create(tx: Transaction, *new: Evening) -> None:
    """Without codes."""
    tx.add_rows(evenings, [{"id": each.id, "family": each.family, "locked": each.locked} for each in new])
    tx.add_rows(guests, [{"evening": each.id, "device": device} for each in new for device in each.guests])
    tx.add_rows(members, [{"evening": each.id, **row} for each in new for row in _member_rows(each)])


def with_code(tx: Transaction, evening: Evening, within: str | None = None) -> Evening:
    """One without a code is given one. `within` a tournament, it has that code."""
    return evening if evening.code else replace(evening, code=code_of(tx, within or evening.id))


def read(tx: Transaction, evening: str) -> tuple[Evening, people.Roster]:
    """With the organisers' people, of whom its members are some."""
    (row,) = tx.rows_of(evenings, id=evening)
    roster = people.Roster(tx, row["family"])
    rows = sorted(tx.rows_of(members, evening=evening), key=lambda each: checked(each["number"], int))
    parts = {
        "guests": {each["id"]: each["family"] for each in tx.rows(_LET_IN, evening=evening)},
        "members": {each["person"]: each | {"person": roster.person(each["person"])} for each in rows},
        "passes": tx.rows_of(passes, evening=evening),
    }
    return checked(row | parts, Evening), roster


def save(tx: Transaction, before: Evening, after: Evening) -> None:
    """Only what differs, so that nothing which a page has just changed is put back."""
    if after == before:
        return
    tx.changed.add(after.id)
    if after.locked != before.locked:
        tx.db.execute(update(evenings).filter_by(id=after.id).values(locked=after.locked))
    if after.code is None:
        tx.db.execute(update(evenings).filter_by(id=after.id).values(code=None))
    if after.guests != before.guests:
        tx.replace_rows(guests, [{"device": device} for device in after.guests], evening=after.id)
    if after.members != before.members:
        tx.replace_rows(members, _member_rows(after), evening=after.id)
    if after.passes != before.passes:
        void = [each.code for each in before.passes if each not in after.passes]
        tx.db.execute(delete(passes).where(passes.c.code.in_(void)))
        tx.add_rows(
            passes,
            [to_builtins(each) for each in after.passes if each not in before.passes],
            evening=after.id,
        )


def find(tx: Transaction, code: str) -> Found | None:
    since = tx.date - CODE_SECONDS
    in_use = (
        select(tables.c.id).join(evenings).where((tables.c.played_at > since) | (tables.c.opened_at > since))
    )
    if table_id := tx.db.scalar(in_use.where(evenings.c.code == code).limit(1)):
        return Found(latest_table(tx, table_id))
    if tournament_with(tx, code):
        return Found(None)
    valid = select(tables.c.id, passes.c.person).join(passes, passes.c.evening == tables.c.evening)
    row = tx.db.execute(valid.where(passes.c.code == code, passes.c.until > tx.date).limit(1)).first()
    return Found(latest_table(tx, row.id), row.person) if row else None


def tournament_with(tx: Transaction, code: str) -> str | None:
    in_use = select(tournaments.c.id).join(evenings).where(tournaments.c.opened_at > tx.date - CODE_SECONDS)
    found: str | None = tx.db.scalar(in_use.where(evenings.c.code == code))
    return found


def latest_table(tx: Transaction, table_id: str) -> str:
    if found := tx.db.scalar(_LATEST, {"table": table_id}):
        return str(found)
    raise NotFound(NOT_FOUND)


def open_to(family: str) -> CompoundSelect[str]:
    """The ids of the evenings that a family organises, or that one of its devices was let into."""
    visited = select(guests.c.evening).join(devices).where(devices.c.family == family)
    return union(select(evenings.c.id).filter_by(family=family), visited)


def organiser_if_open(tx: Transaction, table_id: str, family: str) -> str | None:
    """The family that organises a table, if this one may open it."""
    return next((row["family"] for row in tx.rows(_ORGANISER, table=table_id, family=family)), None)


def _member_rows(evening: Evening) -> list[dict[str, object]]:
    return [
        {"person": person, "number": number, "devices": list(member.devices)}
        | {"former": sorted(member.former), "displaced": sorted(member.displaced)}
        for number, (person, member) in enumerate(evening.members.items())
    ]


def code_of(tx: Transaction, evening: str) -> str:
    """One that has none is given one."""
    if issued := tx.rows_of(evenings, id=evening)[0]["code"]:
        return str(issued)
    while tx.db.scalar(select(evenings.c.id).filter_by(code=(code := new_code(tx.chance)))):
        pass
    # Another server may be doing the same.
    tx.db.execute(update(evenings).filter_by(id=evening, code=None).values(code=code))
    return str(tx.db.scalar(select(evenings.c.code).filter_by(id=evening)))
