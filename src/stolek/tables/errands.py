"""What a page, which has no socket, may ask of a table's owner. Doing one twice does no harm."""

from typing import Any, TypeAlias

from msgspec import Struct

from stolek.core.errors import InvalidSetup
from stolek.core.record import Record
from stolek.core.text import _
from stolek.games import replayed
from stolek.tables import seating, wire
from stolek.tables.setup import Device, Seat, Settings
from stolek.tables.store.errors import NOT_FOUND, NotFound
from stolek.tables.table import Table

LOCKED = _("This table is locked. Ask whoever set it up to unlock it.")


class Join(Struct, tag=True):
    code: str
    device: Device
    #: The name and face to sit down with; None only watches.
    sitter: tuple[str, str | None] | None


class UsePass(Struct, tag=True):
    code: str
    device: Device


class GoOn(Struct, tag=True):
    """Answered with the id of the evening's next table."""

    record: dict[str, Any]
    seats: list[Seat]
    settings: Settings


class Delete(Struct, tag=True):
    pass


Errand: TypeAlias = Join | UsePass | GoOn | Delete


async def run(table: Table, errand: Errand) -> str:
    """As a job of the table."""
    match errand:
        case Join():
            await _join(table, errand)
        case UsePass(code, device):
            if not (seat_pass := await table.store.find_pass(code)):
                raise NotFound(NOT_FOUND)
            await seating.hand_over(table, seat_pass.seat, device, seat_pass.share)
            await table.store.spend_pass(code)
        case GoOn(record, seats, settings):
            return await seating.go_on(table, replayed(Record.from_json(record)), seats, settings)
        case Delete():
            await table.store.delete(table.setup.id)
            for screen in table.screens:
                screen.send(wire.Go(None))
            table.close()
    return ""


async def _join(table: Table, join: Join) -> None:
    setup = table.setup
    if join.code != setup.code:
        raise NotFound(NOT_FOUND)
    if setup.settings.locked and not await table.store.kin_if_guest(setup.id, join.device):
        raise InvalidSetup(LOCKED)
    if join.sitter and not setup.held_by(join.device):
        await seating.take_seat(table, join.device, *join.sitter)
    else:
        await table.store.admit(setup.id, join.device)
