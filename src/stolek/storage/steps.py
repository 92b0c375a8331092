"""A table's steps."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import bindparam, delete, select, update

from stolek.core.own_words import Admitted, OwnWord
from stolek.people.family import Memory
from stolek.storage import driver, families, results
from stolek.storage.schema import evenings, steps, tables
from stolek.storage.transaction import Transaction
from stolek.table.errors import DAMAGED, Damaged
from stolek.table.model.stored import Taken

#: A game of so many steps is read as a survey.
LONG_GAME = 1000

_COLUMNS = ("table_id", "number", "step", "request")
_TOUCH = "UPDATE tables SET played_at = {} WHERE id IN {}"
_OWN = steps.c.table_id == bindparam("table")
_IN_ORDER = select(*steps.c["number", "step", "request"]).where(_OWN).order_by(steps.c.number)
_FIRST = _IN_ORDER.limit(bindparam("most"))
_ALL = _IN_ORDER.join(tables).where(tables.c.rewinds == bindparam("rewinds"))
_UPDATE = update(tables).where(tables.c.id == bindparam("table"))


def write(tx: Transaction, batch: Sequence[Taken]) -> None:
    rows = [(taken.table_id, now.count, now.step, taken.request) for taken in batch for now in taken.moments]
    if ids := {row[0] for row in rows}:
        tx.add_columns(steps, dict(zip(_COLUMNS, zip(*rows, strict=True), strict=True)))
        driver.run(tx.db, _TOUCH.format(tx.blanks(1), tx.blanks(len(ids))), (tx.date, *ids))
    write_clocks(tx, [(taken.table_id, taken.clock) for taken in batch if taken.clock])
    results.write(tx, {taken.table_id: ranks for taken in batch if (ranks := taken.moments[-1].ranks)})
    for taken in batch:
        for now in taken.moments:
            for event in now.events:
                if isinstance(event, Admitted):
                    _remember(tx, taken.table_id, event.own)


def _remember(tx: Transaction, table_id: str, word: OwnWord) -> None:
    organisers = select(evenings.c.family).join(tables).where(tables.c.id == table_id)
    families.remember(tx, tx.db.execute(organisers).scalar_one(), Memory(words=(word,)))


def write_clocks(tx: Transaction, clocks: Sequence[tuple[str, Sequence[float]]]) -> None:
    """Each with its table's id."""
    if clocks:
        tx.db.execute(_UPDATE, [{"table": table_id, "clock": left} for table_id, left in clocks])


def read(tx: Transaction, table_id: str, rewinds: int) -> tuple[list[str], set[str]]:
    """The steps, and the ids of the requests that made them."""
    rows = tx.db.execute(_FIRST, {"table": table_id, "most": LONG_GAME}).all()
    return _checked(rows) if len(rows) < LONG_GAME else tx.survey(_read_long, table_id, rewinds)


def _read_long(tx: Transaction, table_id: str, rewinds: int) -> tuple[list[str], set[str]]:
    """After an undo in between, this is asked again."""
    return _checked(tx.db.execute(_ALL, {"table": table_id, "rewinds": rewinds}).all())


def _checked(rows: Sequence[Sequence[Any]]) -> tuple[list[str], set[str]]:
    if [row[0] for row in rows] != list(range(1, len(rows) + 1)):
        raise Damaged(DAMAGED)
    return [row[1] for row in rows], {row[2] for row in rows if row[2]}


def keep_first(tx: Transaction, table_id: str, count: int) -> None:
    tx.db.execute(delete(steps).where(steps.c.table_id == table_id, steps.c.number > count))
    results.withdraw(tx, table_id)
