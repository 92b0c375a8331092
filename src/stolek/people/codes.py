"""Ids, and the codes that people type."""

from base64 import urlsafe_b64encode
from random import Random

#: No vowels, so that a code spells no word, and no letters that sound or look alike.
CODE_LETTERS = "BCDFGHJKLMNPRSTVXZ"
CODE_LENGTH = 7
#: Longer than an evening's code, so that the two never clash, and this one is harder to guess.
PASS_LENGTH = CODE_LENGTH + 1


def new_id(chance: Random, size: int = 12) -> str:
    """Of this many random bytes, and fit for an address."""
    return urlsafe_b64encode(chance.randbytes(size)).decode().rstrip("=")


def new_code(chance: Random, length: int = CODE_LENGTH) -> str:
    return "".join(chance.choice(CODE_LETTERS) for _letter in range(length))


def tidy_code(typed: str) -> str:
    return "".join(filter(str.isalnum, typed)).upper()[: 2 * CODE_LENGTH]
