"""Writing the app's files, with the service worker that lists them."""

import json
import shutil
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

import deflate

from stolek.core.errors import Refusal
from stolek.core.text import _, printable

#: Of libdeflate, whose gzip is then 4% smaller than zlib's best.
TIGHTEST = 12
WORKER = "service-worker.js"
UNFILLED = b"const FILES = {};"
#: The service worker says these itself, so a host need know none but the usual few.
TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff": "font/woff",
    ".zip": "application/zip",
}
#: Fetched only when somebody asks for them.
OPTIONAL = (".pdf", ".txt", "stolek.zip")


def check_target(folder: Path) -> None:
    """Nothing but an earlier build is replaced."""
    if folder.exists() and not (folder.is_dir() and (_is_build(folder) or not _contents(folder))):
        raise Refusal(
            _("{folder} holds other things. Choose a new or an empty folder.", folder=printable(str(folder)))
        )


def publish(files: Mapping[str, bytes], folder: Path) -> None:
    """What an earlier build wrote goes, and whatever else is there, such as a `CNAME`, stays."""
    listed, written = {}, {"index.html": files["index.html"]}
    for path, content in files.items():
        if path != WORKER:
            is_packed = _is_packed(path)
            stored = bytes(deflate.gzip_compress(content, TIGHTEST)) if is_packed else content
            written[f"{path}.pack" if is_packed else path] = stored
            kind = TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")
            flags = {"packed": is_packed, "optional": path.endswith(OPTIONAL)}
            listed[path] = {"hash": sha256(content).hexdigest(), "size": len(stored), "type": kind}
            listed[path] |= {name: True for name, holds in flags.items() if holds}
    filled = f"const FILES = {json.dumps(listed, sort_keys=True, separators=(',', ':'))};".encode()
    written[WORKER] = files[WORKER].replace(UNFILLED, filled)
    _replace(written, folder)


def _is_packed(path: str) -> bool:
    """Few hosts would compress these, and some alter HTML. The ending keeps a host from unpacking them."""
    return path.startswith(("python/", "page/cast/")) or path.endswith((".html", "/cover.svg", "stolek.zip"))


def _replace(written: Mapping[str, bytes], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder, prefix=".stolek-") as temporary:
        draft = Path(temporary)
        for path, content in written.items():
            (draft / path).parent.mkdir(parents=True, exist_ok=True)
            (draft / path).write_bytes(content)
        # The list comes last, so that no browser hears of a file before it is there.
        for part in sorted(draft.iterdir(), key=lambda part: part.name == WORKER):
            if part.is_dir():
                shutil.rmtree(folder / part.name, ignore_errors=True)
            part.replace(folder / part.name)


def _contents(folder: Path) -> list[Path]:
    return [entry for entry in folder.iterdir() if not entry.name.startswith(".")]


def _is_build(folder: Path) -> bool:
    return (folder / "python" / "games.files.pack").exists()
