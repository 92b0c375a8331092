"""A list of names, as people type one or paste it from a spreadsheet or a document."""

import csv
import re

from stolek.core.errors import InvalidSetup
from stolek.core.text import _, quoted
from stolek.people.names import MAX_NAME_LENGTH, visible

_NAME = (
    r"(?:křestní |celé )?jméno|příjmení|žák|žákyně|hráč"
    r"|(?:first|last|full|given|family)? ?name|surname|player|pupil"
)
#: What stands above a column of names.
_HEADING = re.compile(
    rf"(?:{_NAME})(?:(?:,? | a | and | ?/ ?)(?:{_NAME}|žáka|hráče))*:?|jména:?|names:?", re.IGNORECASE
)
_NUMBERING = re.compile(r"^(?:\d{1,3}(?:[.)] ?| )|[-–—•*·] ?)")
#: A line that is empty, only signs, or a table's sum.
_FILLER = re.compile(r"[ -/:-@\[-`{-~]*|[ ,;]*(?:celkem|součet|total)\b[\W\d]*", re.IGNORECASE)
#: A number, a class, a date or an address, beside a name.
_NO_NAME = re.compile(r"[\d@]|^[IVX]+\. ?\w$")


def read_names(pasted: str) -> list[str]:
    """One to a line, with commas between them, or in columns. Of those, headings tell which hold the name."""
    lines = [line for line in pasted.splitlines() if not _FILLER.fullmatch(visible(line))]
    delimiter = max("\t;,", key=lambda sign: sum(sign in line for line in lines))
    rows = [_cells(line, delimiter) for line in lines]
    is_table = delimiter == "\t" or (len(rows) > 1 and len({len(row) for row in rows}) == 1)
    headed = next((place for place, row in enumerate(rows) if any(map(_HEADING.fullmatch, row))), None)
    if headed is not None:
        columns = [place for place, cell in enumerate(rows[headed]) if _HEADING.fullmatch(cell)]
        width, below = len(rows[headed]), rows[headed + 1 :]
        found = [[row[place] for place in columns if place < len(row)] if width > 1 else row for row in below]
    elif is_table:
        found = [[cell for cell in row if not _NO_NAME.search(cell)] or row for row in rows]
    else:
        found = [[cell] for row in rows for cell in row]
    names = [_NUMBERING.sub("", " ".join(filter(None, cells))) for cells in found]
    return _checked([name for name in names if name])


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        cells = [line]
    return [visible(cell) for cell in cells]


def _checked(names: list[str]) -> list[str]:
    if not names:
        raise InvalidSetup(_("Type or paste the names, one to a line."))
    seen = set()
    for name in names:
        if len(name) > MAX_NAME_LENGTH:
            raise InvalidSetup(
                _(
                    "“{name}” is too long: a name can have at most {n} letters.",
                    name=quoted(name),
                    n=MAX_NAME_LENGTH,
                )
            )
        if name.casefold() in seen:
            raise InvalidSetup(_("Two players are called {name}. Add a letter to one of them.", name=name))
        seen.add(name.casefold())
    return names
