"""Devices: knowing one, adding it to a family, and removing it."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import delete, select, update

from stolek.people.codes import new_id
from stolek.people.device import Device
from stolek.storage import families, lists, people, schema
from stolek.storage.engine import insert_if_new
from stolek.storage.evenings import organiser_if_open
from stolek.storage.schema import devices, evenings, guests, passes
from stolek.storage.transaction import Transaction
from stolek.table.errors import NOT_FOUND, NotFound

#: `seen_at` is not written again within this time, so that a page seldom needs the disk.
SEEN_SECONDS = 300


class Browser(NamedTuple):
    token_hash: str
    #: For its family to know it by, such as "iPad, Safari".
    kind: str = ""


class Listed(NamedTuple):
    id: str
    kind: str
    seen_at: float


def recognise(tx: Transaction, browser: Browser) -> Device | None:
    for row in tx.rows_of(devices, token=browser.token_hash):
        if browser.kind and (row["seen_at"] < tx.date - SEEN_SECONDS or not row["kind"]):
            tx.set_rows(devices, {"seen_at": tx.date, "kind": browser.kind}, id=row["id"])
        return Device(row["id"], row["family"])
    return None


def recognise_at(tx: Transaction, browser: Browser, table_id: str) -> Device | None:
    """Only if it may open that table."""
    device = recognise(tx, browser)
    return device if device and organiser_if_open(tx, table_id, device.family) else None


def register(tx: Transaction, browser: Browser) -> Device:
    """One that is not known founds a family."""
    if known := recognise(tx, browser):
        return known
    _add(tx, browser, families.found(tx))
    return register(tx, browser)


def _add(tx: Transaction, browser: Browser, family: str) -> None:
    new = {"id": new_id(tx.chance), "family": family, "kind": browser.kind, "seen_at": tx.date}
    insert_if_new(tx.db, devices, token=browser.token_hash, **new)


def current(tx: Transaction, ids: Collection[str]) -> dict[str, Device]:
    rows = (row for device in ids for row in tx.rows_of(devices, id=device))
    return {row["id"]: Device(row["id"], row["family"]) for row in rows if row["token"]}


def of_family(tx: Transaction, family: str) -> list[Listed]:
    """The one seen last comes first."""
    own = select(devices.c.id, devices.c.kind, devices.c.seen_at).filter_by(family=family)
    rows = tx.db.execute(own.where(devices.c.token.is_not(None)).order_by(devices.c.seen_at.desc()))
    return [Listed(*row) for row in rows]


def join_family(tx: Transaction, browser: Browser, key: str) -> tuple[str, set[str]]:
    """The device brings its own family along, so nothing that it had is lost.

    Gives the family, and the ids of the people who are new to it.
    """
    family = families.with_key(tx, key)
    if family is None:
        raise NotFound(NOT_FOUND)
    own = register(tx, browser).family
    if own == family:
        return family, set()
    brought = families.memory_of(tx, own, to_change=True)
    families.remember(tx, family, brought.updated(families.memory_of(tx, family)))
    lists.unite(tx, own, family)
    newcomers = {person.id for person in people.of_family(tx, own)}
    for owned in (devices, evenings, schema.people):
        tx.db.execute(update(owned).filter_by(family=own).values(family=family))
    families.dissolve(tx, own)
    tx.changed |= {own, family}
    return family, newcomers


def move_to_family(tx: Transaction, browser: Browser, family: str) -> None:
    """The device leaves the family that it had, which stays as it is."""
    known = recognise(tx, browser)
    if not known or known.family != family:
        tx.db.execute(update(devices).filter_by(token=browser.token_hash).values(token=None))
        _add(tx, browser, family)


def remove(tx: Transaction, asking: Browser, device: str | None) -> None:
    """Another device of the family, or all the others. The link and the codes that they knew are void."""
    me = register(tx, asking)
    others = (
        select(devices.c.id)
        .filter_by(family=me.family)
        .where(devices.c.id != me.id, devices.c.token.is_not(None))
    )
    if removed := tx.db.scalars(others.filter_by(id=device) if device else others).all():
        tx.db.execute(update(devices).where(devices.c.id.in_(removed)).values(token=None, kind=""))
        organised = select(passes.c.code).join(evenings).where(evenings.c.family == me.family)
        visited = select(passes.c.code).join(guests, guests.c.evening == passes.c.evening)
        for void in (organised, visited.where(guests.c.device.in_(removed), passes.c.issuer.in_(removed))):
            tx.db.execute(delete(passes).where(passes.c.code.in_(void.correlate(None))))
        coded = update(evenings).filter_by(family=me.family).where(evenings.c.code.is_not(None))
        tx.db.execute(coded.values(code=None))
        tx.changed.add(me.family)
    if removed or device is None:
        families.change_key(tx, me.family)
