"""Names, as people type them and as files hold them."""

import unicodedata

from stolek.core.errors import InvalidSetup
from stolek.core.text import _

MAX_NAME_LENGTH = 40
#: A table has room for no more.
SHOWN_LENGTH = 20


def tidy_name(typed: str) -> str:
    name = visible(typed)
    if len(name) > MAX_NAME_LENGTH:
        raise InvalidSetup(_("A name can have at most {n} letters.", n=MAX_NAME_LENGTH))
    return name


def shortened_name(found: str) -> str:
    """A name from a file, which nobody can be asked to type again."""
    return shown_name(visible(found))


def shown_name(name: str) -> str:
    return name if len(name) <= SHOWN_LENGTH else name[: SHOWN_LENGTH - 1] + "…"


def is_same_name(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def visible(text: str) -> str:
    # The joiner is invisible too, but emoji are built with it.
    letters = unicodedata.normalize("NFC", text)
    shown = "".join(each for each in letters if each.isprintable() or each.isspace() or each == "\u200d")
    return " ".join(shown.split())
