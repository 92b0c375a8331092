"""The seats of stored tables."""

from collections.abc import Sequence

from msgspec import to_builtins
from sqlalchemy import select

from stolek.bots.brain import GRADES
from stolek.storage import people
from stolek.storage.schema import seats, tables
from stolek.storage.transaction import Transaction, checked
from stolek.table.model.seat import Seat
from stolek.table.model.setup import Setup


def read(tx: Transaction, table_id: str, roster: people.Roster) -> tuple[Seat, ...]:
    rows = sorted(tx.rows_of(seats, table_id=table_id), key=lambda row: checked(row["number"], int))
    return tuple(
        checked(row | {"person": row["person"] and roster.person(row["person"])}, Seat) for row in rows
    )


def add(tx: Transaction, *setups: Setup) -> None:
    rows = [
        to_builtins(seat) | {"table_id": setup.id, "number": number, "person": seat.person and seat.person.id}
        for setup in setups
        for number, seat in enumerate(setup.seats)
    ]
    tx.add_rows(seats, rows)
    people.note_playing(tx, [row["person"] for row in rows if row["person"]])


def write(tx: Transaction, setup: Setup) -> None:
    tx.replace_rows(seats, [], table_id=setup.id)
    add(tx, setup)


def last_opponents(tx: Transaction, game: str, person_ids: Sequence[str]) -> dict[str, str]:
    """By person: the level of the last of the eight opponents that they sat down with."""
    theirs = seats.alias()
    met = (
        select(seats.c.person, theirs.c.bot)
        .select_from(seats.join(tables).join(theirs, theirs.c.table_id == tables.c.id))
        .where(seats.c.person.in_(person_ids), tables.c.game == game, theirs.c.bot.in_(GRADES))
        .order_by(tables.c.created_at, tables.c.number)
    )
    return {row["person"]: row["bot"] for row in tx.rows(met)}
