"""Words as people type them, and as the game compares them."""

import unicodedata
from collections import Counter
from collections.abc import Iterable

SHORTEST, LONGEST = 3, 30


def tidy(typed: str) -> str:
    """In small letters, without spaces or hyphens."""
    return unicodedata.normalize("NFC", "".join(typed.replace("-", " ").split()).lower())


def plain(word: str) -> str:
    """Without accents."""
    return "".join(part for part in unicodedata.normalize("NFD", word) if not unicodedata.combining(part))


def letters_used(word: str, letters: Iterable[str]) -> int:
    """How many of these cards a word holds. Two cards with one letter need it twice in the word."""
    spelled = plain(word)
    return sum(min(cards, spelled.count(letter)) for letter, cards in Counter(letters).items())
