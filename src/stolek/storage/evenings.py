"""Evenings: their codes, who is let in, and which devices act for whom."""

from typing import NamedTuple

from msgspec import to_builtins
from sqlalchemy import CompoundSelect, delete, insert, select, union, update

from stolek.people.codes import new_code
from stolek.people.evening import Evening, Member
from stolek.storage import people
from stolek.storage.schema import devices, evenings, guests, members, passes, tables
from stolek.storage.transaction import Transaction, checked
from stolek.table.errors import NOT_FOUND, NotFound
from stolek.table.limits import CODE_SECONDS


class Found(NamedTuple):
    """What a code leads to."""

    #: The evening's latest.
    table_id: str
    #: For a pass: whom it is for.
    person: str | None = None


def create(tx: Transaction, evening: Evening) -> None:
    tx.db.execute(insert(evenings), {"id": evening.id, "family": evening.family, "locked": evening.locked})
    tx.add_rows(guests, [{"device": device} for device in evening.guests], evening=evening.id)
    tx.add_rows(members, _member_rows(evening), evening=evening.id)
    _issue_code(tx, evening.id)


def read(tx: Transaction, evening: str) -> Evening:
    (row,) = tx.rows(select(evenings).filter_by(id=evening))
    let_in = select(devices.c.id, devices.c.family).join(guests).where(guests.c.evening == evening)
    rows = tx.rows(select(members).filter_by(evening=evening).order_by(members.c.number))
    persons = people.by_id(tx, [each["person"] for each in rows])
    parts = {
        "code": row["code"] or _issue_code(tx, evening),
        "guests": {device: family for device, family in tx.db.execute(let_in)},  # noqa: C416
        "members": {
            each["person"]: checked(each | {"person": persons[each["person"]]}, Member) for each in rows
        },
        "passes": tx.rows(select(passes).filter_by(evening=evening)),
    }
    return checked(row | parts, Evening)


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
    valid = select(tables.c.id, passes.c.person).join(passes, passes.c.evening == tables.c.evening)
    row = tx.db.execute(valid.where(passes.c.code == code, passes.c.until > tx.date).limit(1)).first()
    return Found(latest_table(tx, row.id), row.person) if row else None


def latest_table(tx: Transaction, table_id: str) -> str:
    evening = select(tables.c.evening).filter_by(id=table_id).scalar_subquery()
    last = select(tables.c.id).where(tables.c.evening == evening).order_by(tables.c.number.desc()).limit(1)
    if found := tx.db.scalar(last):
        return str(found)
    raise NotFound(NOT_FOUND)


def open_to(family: str) -> CompoundSelect[str]:
    """The ids of the evenings that a family organises, or that one of its devices was let into."""
    visited = select(guests.c.evening).join(devices).where(devices.c.family == family)
    return union(select(evenings.c.id).filter_by(family=family), visited)


def organiser_if_open(tx: Transaction, table_id: str, family: str) -> str | None:
    """The family that organises a table, if this one may open it."""
    visiting = (
        select(guests.c.device)
        .join(devices)
        .where(guests.c.evening == evenings.c.id, devices.c.family == family)
    )
    organisers = select(evenings.c.family).join(tables).where(tables.c.id == table_id)
    organiser: str | None = tx.db.scalar(organisers.where((evenings.c.family == family) | visiting.exists()))
    return organiser


def _member_rows(evening: Evening) -> list[dict[str, object]]:
    return [
        {"person": person, "number": number, "devices": list(member.devices)}
        | {"former": sorted(member.former), "displaced": sorted(member.displaced)}
        for number, (person, member) in enumerate(evening.members.items())
    ]


def _issue_code(tx: Transaction, evening: str) -> str:
    while tx.db.scalar(select(evenings.c.id).filter_by(code=(code := new_code(tx.chance)))):
        pass
    # Another server may be doing the same.
    tx.db.execute(update(evenings).filter_by(id=evening, code=None).values(code=code))
    return str(tx.db.scalar(select(evenings.c.code).filter_by(id=evening)))
