"""Who may open a table. What one of a family's devices may open, all of them may."""

from collections.abc import Collection

from sqlalchemy import Connection, Select, delete, insert, literal, select

from stolek.tables.setup import Device, Setup
from stolek.tables.store.database import insert_if_new
from stolek.tables.store.families import kin_of
from stolek.tables.store.schema import guests


def admit(db: Connection, table_id: str, device: Device) -> None:
    insert_if_new(db, guests, table_id=table_id, device=device)


def carry_over(db: Connection, old_id: str, new_id: str) -> None:
    earlier = select(literal(new_id), guests.c.device).where(guests.c.table_id == old_id)
    db.execute(insert(guests).from_select(["table_id", "device"], earlier))


def dismiss(db: Connection, table_id: str, kin: Collection[Device]) -> None:
    db.execute(delete(guests).where(guests.c.table_id == table_id, guests.c.device.in_(kin)))


def turn_out(db: Connection, setup: Setup, devices: Collection[Device] | None) -> None:
    """These devices and their families, or everyone; but never the host, or someone who has a seat."""
    staying = {setup.host}.union(*(seat.devices for seat in setup.seats))
    leaving = delete(guests).where(guests.c.table_id == setup.id, guests.c.device.not_in(staying))
    if devices is not None:
        leaving = leaving.where(guests.c.device.in_({kin for own in devices for kin in kin_of(db, own)}))
    db.execute(leaving)


def kin_if_guest(db: Connection, table_id: str, device: Device) -> frozenset[Device] | None:
    """The device and its family, if they may open the table."""
    kin = kin_of(db, device)
    return kin if db.scalar(tables_of(kin).filter_by(table_id=table_id)) else None


def tables_of(kin: Collection[Device]) -> Select[str]:
    return select(guests.c.table_id).where(guests.c.device.in_(kin))
