"""Laying, loading, changing and deleting a stored table."""

from collections.abc import Callable, Sequence

from msgspec import to_builtins
from sqlalchemy import delete, func, insert, select, update

from stolek.core.errors import InvalidSetup
from stolek.core.text import _
from stolek.people.person import Person
from stolek.storage import evenings, people, results, schema, seats, steps
from stolek.storage.engine import insert_if_new
from stolek.storage.schema import hidden, tables
from stolek.storage.transaction import Transaction, checked
from stolek.table.errors import NOT_FOUND, NotFound
from stolek.table.limits import MOST_TABLES, MOST_UNFINISHED
from stolek.table.model.setup import Setup
from stolek.table.model.stored import Company, NewTable, Saved, Taken

#: `opened_at` is not written again within this time, so that opening a table seldom needs the disk.
OPENED_SECONDS = 3600


def lay(tx: Transaction, family: str, planned: Callable[[list[Person]], NewTable]) -> Setup:
    """The first table of an evening. It is planned here, so that a form sent twice finds its people."""
    new = planned(people.of_family(tx, family))
    people.save(tx, family, new.people)
    evenings.create(tx, new.setup.evening)
    _create(tx, new, 0)
    return new.setup


def go_on(tx: Transaction, before: Setup, new: NewTable) -> Company:
    people.save(tx, before.evening.family, new.people)
    evenings.save(tx, before.evening, new.setup.evening)
    _create(tx, new, tx.db.execute(select(tables.c.number).filter_by(id=before.id)).scalar_one() + 1)
    tx.changed.add(before.evening.id)
    return company(tx, before.id)


def company(tx: Transaction, table_id: str) -> Company:
    for row in tx.rows(select(tables).filter_by(id=table_id)):
        evening = evenings.read(tx, row["evening"])
        hiding = tx.db.scalars(select(hidden.c.device).filter_by(table_id=table_id)).all()
        setup = checked(
            row | {"evening": evening, "seats": seats.read(tx, table_id), "hidden_by": hiding}, Setup
        )
        tally = results.tally(tx, evening.id, row["number"]) if row["number"] else None
        last = (
            select(tables.c.id, tables.c.finished)
            .filter_by(evening=evening.id)
            .order_by(tables.c.number.desc())
            .limit(1)
        )
        later, is_over = tx.db.execute(last.where(tables.c.number > row["number"])).first() or (None, False)
        earlier = tx.db.scalar(last.where(tables.c.number < row["number"])) if row["number"] else None
        return Company(setup, people.of_family(tx, evening.family), tally, later, is_over, earlier)
    raise NotFound(NOT_FOUND)


def load(tx: Transaction, table_id: str) -> Saved:
    found = company(tx, table_id)
    row = tx.db.execute(select(tables.c.clock, tables.c.opened_at).filter_by(id=table_id)).one()
    clock, opened_at = checked(tuple(row), tuple[list[float] | None, float])
    if opened_at < tx.date - OPENED_SECONDS:
        tx.db.execute(update(tables).filter_by(id=table_id).values(opened_at=tx.date))
    return Saved(found, *steps.read(tx, table_id), clock)


def save(tx: Transaction, before: Setup, after: Setup, changed: Sequence[Person], count: int) -> Company:
    people.save(tx, after.evening.family, changed)
    evenings.save(tx, before.evening, after.evening)
    row = {"options": after.options, "settings": to_builtins(after.settings), "rewinds": after.rewinds}
    tx.db.execute(update(tables).filter_by(id=after.id).values(row))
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


def _create(tx: Transaction, new: NewTable, number: int) -> None:
    setup, now = new.setup, new.now
    _check_room(tx, setup.evening.family)
    row = {
        name: getattr(setup, name) for name in ("id", "game", "revision", "options", "position", "rewinds")
    }
    row |= {"evening": setup.evening.id, "number": number, "settings": to_builtins(setup.settings)}
    row |= dict.fromkeys(("created_at", "played_at", "opened_at"), tx.date)
    tx.db.execute(insert(tables), row | {"finished": setup.settings.imported})
    seats.write(tx, setup)
    tx.add_rows(hidden, [{"device": device} for device in setup.hidden_by], table_id=setup.id)
    if now.count:
        steps.write(tx, [Taken(setup.id, now.history()[1:])])
    elif now.ranks:
        results.write(tx, setup.id, now.ranks)


def _check_room(tx: Transaction, family: str) -> None:
    counts = select(func.count(), func.count().filter(~tables.c.finished)).select_from(
        tables.join(schema.evenings)
    )
    laid, unfinished = tx.db.execute(counts.where(schema.evenings.c.family == family)).one()
    if unfinished >= MOST_UNFINISHED:
        raise InvalidSetup(_("You have {n} unfinished games. Finish or delete some first.", n=unfinished))
    if laid >= MOST_TABLES:
        raise InvalidSetup(_("You have {n} saved games. Delete some first.", n=laid))
