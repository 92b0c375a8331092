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


def write(tx: Transaction, setup: Setup) -> None:
    rows = [
        to_builtins(seat) | {"number": number, "person": seat.person and seat.person.id}
        for number, seat in enumerate(setup.seats)
    ]
    tx.replace_rows(seats, rows, table_id=setup.id)
    people.note_playing(tx, [seat.person.id for seat in setup.seats if seat.person])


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
