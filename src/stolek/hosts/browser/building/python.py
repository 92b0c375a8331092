"""The app's `python/` folder: Pyodide, and every library compiled and packed."""

import json
import subprocess
import sys
from collections.abc import Iterator, Mapping
from fnmatch import fnmatch
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from stolek.core.errors import Refusal
from stolek.core.text import _
from stolek.hosts.browser.building import spelling
from stolek.hosts.browser.building.archives import files_in, own_source, packed, zipped
from stolek.hosts.browser.building.wheels import used_files
from stolek.hosts.browser.database import MemoryFile
from stolek.hosts.browser.layout import EMPTY_DATABASE, LATER_LIBRARIES, LIBRARIES, SPELLING, pack_of
from stolek.language import PACKAGE, compiled

RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
#: What a bot does without.
FOR_PAGES = (
    *("alembic", "anyio", "babel", "jinja2", "mako", "markdown_it", "mdurl", "multipart", "python_multipart"),
    *("sqlalchemy", "starlette", "empty", "templates"),
)
UNUSED_OF_STOLEK = (
    *("adapters/*", "cli/*", "conformance/*", "hosts/server/*", "web/static/*", "*/encoding.py", "kit.py"),
    *("arena/*", "hosts/browser/building/*", "hosts/browser/scripts/*", "formats/spreadsheet.py"),
    *("web/*/tournaments/*", "storage/tournaments.py", "table/play/boards.py", "people/tournaments/[!_r]*"),
)
UNUSED_OF_PYTHON = (
    *(
        "_pyrepl/*",
        "multiprocessing/*",
        "unittest/*",
        "wsgiref/*",
        "xmlrpc/*",
        "xml/dom/*",
        "xml/sax/*",
        "http/server.py",
    ),
    *(f"{name}.py" for name in ("doctest", "ftplib", "imaplib", "mailbox", "optparse", "pdb", "pickletools")),
    *(f"{name}.py" for name in ("poplib", "pydoc", "smtplib", "_pydatetime", "_pyio")),
    *(f"{name}.py" for name in ("bdb", "modulefinder", "plistlib", "pstats", "trace", "wave")),
    *("asyncio/windows_*", "http/cookiejar.py", "logging/config.py", "logging/handlers.py"),
)


def python_files(pyodide: Path, wheels: Mapping[str, Path], emoji: Mapping[str, bytes]) -> dict[str, bytes]:
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    files = {f"python/{name}": (pyodide / name).read_bytes() for name in RUNTIME}
    # With no packages in it, Pyodide has nothing to ask its own servers for.
    files["python/pyodide-lock.json"] = json.dumps({"info": lock["info"], "packages": {}}).encode()
    packs: dict[str, dict[str, bytes]] = {}
    for name, content in _compiled(pyodide, wheels).items():
        packs.setdefault(_pack_for(name), {})[name] = content
    # The picture on a rules page holds its emoji within itself.
    packs["pages"]["twemoji_api/__init__.py"] = b""
    packs["pages"] |= {f"twemoji_api/assets/svg/{name}": content for name, content in emoji.items()}
    standard = {name.removeprefix("standard/"): content for name, content in packs.pop("standard").items()}
    files["python/python_stdlib.zip"] = zipped(standard)
    return files | {pack_of(name): packed(contents) for name, contents in packs.items()}


def _pack_for(file: str) -> str:
    if fnmatch(file, "stolek/games/*/dictionary/*.txt"):
        return SPELLING
    library = file.partition("/")[0].partition(".")[0]
    if library in ("standard", *LATER_LIBRARIES):
        return library
    return "pages" if library in FOR_PAGES else "games"


def _sources(pyodide: Path, wheels: Mapping[str, Path]) -> Iterator[tuple[str, bytes]]:
    for wheel in wheels.values():
        yield from used_files(wheel)
    yield from spelling.used_files()
    with ZipFile(pyodide / "python_stdlib.zip") as standard:
        for name in standard.namelist():
            if not name.endswith("/") and not any(fnmatch(name, unused) for unused in UNUSED_OF_PYTHON):
                yield f"standard/{name}", standard.read(name)
    yield EMPTY_DATABASE.removeprefix(f"{LIBRARIES}/"), MemoryFile(b"").sqlite.serialize()
    for name, content in own_source().items():
        if name.endswith(".po"):
            yield f"stolek/{name[:-3]}.mo", compiled(PACKAGE / name)
            yield f"stolek/{name}", b""
        elif not any(fnmatch(name, unused) for unused in UNUSED_OF_STOLEK):
            yield f"stolek/{name}", content


def _compiled(pyodide: Path, wheels: Mapping[str, Path]) -> dict[str, bytes]:
    here = Path(__file__).parent
    with TemporaryDirectory() as folder:
        stage = Path(folder)
        for name, content in _sources(pyodide, wheels):
            (stage / name).parent.mkdir(parents=True, exist_ok=True)
            (stage / name).write_bytes(content)
        script = (here / "precompiling.py").read_text("utf-8")
        node = which("node") or which("node", path=Path(sys.executable).parent)
        if not node or subprocess.call([node, here / "compile.mjs", pyodide, stage, script]):
            raise Refusal(_("Python could not be compiled for the app. That needs Node.js."))
        return files_in(stage)
