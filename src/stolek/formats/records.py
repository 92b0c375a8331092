"""Files of records: one JSON object, a list of them, or one after another."""

import json
import re
from collections.abc import Iterator
from typing import BinaryIO

from stolek.core.errors import InvalidRecord
from stolek.core.text import _, quoted
from stolek.formats.encodings import decoded

MAX_MEGABYTES = 32

_NEXT_VALUE = re.compile(r"[^\s\ufeff\x1a]")


def read_records(file: BinaryIO) -> Iterator[object]:
    """Each record as decoded JSON. Those before a syntax error are still given."""
    data = file.read(MAX_MEGABYTES * 2**20 + 1)
    if len(data) > MAX_MEGABYTES * 2**20:
        raise InvalidRecord(_("A file of records may be at most {n} MB.", n=MAX_MEGABYTES))
    text, end, found = decoded(data), 0, False
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats)
    while start := _NEXT_VALUE.search(text, end):
        try:
            value, end = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            where = {"line": error.lineno, "column": error.colno, "cause": error.msg}
            raise InvalidRecord(
                _("This is not JSON: line {line}, column {column}: {cause}.", **where)
            ) from None
        except InvalidRecord:
            raise
        except (RecursionError, ValueError):
            raise InvalidRecord(_("This JSON is nested too deeply, or holds too long a number.")) from None
        records = value if isinstance(value, list) else [value]
        found = found or bool(records)
        yield from records
    if not found:
        raise InvalidRecord(_("The file holds no game."))


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for name, value in pairs:
        if fields.setdefault(name, value) != value:
            raise InvalidRecord(
                _("The field “{name}” is given twice, with different values.", name=quoted(name))
            )
    return fields
