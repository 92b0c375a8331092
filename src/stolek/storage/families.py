"""Families, their links, and what the lobby remembers for them."""

from msgspec import ValidationError, convert, to_builtins
from msgspec.structs import replace
from sqlalchemy import delete, insert, select, update

from stolek.people.codes import new_id
from stolek.people.family import Memory
from stolek.storage.schema import families
from stolek.storage.transaction import Transaction

KEY_BYTES = 18


def found(tx: Transaction) -> str:
    family = new_id(tx.chance)
    tx.db.execute(insert(families), {"id": family, "key": new_id(tx.chance, KEY_BYTES), "memory": {}})
    return family


def dissolve(tx: Transaction, family: str) -> None:
    tx.db.execute(delete(families).filter_by(id=family))


def key_of(tx: Transaction, family: str) -> str | None:
    """The secret in the family's link."""
    key: str | None = tx.db.scalar(select(families.c.key).filter_by(id=family))
    return key


def with_key(tx: Transaction, key: str) -> str | None:
    family: str | None = tx.db.scalar(select(families.c.id).filter_by(key=key))
    return family


def change_key(tx: Transaction, family: str) -> None:
    tx.db.execute(update(families).filter_by(id=family).values(key=new_id(tx.chance, KEY_BYTES)))


def memory_of(tx: Transaction, family: str, to_change: bool = False) -> Memory:
    """No game depends on it, so one that is missing or damaged starts empty."""
    found = select(families.c.memory).filter_by(id=family)
    try:
        return convert(tx.db.scalar(found.with_for_update(key_share=True) if to_change else found), Memory)
    except ValidationError:
        return Memory()


def remember(tx: Transaction, family: str, newer: Memory) -> None:
    _keep(tx, family, memory_of(tx, family, to_change=True).updated(newer))


def forget_word(tx: Transaction, family: str, word: str) -> None:
    memory = memory_of(tx, family, to_change=True)
    _keep(tx, family, replace(memory, words=tuple(own for own in memory.words if own.word != word)))


def _keep(tx: Transaction, family: str, memory: Memory) -> None:
    tx.db.execute(update(families).filter_by(id=family).values(memory=to_builtins(memory)))
