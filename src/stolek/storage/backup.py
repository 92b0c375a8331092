"""A backup is one SQLite file, whichever database it was made from. Servers may run meanwhile."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, MetaData, delete, func, insert, select, update

from stolek.core.text import _, printable
from stolek.formats.atomic_write import atomic_write
from stolek.storage import files, traces
from stolek.storage.engine import (
    file_of,
    file_url,
    is_shared,
    migrate,
    name_of,
    new_engine,
    opening,
    revision_of,
)
from stolek.storage.schema import families, generation, metadata, tables
from stolek.table.errors import StoreError

ROWS_AT_ONCE = 5000


def back_up(url: URL, file: Path) -> int:
    """Returns the number of games. The file appears whole or not at all, and replaces only a backup."""
    if file.exists() and not _may_replace(file):
        raise StoreError(_("{file} exists, and is not an earlier backup.", file=printable(str(file))))
    with _reading(url) as source:
        return _write(source, file)


def restore(url: URL, file: Path) -> tuple[int, Path | None]:
    """Replace everything. Returns the number of games, and where what was there before is kept."""
    with TemporaryDirectory() as folder:
        copy = Path(folder, "copy.sqlite")
        games = copy_afresh(file, copy)
        stamp = f"before-restore-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"
        with opening(url), new_engine(file_url(copy)).connect() as source:
            migrate(source)
            own = file_of(url)
            kept = _set_aside_if_damaged(own, stamp) if own else None
            with new_engine(url).connect() as target:
                migrate(target)
                if own:
                    files.make_private(own)
                with target.begin():
                    if is_shared(target):
                        # Every transaction of a server begins by reading this table.
                        target.exec_driver_sql("LOCK TABLE generation")
                    if target.scalar(select(families.c.id).limit(1)):
                        kept = (own or file).with_suffix(f".{stamp}.sqlite")
                        _write(target, kept)
                    _copy(source, target, metadata)
                    target.execute(update(generation).values(number=secrets.randbits(31)))
                    traces.note(target, *traces.BITS)
                    if is_shared(target):
                        # Until it knows the tables' sizes, it may plan a query that takes minutes.
                        target.exec_driver_sql("ANALYZE")
                traces.erase(target)
    return games, kept


def copy_afresh(file: Path, copy: Path) -> int:
    """A backup's rows in tables of our own making, once it is found whole. Returns the number of games."""
    with _reading(file_url(file)) as source:
        if source.exec_driver_sql("PRAGMA quick_check").scalar() != "ok":
            raise StoreError(_("The backup {file} is damaged.", file=printable(str(file))))
        return _write(source, copy)


@contextmanager
def _reading(url: URL) -> Iterator[Connection]:
    """One moment of a database, as it is, whatever its version."""
    file = file_of(url)
    if file and not file.exists():
        raise StoreError(_("There is no file {file}.", file=name_of(url)))
    with opening(url), new_engine(url, writes=False).begin() as db:
        if not revision_of(db):
            raise StoreError(_("{name} holds no games of Stolek.", name=name_of(url)))
        yield db


def _write(source: Connection, file: Path) -> int:
    with atomic_write(file) as draft:
        layout = MetaData()
        files.create_privately(draft)
        with new_engine(file_url(draft), writes=False).connect() as target:
            migrate(target, revision_of(source))
            with target.begin():
                layout.reflect(target)
                _copy(source, target, layout)
                games = target.execute(select(func.count()).select_from(tables)).scalar_one()
    return games


def _copy(source: Connection, target: Connection, layout: MetaData) -> None:
    for table in reversed(layout.sorted_tables):
        target.execute(delete(table))
    for table in layout.sorted_tables:
        with source.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE)) as rows:
            for some in rows.mappings().partitions():
                target.execute(insert(table), list(map(dict, some)))


def _set_aside_if_damaged(file: Path, stamp: str) -> Path | None:
    files.create_privately(file)
    try:
        with closing(sqlite3.connect(file)) as db:
            if db.execute("PRAGMA quick_check").fetchone() == ("ok",):
                return None
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:
        pass
    kept = file.with_suffix(f".{stamp}.damaged")
    with closing(files.lock_file(file)):
        for ending in files.ENDINGS:
            if (part := Path(f"{file}{ending}")).exists():
                part.rename(f"{kept}{ending}")
    files.create_privately(file)
    return kept


def _may_replace(file: Path) -> bool:
    """An earlier backup, or an empty file, as a program that reserves a name leaves it."""
    if file.is_file() and not file.stat().st_size:
        return True
    with suppress(StoreError), _reading(file_url(file)) as db:
        # A database that servers use has a write-ahead log, and a backup has none.
        return bool(db.exec_driver_sql("PRAGMA journal_mode").scalar() != "wal")
    return False
