"""Laying, loading, changing and deleting a stored table."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import to_builtins
from sqlalchemy import bindparam, delete, exists, func, select

from stolek.core.errors import InvalidSetup
from stolek.core.text import _
from stolek.people.person import Person
from stolek.storage import evenings, people, results, schema, seats, steps
from stolek.storage.driver import Prepared
from stolek.storage.engine import insert_if_new
from stolek.storage.schema import devices, guests, hidden, pairings, tables, tournaments
from stolek.storage.transaction import Transaction, checked
from stolek.table.errors import NOT_FOUND, NotFound
from stolek.table.limits import MOST_TABLES, MOST_UNFINISHED
from stolek.table.model.setup import Setup
from stolek.table.model.stored import Company, NewTable, Saved, Taken

#: `opened_at` is not written again within this time, so that opening a table seldom needs the disk.
OPENED_SECONDS = 3600

_IN_ORDER = Prepared(
    select(tables.c.id, tables.c.finished).filter_by(evening=bindparam("evening")).order_by(tables.c.number)
)
_LATER = pairings.alias()
_HAS_GONE_ON = exists().where(_LATER.c.tournament == tournaments.c.id, _LATER.c.round > pairings.c.round)
_PAIRED = Prepared(
    select(*tournaments.c["id", "paused", "finished"], *pairings.c["round", "board", "ruling"])
    .add_columns((tournaments.c.finished | _HAS_GONE_ON).label("is_past"))
    .join_from(pairings, tournaments)
    .where(pairings.c.table_id == bindparam("table"))
)
_REMOVED = Prepared(
    select(guests.c.device)
    .join(devices)
    .where(guests.c.evening == bindparam("evening"), devices.c.token.is_(None))
)
_ORGANISED = schema.evenings.c.family == bindparam("family")
_COUNTS = (
    select(func.count(), func.count().filter(~tables.c.finished, pairings.c.table_id.is_(None)))
    .select_from(tables.join(schema.evenings).outerjoin(pairings))
    .where(_ORGANISED)
)
_BEYOND = Prepared(
    select(tables.c.number).join(schema.evenings).where(_ORGANISED).offset(bindparam("few")).limit(1)
)


def lay(tx: Transaction, family: str, planned: Callable[[list[Person]], NewTable]) -> Setup:
    """The first table of an evening. It is planned here, so that a form sent twice finds its people."""
    check_room(tx, family)
    new = planned(people.of_family(tx, family))
    people.save(tx, family, new.people)
    evenings.create(tx, new.setup.evening)
    evenings.code_of(tx, new.setup.evening.id)
    create(tx, [new])
    return new.setup


def go_on(tx: Transaction, before: Setup, new: NewTable) -> None:
    check_room(tx, before.evening.family)
    people.save(tx, before.evening.family, new.people)
    evenings.save(tx, before.evening, new.setup.evening)
    create(tx, [new], _row(tx, before.id)["number"] + 1)
    tx.changed.add(before.evening.id)


def create(tx: Transaction, new: Sequence[NewTable], number: int = 0) -> None:
    """Tables of one family, each with this place in its own evening."""
    setups = [each.setup for each in new]
    copied = ("id", "game", "revision", "options", "position", "rewinds")
    rows = [
        {name: getattr(setup, name) for name in copied}
        | {"evening": setup.evening.id, "number": number, "settings": to_builtins(setup.settings)}
        | dict.fromkeys(("created_at", "played_at", "opened_at"), tx.date)
        | {"finished": setup.settings.imported}
        for setup in setups
    ]
    tx.add_rows(tables, rows)
    seats.add(tx, *setups)
    tx.add_rows(
        hidden, [{"table_id": each.id, "device": device} for each in setups for device in each.hidden_by]
    )
    steps.write(tx, [Taken(setup.id, now.history()[1:]) for setup, now, _people in new if now.count])
    results.write(tx, {setup.id: now.ranks for setup, now, _people in new if now.ranks and not now.count})


def company(tx: Transaction, table_id: str) -> Company:
    return _company(tx, _row(tx, table_id))


def laid_at(tx: Transaction, table_id: str) -> float:
    return checked(_row(tx, table_id)["created_at"], float)


def load(tx: Transaction, table_id: str, is_opened: bool = True) -> Saved:
    """Unless it is opened, nothing is written, and its evening may lack a code."""
    row = _row(tx, table_id)
    clock, opened_at = checked([row["clock"], row["opened_at"]], tuple[list[float] | None, float])
    played = steps.read(tx, table_id, checked(row["rewinds"], int))
    if is_opened and opened_at < tx.date - OPENED_SECONDS:
        tx.set_rows(tables, {"opened_at": tx.date}, id=table_id)
    return Saved(_company(tx, row, is_opened), *played, clock)


def save(tx: Transaction, before: Setup, after: Setup, changed: Sequence[Person], count: int) -> Company:
    people.save(tx, after.evening.family, changed)
    evenings.save(tx, before.evening, after.evening)
    row = {"options": after.options, "settings": to_builtins(after.settings), "rewinds": after.rewinds}
    tx.set_rows(tables, row, id=after.id)
    if after.seats != before.seats:
        seats.write(tx, after)
    if after.hidden_by != before.hidden_by:
        tx.replace_rows(hidden, [{"device": device} for device in after.hidden_by], table_id=after.id)
    if after.rewinds != before.rewinds:
        steps.keep_first(tx, after.id, count)
    return company(tx, after.id)


def hide(tx: Transaction, table_id: str, device: str) -> None:
    """For a table that cannot be opened."""
    insert_if_new(tx.db, hidden, table_id=table_id, device=device)


def remove(tx: Transaction, table_id: str) -> None:
    """An evening goes with its last table."""
    for evening in tx.db.scalars(select(tables.c.evening).filter_by(id=table_id)).all():
        tx.db.execute(delete(tables).filter_by(id=table_id))
        if not tx.db.scalar(select(tables.c.id).filter_by(evening=evening).limit(1)):
            tx.db.execute(delete(schema.evenings).filter_by(id=evening))
        tx.changed.add(evening)


def _row(tx: Transaction, table_id: str) -> dict[str, Any]:
    for row in tx.rows_of(tables, id=table_id):
        return row
    raise NotFound(NOT_FOUND)


def _company(tx: Transaction, row: dict[str, Any], needs_code: bool = True) -> Company:
    paired = next(iter(tx.rows(_PAIRED, table=row["id"])), None)
    evening, roster = evenings.read(tx, row["evening"])
    if needs_code:
        evening = evenings.with_code(tx, evening, paired["id"] if paired else None)
    hiding = [each["device"] for each in tx.rows_of(hidden, table_id=row["id"])]
    parts = {"evening": evening, "seats": seats.read(tx, row["id"], roster), "hidden_by": hiding}
    parts |= {"tournament": paired}
    in_order = tx.rows(_IN_ORDER, evening=evening.id)
    place, last = [each["id"] for each in in_order].index(row["id"]), in_order[-1]
    return Company(
        checked(row | parts, Setup),
        roster.listed(),
        tally=results.tally(tx, evening.id, row["number"]) if row["number"] else None,
        later_table=None if last["id"] == row["id"] else last["id"],
        is_later_table_over=last["id"] != row["id"] and last["finished"],
        earlier_table=in_order[place - 1]["id"] if place else None,
        removed=tuple(each["device"] for each in tx.rows(_REMOVED, evening=evening.id)),
    )


def check_room(tx: Transaction, family: str) -> None:
    if not tx.rows(_BEYOND, family=family, few=min(MOST_UNFINISHED, MOST_TABLES) - 1):
        return
    laid, unfinished = tx.survey(_counts, family)
    if unfinished >= MOST_UNFINISHED:
        raise InvalidSetup(_("You have {n} unfinished games. Finish or delete some first.", n=unfinished))
    if laid >= MOST_TABLES:
        raise InvalidSetup(_("You have {n} saved games. Delete some first.", n=laid))


def _counts(tx: Transaction, family: str) -> Sequence[int]:
    return tx.db.execute(_COUNTS, {"family": family}).one()
