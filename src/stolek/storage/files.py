"""A SQLite database's files: who may read them, and which process has them."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from stolek.core.text import _, printable
from stolek.table.errors import StoreError

#: They hold names and the families' private links.
PRIVATE = 0o600
ENDINGS = ("-wal", "-shm", "")


def create_privately(file: Path) -> None:
    """SQLite gives the files beside it the same permissions."""
    file.parent.mkdir(parents=True, exist_ok=True)
    if not file.exists():
        file.touch(PRIVATE)


def make_private(file: Path) -> None:
    """As far as we may: a file that belongs to another user stays as they have set it."""
    for ending in ENDINGS:
        with suppress(OSError):
            Path(f"{file.resolve()}{ending}").chmod(PRIVATE)


def lock_file(file: Path) -> sqlite3.Connection:
    """Held until it is closed, or the process dies. SQLite's own locking works on every system."""
    lock = sqlite3.connect(f"{file.resolve()}-lock", timeout=1, isolation_level=None)
    try:
        lock.execute("PRAGMA journal_mode=OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorname != "SQLITE_BUSY":
            raise
        busy = _("Another Stolek is serving the database {name}.", name=printable(str(file)))
        raise StoreError(busy) from None
    return lock
