"""Writing a file whole, or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from stolek.core.errors import Refusal
from stolek.core.text import _


@contextmanager
def atomic_write(target: Path) -> Iterator[Path]:
    """A temporary path to write to. A file that is already there stays until the new one is whole."""
    try:
        with TemporaryDirectory(dir=target.parent, prefix=".stolek-") as folder:
            yield Path(folder) / "new"
            (Path(folder) / "new").replace(target)
    except OSError as error:
        raise unwritable(target, error) from None


def unwritable(target: Path, error: OSError) -> Refusal:
    return Refusal(_("{file} cannot be written: {cause}.", file=target, cause=error.strerror))
