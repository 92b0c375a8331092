"""Names, as people type them and as files hold them."""

import re
import unicodedata

from stolek.core.errors import InvalidSetup
from stolek.core.text import JOINERS, _

MAX_NAME_LENGTH = 40
#: A table has room for no more.
SHOWN_LENGTH = 20
#: A non-joiner shapes only Arabic to Sinhala, Myanmar, Khmer and Mongolian.
_IDLE_NON_JOINER = re.compile("(?<![\u0600-\u0dff\u1000-\u109f\u1780-\u18af])\u200c")
#: Hangul's fillers and Braille's blank count as printable.
_BLANKS = f" {JOINERS}\u115f\u1160\u3164\uffa0\u2800"
_WITHOUT_JOINERS = str.maketrans("", "", JOINERS)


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
    return as_compared(one) == as_compared(other)


def as_compared(name: str) -> str:
    return name.translate(_WITHOUT_JOINERS).casefold()


def visible(text: str) -> str:
    """Empty if nothing in it can be seen."""
    kept = "".join(each for each in text if each.isprintable() or each.isspace() or each in JOINERS)
    shown = " ".join(unicodedata.normalize("NFC", _IDLE_NON_JOINER.sub("", kept)).split())
    return "" if all(each in _BLANKS or unicodedata.category(each) == "Mn" for each in shown) else shown


def taken_twice(name: str) -> InvalidSetup:
    return InvalidSetup(_("Two players are called {name}. Add a letter to one of them.", name=name))
