"""Who owns a table. In PostgreSQL it is whoever holds its advisory lock; a SQLite file has one server.

A table is written on the connection that holds its lock, so a server that has lost the one has lost both.
"""

from collections.abc import Collection
from hashlib import sha256

from sqlalchemy import Connection, text

from stolek.storage.engine import is_shared
from stolek.table.errors import CANNOT_SAVE, StoreError

_HOLDER = text(
    "SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND granted AND objsubid = 1"
    " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
    " AND (classid::bigint << 32 | objid::bigint) = :key"
)


def held(db: Connection) -> set[str]:
    tables: set[str] = db.info.setdefault("held", set())
    return tables


def claim(db: Connection, table_id: str) -> int | None:
    """None if the table is now ours; otherwise the server that owns it."""
    while is_shared(db) and table_id not in held(db):
        if db.scalar(text("SELECT pg_try_advisory_lock(:key)"), _key(table_id)):
            break
        if owner := db.scalar(_HOLDER, _key(table_id)):
            return int(owner)
    held(db).add(table_id)
    return None


def release(db: Connection, table_id: str) -> None:
    if is_shared(db) and table_id in held(db):
        db.execute(text("SELECT pg_advisory_unlock(:key)"), _key(table_id))
    held(db).discard(table_id)


def check(db: Connection, table_ids: Collection[str]) -> None:
    """Before they are written. All steps wait for that, so it soon gives up on a row that another holds."""
    if not held(db).issuperset(table_ids):
        raise StoreError(CANNOT_SAVE)
    if table_ids and is_shared(db):
        db.exec_driver_sql("SET LOCAL lock_timeout = '2ms'")


def _key(table_id: str) -> dict[str, int]:
    return {"key": int.from_bytes(sha256(table_id.encode()).digest()[:8]) >> 1}
