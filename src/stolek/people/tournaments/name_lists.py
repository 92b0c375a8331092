"""A list of names, as people type one or paste it from a spreadsheet or a document."""

import csv
import re

from stolek.core.errors import InvalidSetup
from stolek.core.text import _, quoted
from stolek.people.names import MAX_NAME_LENGTH, as_compared, taken_twice, visible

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
_NO_NAME = re.compile(r"^\d(?!\d*[.)]? ?[^\W\d]{2})|@|^[IVX]+\. ?\w$|^[-–—•*·]$")


def read_names(pasted: str) -> list[str]:
    """One to a line, with commas between them, or in columns. Of those, headings tell which hold the name."""
    lines = [line for line in pasted.splitlines() if not _FILLER.fullmatch(visible(line))]
    rows = [_cells(line) for line in lines]
    headed = next((place for place, row in enumerate(rows) if any(map(_HEADING.fullmatch, row))), -1)
    if headed >= 0 and len(rows[headed]) > 1:
        columns = [place for place, cell in enumerate(rows[headed]) if _HEADING.fullmatch(cell)]
        found = [_joined([row[place] for place in columns if place < len(row)]) for row in rows[headed + 1 :]]
    else:
        below = list(zip(lines, rows, strict=True))[headed + 1 :]
        found = [name for line, row in below for name in _names_in(row, "\t" in line, len(lines) > 1)]
    return _checked([_NUMBERING.sub("", name) for name in found if name])


def _cells(line: str) -> list[str]:
    delimiter = next((sign for sign in "\t;" if sign in line), ",")
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        cells = [line]
    return [visible(cell) for cell in cells]


def _names_in(row: list[str], has_tabs: bool, is_one_of_many: bool) -> list[str]:
    """A line is one player if it is a table's row, or like `Novák, Jan` in a longer list."""
    named = [cell for cell in row if not _NO_NAME.search(cell)]
    is_split_name = is_one_of_many and len(row) == 2 and not all(" " in cell for cell in row)
    return [_joined(named or row)] if has_tabs or is_split_name or len(named) < len(row) else row


def _joined(cells: list[str]) -> str:
    return " ".join(filter(None, cells))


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
        if as_compared(name) in seen:
            raise taken_twice(name)
        seen.add(as_compared(name))
    return names
