"""Solvers' tables: computed once, kept in the user's cache folder, and never waited for at a live table."""

import logging
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from threading import Thread
from time import sleep
from typing import TYPE_CHECKING, Any, ClassVar, TypeAlias

import numpy as np
from platformdirs import user_cache_path

from stolek.bots.brain import NotYet

if TYPE_CHECKING:
    Array: TypeAlias = np.typing.NDArray[Any]
else:
    # No bot uses NumPy as it is imported, so that a table can ask about its bots without loading NumPy.
    Array = Any

#: How long another process may work on a table before this one makes its own.
PATIENCE_SECONDS = 120
#: How long after a failure in the background a table is tried again.
RETRY_SECONDS = 60

log = logging.getLogger(__name__)


def cache_folder() -> Path:
    return Path(os.environ.get("STOLEK_CACHE") or user_cache_path("stolek", appauthor=False))


class Solved:
    """The tables of one solver, by the options that it is called with.

    Raise `version` whenever the solver, or a rule that it depends on, changes.
    """

    #: A host without threads takes over the making of a missing table: its file, and how to compute it.
    #: One who would wait for it gets `NotYet`.
    delegate: ClassVar[Callable[[Path, Callable[[], Array]], None] | None] = None

    def __init__(self, name: str, version: int, solve: Callable[..., Array]) -> None:
        self._name = f"{name}-v{version}"
        self._solve = solve
        self._tables: dict[tuple[int | str, ...], Array] = {}
        self._solving: dict[tuple[int | str, ...], Thread] = {}

    def table(self, *options: int | str, waits: bool) -> Array | None:
        """None, for one who does not wait, while the table is being computed in the background."""
        if options not in self._tables:
            path = cache_folder() / f"{'-'.join([self._name, *map(str, options)])}.npz"
            if (stored := read_table(path)) is not None:
                self._tables[options] = stored
            elif Solved.delegate:
                Solved.delegate(path, partial(self._solve, *options))
                if waits:
                    raise NotYet
            elif waits:
                self._make(path, options)
            elif options not in self._solving or not self._solving[options].is_alive():
                self._solving[options] = Thread(target=self._try_to_make, args=(path, options), daemon=True)
                self._solving[options].start()
                return None
        return self._tables.get(options)

    def _try_to_make(self, path: Path, options: tuple[int | str, ...]) -> None:
        try:
            self._make(path, options)
        except Exception:
            log.exception("The table %s could not be solved", path.name)
        if options not in self._tables:
            sleep(RETRY_SECONDS)

    def _make(self, path: Path, options: tuple[int | str, ...]) -> None:
        with _alone(path):
            if (table := read_table(path)) is None:
                table = self._solve(*options)
                write_table(path, table)
            self._tables[options] = table


@contextmanager
def _alone(path: Path) -> Iterator[None]:
    """SQLite's lock works on every system, and goes with a process that is killed."""
    with ExitStack() as held:
        with suppress(OSError, sqlite3.Error):
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = held.enter_context(closing(sqlite3.connect(path.with_suffix(".lock"), PATIENCE_SECONDS)))
            lock.execute("BEGIN EXCLUSIVE")
        yield


def read_table(path: Path) -> Array | None:
    try:
        with path.open("rb") as file, np.load(file) as archive:
            table: Array = archive[path.stem]
    except Exception:
        # The archive has a checksum, but zipfile, zlib and NumPy each report damage by errors of their own.
        return None
    return table


def write_table(path: Path, table: Array) -> None:
    temporary = path.with_suffix(f".{os.getpid()}.part")
    with suppress(OSError):
        try:
            with temporary.open("wb") as file:
                np.savez_compressed(file, allow_pickle=False, **{path.stem: table})
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)
