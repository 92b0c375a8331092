"""Writing a file whole, or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from stolek.core.errors import Refusal
from stolek.core.text import _


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A draft to write. A file that is already there stays as it is until the new one is whole."""
    try:
        with TemporaryDirectory(dir=target.parent, prefix=".stolek-") as folder:
            yield Path(folder) / "draft"
            (Path(folder) / "draft").replace(target)
    except OSError as error:
        raise unwritable(target, error) from None


def unwritable(target: Path, error: OSError) -> Refusal:
    return Refusal(_("{file} cannot be written: {cause}.", file=target, cause=error.strerror))
