"""Gathering files, and putting many into one. The same files always give the same bytes."""

import json
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from stat import S_IFREG
from zipfile import ZipFile, ZipInfo

from stolek.language import PACKAGE

PROJECT = PACKAGE.parents[1]
#: With the package, all that it takes to start a server and to build this app.
AROUND_THE_PACKAGE = (
    *("LICENSE", "README.md", "Stolek.bat", "Stolek.command", "run.py", "pyproject.toml"),
    *("app-requirements.txt", "package.json", "package-lock.json", ".npmrc", "docs/*.md"),
)


def packed(files: Mapping[str, bytes]) -> bytes:
    """`scripts/workers/python.js` unpacks it, in a tenth of the time that Python takes over an archive."""
    listing = json.dumps([(name, len(content)) for name, content in files.items()]).encode()
    return b"".join([len(listing).to_bytes(4), listing, *files.values()])


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Not compressed, for that is done to the whole."""
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for name, file in files.items():
            entry = ZipInfo(name, (2020, 1, 1, 0, 0, 0))
            entry.create_system = 3  # Unix, whose permissions a Mac needs to start the launcher.
            entry.external_attr = (S_IFREG | (0o755 if name.endswith(".command") else 0o644)) << 16
            archive.writestr(entry, file)
    return content.getvalue()


def files_in(folder: Path) -> dict[str, bytes]:
    found = {file.relative_to(folder).as_posix(): file for file in folder.rglob("*") if file.is_file()}
    return {name: found[name].read_bytes() for name in sorted(found)}


def own_source() -> dict[str, bytes]:
    return {name: content for name, content in files_in(PACKAGE).items() if "__pycache__" not in name}


def whole_project(*copyleft: Path) -> bytes:
    """For a family's laptop, and as the source that the GPL asks for, with that of these wheels."""
    around = (file for pattern in AROUND_THE_PACKAGE for file in sorted(PROJECT.glob(pattern)))
    files = {file.relative_to(PROJECT).as_posix(): file.read_bytes() for file in around}
    files |= {f"src/stolek/{name}": content for name, content in own_source().items()}
    files |= {f"libraries/{wheel.name}": wheel.read_bytes() for wheel in copyleft}
    return zipped({f"Stolek/{name}": content for name, content in files.items()})
