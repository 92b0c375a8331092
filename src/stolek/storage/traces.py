"""Leaving no trace of a deleted name in a SQLite file.

SQLite overwrites a row that it deletes. But its log keeps earlier pages, and a page may keep a copy of a row
that has moved to another. So the tables that held the name are written afresh, and the log is emptied.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sqlalchemy import Connection

#: The tables that hold names. The file's `user_version` has a bit for each that may have traces.
BITS = {"people": 1, "seats": 2, "families": 4}
#: Every game waits while a table is written afresh, so a longer one is left until the next start.
MOST_ROWS = 5000


def note(db: Connection, *tables: str) -> None:
    """In the transaction that takes a name out of them, so that a crash cannot lose the note."""
    if file := _sqlite(db):
        _set_noted(file, _noted(file) | sum(BITS[table] for table in tables))


def erase(db: Connection) -> None:
    """As much as is quickly done. What a full disk prevents stays noted."""
    if not (file := _sqlite(db)):
        return
    with suppress(sqlite3.OperationalError), _without_references(file), file:
        file.execute("BEGIN IMMEDIATE")
        for table, bit in BITS.items():
            if _noted(file) & bit and not file.execute(_beyond_limit(table)).fetchall():
                file.execute(f"CREATE TEMP TABLE afresh AS SELECT * FROM {table}")
                file.execute(f"DELETE FROM {table}")
                file.execute(f"INSERT INTO {table} SELECT * FROM afresh")
                file.execute("DROP TABLE afresh")
                _set_noted(file, _noted(file) & ~bit)
    empty_log(db)


def erase_all(db: Connection) -> None:
    """However long it takes."""
    if not (file := _sqlite(db)):
        return
    with suppress(sqlite3.OperationalError):
        if _noted(file):
            file.execute("VACUUM")
            _set_noted(file, 0)
    empty_log(db)


def empty_log(db: Connection) -> bool:
    """False if it must be tried again, for it does not wait for a backup that is reading the log."""
    if not (file := _sqlite(db)):
        return True
    (patience,) = file.execute("PRAGMA busy_timeout").fetchone()
    file.execute("PRAGMA busy_timeout=0")
    try:
        return not file.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    except sqlite3.OperationalError:
        return False
    finally:
        file.execute(f"PRAGMA busy_timeout={patience}")


def _sqlite(db: Connection) -> sqlite3.Connection | None:
    driver = db.connection.driver_connection
    return driver if isinstance(driver, sqlite3.Connection) else None


def _noted(file: sqlite3.Connection) -> int:
    return int(file.execute("PRAGMA user_version").fetchone()[0])


def _set_noted(file: sqlite3.Connection, bits: int) -> None:
    file.execute(f"PRAGMA user_version={bits}")


def _beyond_limit(table: str) -> str:
    return f"SELECT 1 FROM {table} LIMIT 1 OFFSET {MOST_ROWS}"


@contextmanager
def _without_references(file: sqlite3.Connection) -> Iterator[None]:
    file.execute("PRAGMA foreign_keys=OFF")
    try:
        yield
    finally:
        file.execute("PRAGMA foreign_keys=ON")
