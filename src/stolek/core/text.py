"""Texts that are written in English and translated only when someone reads them."""

from collections.abc import Mapping
from typing import NamedTuple

#: They cannot be seen, but emoji are built with one, and some scripts are spelt with both.
JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
QUOTED_LENGTH = 60


class Text(NamedTuple):
    """A message with `{placeholders}`. A value may be another text, or a list to join with "and"."""

    message: str
    values: Mapping[str, object]
    plural: str | None = None

    def __str__(self) -> str:
        many = self.plural is not None and self.values["n"] != 1
        template = self.plural if many and self.plural else self.message
        return template.format_map({name: _in_english(value) for name, value in self.values.items()})


def _(message: str, /, **values: object) -> Text:
    # Twice as quick as calling the class, and every scene makes dozens.
    return tuple.__new__(Text, (message, values, None))


def ngettext(singular: str, plural: str, n: int, /, **values: object) -> Text:
    """A text whose form depends on the number `{n}`."""
    return tuple.__new__(Text, (singular, {"n": n, **values}, plural))


def sentences(*some: Text | None) -> Text:
    """One after another, without those that are None."""
    parts = {f"part{number}": part for number, part in enumerate(filter(None, some))}
    return Text(" ".join(f"{{{name}}}" for name in parts), parts)


def joined(items: list[str], conjunction: str) -> str:
    """The conjunction ends with its own space."""
    return f"{', '.join(items[:-1])} {conjunction}{items[-1]}" if len(items) > 1 else "".join(items)


def printable(typed: str) -> str:
    """What someone typed, without the characters that would steer a terminal."""
    kept = JOINERS + "\N{NO-BREAK SPACE}"
    return "".join(
        each if each.isprintable() or each in kept else "\N{REPLACEMENT CHARACTER}" for each in typed
    )


def quoted(typed: object) -> str:
    """What someone typed, made fit to repeat in a message."""
    text = str(typed)
    return printable(text if len(text) <= QUOTED_LENGTH else text[:QUOTED_LENGTH] + "…")


def _in_english(value: object) -> str:
    return joined([_in_english(item) for item in value], "and ") if isinstance(value, list) else str(value)
