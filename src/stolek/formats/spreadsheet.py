"""A table as a CSV file that a spreadsheet opens rightly with a double click."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Sequence
from io import StringIO

#: Tells a spreadsheet that the file is in UTF-8.
MARK = "\N{BYTE ORDER MARK}"
_MONTHS = (
    "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|january|february|march|april|june|july|august|september"
    "|october|november|december|led|úno|bře|dub|kvě|čvn|čvc|srp|zář|říj|lis|pro|leden|únor|březen|duben|květen"
    "|červen|červenec|srpen|září|říjen|listopad|prosinec|[ivx]+"
)
#: These begin with a letter, and would still be read as a date, an amount or a truth value.
_LIKE_A_VALUE = re.compile(rf"(?:{_MONTHS}|kč)[-./, \d]*\d|true|false|pravda|nepravda", re.IGNORECASE)


def as_csv(rows: Iterable[Sequence[str | float | None]], decimal_comma: bool = True) -> bytes:
    """With semicolons where numbers have a decimal comma, as in Czech."""
    file = StringIO()
    writer = csv.writer(file, delimiter=";" if decimal_comma else ",")
    writer.writerows([_cell(value, decimal_comma) for value in row] for row in rows)
    return (MARK + file.getvalue()).encode()


def _cell(value: str | float | None, decimal_comma: bool) -> str:
    """Text that could be taken for a formula, a number or a date gets an apostrophe."""
    if not isinstance(value, str):
        return "" if value is None else f"{value:g}".replace(".", "," if decimal_comma else ".")
    is_plain = not value or value[0].isalpha() or unicodedata.category(value[0]) == "So"
    return value if is_plain and not _LIKE_A_VALUE.fullmatch(value) else f"'{value}"
