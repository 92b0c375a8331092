"""The licences of everything that the app hands to a browser."""

import json
import re
from collections.abc import Mapping
from email import message_from_bytes
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from stolek.hosts.browser.building import spelling

#: What comes with no licence file: its licence, whose it is, and where its source is.
UNFILED = {
    "Stolek": ("GPL-3.0-or-later", "Its source is in stolek.zip, with that of the libraries under the GPL."),
    "Pyodide": ("MPL-2.0", "By the Pyodide contributors and Mozilla. Source: github.com/pyodide/pyodide"),
    "Python": (
        "Python-2.0.1",
        "By the Python Software Foundation. Here it is compiled, and without some modules.",
    ),
    "Emscripten and musl, in Pyodide": ("MIT", "By the Emscripten authors, and by Rich Felker and others."),
    "libffi and Expat, in Pyodide": (
        "MIT",
        "By Anthony Green, Red Hat and others, and the Expat maintainers.",
    ),
    "zlib, in Pyodide": ("Zlib", "By Jean-loup Gailly and Mark Adler."),
    "bzip2, in Pyodide": ("bzip2-1.0.6", "By Julian Seward."),
    "SQLite, in Pyodide": ("blessing", "In the public domain."),
    "Twemoji": ("CC-BY-4.0", "By Twitter and the Twemoji contributors. Source: github.com/jdecked/twemoji"),
    "The word data of simplemma": ("ODbL-1.0", "Its sources are listed at github.com/adbar/simplemma"),
    "Nunito": ("OFL-1.1", "By the Nunito Project Authors."),
}
LICENCE_FILE = re.compile(r"\.dist-info/(licenses/.*[^/]|LICEN[CS]E.*|COPYING.*)$")


class Work(NamedTuple):
    name: str
    licence: str
    text: str


def works(wheels: Mapping[str, Path], standard_texts: Path) -> list[Work]:
    """`standard_texts` is the folder of npm's spdx-license-list."""
    found = []
    for name, (licence, credit) in UNFILED.items():
        text = json.loads((standard_texts / "licenses" / f"{licence}.json").read_bytes())["licenseText"]
        found.append(Work(name, licence, f"{credit}\n\n{text}"))
    return [*found, *map(Work._make, spelling.licences()), *map(_of_wheel, wheels.values())]


def under_the_gpl(wheels: Mapping[str, Path]) -> list[Path]:
    return [wheel for wheel in wheels.values() if "GPL" in _of_wheel(wheel).licence]


def as_text(listed: list[Work]) -> str:
    return "\n\n".join(
        f"{'=' * 80}\n{name}  {licence}\n{'=' * 80}\n\n{text}" for name, licence, text in listed
    )


def _of_wheel(wheel: Path) -> Work:
    with ZipFile(wheel) as archive:
        names = archive.namelist()
        about = message_from_bytes(
            archive.read(next(name for name in names if name.endswith("-info/METADATA")))
        )
        texts = [archive.read(name).decode(errors="replace") for name in names if LICENCE_FILE.search(name)]
    licence = str(about["License-Expression"] or about["License"] or "").partition("\n")[0]
    return Work(f"{about['Name']} {about['Version']}", licence, "\n\n".join(texts))
