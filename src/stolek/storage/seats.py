"""The seats of stored tables."""

from msgspec import to_builtins

from stolek.storage import people
from stolek.storage.schema import seats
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
