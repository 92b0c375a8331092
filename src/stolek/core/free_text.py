"""The optional part of a game in which people type words of their own."""

from abc import ABC, abstractmethod
from random import Random
from typing import Generic, TypeVar

View = TypeVar("View")

#: Ends a listed move that stands for free text, such as `say …`.
BLANK = "…"


class FreeTextDefaults(ABC, Generic[View]):
    """A base of every `Game`. It is asked only about a move that ends in BLANK."""

    def fill_blank(self, view: View, move: str, rng: Random) -> str:
        raise NotImplementedError


class FreeText(FreeTextDefaults[View]):
    """Mix it into a game that lists a move ending in BLANK. Its `read` must accept what is typed."""

    @abstractmethod
    def fill_blank(self, view: View, move: str, rng: Random) -> str:
        """Some playable move for a listed one that ends in BLANK."""
