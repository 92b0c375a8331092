"""A family is some devices that share their tables, their history, and what the lobby remembers."""

import secrets
from typing import NamedTuple

from msgspec import Struct, ValidationError, convert, to_builtins
from sqlalchemy import Connection, Select, delete, insert, select, update

from stolek.tables.setup import Device
from stolek.tables.store.database import insert_if_new
from stolek.tables.store.schema import devices, families


class Memory(Struct):
    """Stored as JSON, so every field has a default."""

    #: The lobby's fields about the seats, as last sent.
    people: dict[str, str] = {}
    #: By game: the lobby's fields about the rules, as last sent.
    house_rules: dict[str, dict[str, str]] = {}
    #: The name and face last used to join someone's table.
    guest: dict[str, str] = {}


class Family(NamedTuple):
    #: The secret in the family's link.
    key: str
    memory: Memory


def kin_of(db: Connection, device: Device) -> frozenset[Device]:
    """The device and the rest of its family."""
    return frozenset(
        [device, *db.scalars(select(devices.c.device).where(devices.c.family.in_(_id_of(device))))]
    )


def memory_of(db: Connection, device: Device) -> Memory:
    return _memory(db.scalar(select(families.c.memory).where(families.c.id.in_(_id_of(device)))))


def family_of(db: Connection, device: Device) -> Family:
    """A device that has none founds one."""
    if db.scalar(_id_of(device)) is None:
        family = secrets.token_urlsafe(12)
        db.execute(insert(families).values(id=family, key=_new_key(), memory={}))
        insert_if_new(db, devices, device=device, family=family)
    key = db.execute(select(families.c.key).where(families.c.id.in_(_id_of(device)))).scalar_one()
    return Family(key, memory_of(db, device))


def remember(db: Connection, device: Device, more: Memory) -> None:
    memory = _merged(family_of(db, device).memory, more)
    db.execute(update(families).where(families.c.id.in_(_id_of(device))).values(memory=to_builtins(memory)))


def is_key(db: Connection, key: str) -> bool:
    return db.scalar(select(families.c.id).filter_by(key=key)) is not None


def join(db: Connection, device: Device, key: str) -> None:
    """The device brings its own family along, so nothing that it had is lost."""
    own = family_of(db, device)
    joined = db.execute(select(families).filter_by(key=key)).one()
    if own.key != key:
        db.execute(update(devices).where(devices.c.device.in_(kin_of(db, device))).values(family=joined.id))
        db.execute(delete(families).filter_by(key=own.key))
        memory = _merged(own.memory, _memory(joined.memory))
        db.execute(update(families).filter_by(key=key).values(memory=to_builtins(memory)))


def change_key(db: Connection, device: Device) -> None:
    """The old link stops working. Devices that have used it stay."""
    family = db.scalar(_id_of(device))
    db.execute(update(families).filter_by(id=family).values(key=_new_key()))


def _memory(stored: object) -> Memory:
    """It only fills in forms, so one that is missing or damaged starts empty."""
    try:
        return convert(stored, Memory)
    except ValidationError:
        return Memory()


def _merged(old: Memory, new: Memory) -> Memory:
    return Memory(new.people or old.people, old.house_rules | new.house_rules, new.guest or old.guest)


def _id_of(device: Device) -> Select[str]:
    return select(devices.c.family).filter_by(device=device)


def _new_key() -> str:
    return secrets.token_urlsafe(18)
