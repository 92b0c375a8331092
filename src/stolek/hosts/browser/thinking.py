"""The other end of `workers.py`: what runs in a worker where bots think."""

import pickle
from collections.abc import Callable, Collection
from functools import partial
from importlib import import_module, invalidate_caches
from pathlib import Path
from typing import Any, NamedTuple

from stolek.bots.brain import NotYet
from stolek.hosts.browser.layout import pack_of


class Done(NamedTuple):
    answer: object
    #: Solvers' tables that nobody has prebuilt, by name, each with a job that computes its file.
    unsolved: dict[str, bytes]
    #: There is no answer without them.
    is_put_off: bool = False


class Lacking(Exception):
    """Its argument names a pack."""


def run(job: bytes, unloaded: Collection[str]) -> bytes | str:
    """A pickled `Done`; or one of the unloaded packs, with which the job is to be run again."""
    unsolved: dict[str, bytes] = {}

    def note(file: Path, solve: Callable[[], Any]) -> None:
        if pack_of(file.stem) in unloaded:
            raise Lacking(pack_of(file.stem))
        unsolved[file.name] = pickle.dumps(partial(_solved_file, file, solve))

    invalidate_caches()
    try:
        work = pickle.loads(job)
        # A job that has a solver needs NumPy, and is run again once that is there.
        if pack_of("numpy") not in unloaded:
            import_module("stolek.bots.solved").Solved.delegate = note
        return pickle.dumps(Done(work(), unsolved))
    except NotYet:
        return pickle.dumps(Done(None, unsolved, is_put_off=True))
    except Lacking as lacking:
        return str(lacking)
    except ModuleNotFoundError as error:
        if (pack := pack_of((error.name or "").partition(".")[0])) in unloaded:
            return pack
        raise


def keep(name: str, content: bytes) -> None:
    from stolek.bots.solved import cache_folder

    cache_folder().mkdir(parents=True, exist_ok=True)
    (cache_folder() / name).write_bytes(content)


def _solved_file(file: Path, solve: Callable[[], Any]) -> bytes:
    from stolek.bots.solved import write_table

    file.parent.mkdir(parents=True, exist_ok=True)
    write_table(file, solve())
    return file.read_bytes()
