"""What rules ask of the world outside them: chance and time."""

from collections import Counter
from collections.abc import Hashable
from random import Random
from typing import NamedTuple, Protocol

from stolek.core.errors import IllegalMove
from stolek.core.text import ngettext

TIMEOUT = "timeout"
FACES = ("1", "2", "3", "4", "5", "6")


class Chance(Protocol):
    """A step that no seat chooses: a throw, a shuffle, a dictionary's verdict."""

    def draw(self, rng: Random) -> str:
        """An outcome, as the record spells it."""

    def check(self, outcome: str) -> None:
        """Raise IllegalMove if this outcome could not have happened."""


class Throw(NamedTuple):
    """A seat throws some dice. The outcome lists their faces: `6 3`."""

    seat: int
    dice: int

    def draw(self, rng: Random) -> str:
        return " ".join(rng.choices(FACES, k=self.dice))

    def check(self, outcome: str) -> None:
        faces = outcome.split()
        if len(faces) != self.dice or not all(face in FACES for face in faces):
            raise IllegalMove(
                ngettext(
                    "This throw needs {n} die, showing 1 to 6.",
                    "This throw needs {n} dice, each showing 1 to 6.",
                    self.dice,
                )
            )


class Deal(NamedTuple):
    """Some cards are drawn from a pile; all of them, for a shuffle. The outcome lists them in order."""

    pile: tuple[str, ...]
    cards: int

    def draw(self, rng: Random) -> str:
        return " ".join(rng.sample(self.pile, self.cards))

    def check(self, outcome: str) -> None:
        cards = outcome.split()
        if len(cards) != self.cards or Counter(cards) - Counter(self.pile):
            raise IllegalMove(
                ngettext(
                    "This deal needs {n} card from those left in the pile.",
                    "This deal needs {n} cards from those left in the pile.",
                    self.cards,
                )
            )


class Timer(NamedTuple):
    """Asks for `* timeout`. It starts again with each phase, and whenever `restart` changes."""

    seconds: float
    restart: Hashable = None


def faces_of(outcome: str) -> tuple[int, ...]:
    return tuple(map(int, outcome.split()))
