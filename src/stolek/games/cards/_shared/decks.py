"""Cards as names, and the data files that list them."""

import os
from collections.abc import Iterable, Sequence
from itertools import islice
from random import Random
from typing import TypeAlias

Cards: TypeAlias = tuple[str, ...]


class DataFile:
    """Lines of words, in a file beside a module. `#` starts a comment."""

    def __init__(self, module_file: str, name: str) -> None:
        # `os` rather than `pathlib`, whose import would cost more than starting a game.
        self.path = os.path.join(os.path.dirname(module_file), name)  # noqa: PTH118, PTH120
        with open(self.path, encoding="utf-8") as file:  # noqa: PTH123
            self.lines = [words for line in file if (words := tuple(line.partition("#")[0].split()))]

    def under(self, heading: str) -> list[Cards]:
        """The rest of each line that starts with this word."""
        return [line[1:] for line in self.lines if line[0] == heading]

    def all_under(self, heading: str) -> Cards:
        return tuple(word for line in self.under(heading) for word in line)

    def require(self, holds: bool, what: str) -> None:
        if not holds:
            raise ValueError(f"{self.path} must have {what}.")


def without(cards: Iterable[str], some: Iterable[str]) -> Cards:
    """Sorted, so that the result tells nothing of the order of a pile."""
    left = sorted(cards)
    for card in some:
        if card in left:
            left.remove(card)
    return tuple(left)


def cut(cards: Sequence[str], sizes: Iterable[int]) -> tuple[Cards, ...]:
    """Packets of these sizes from the top."""
    left = iter(cards)
    return tuple(tuple(islice(left, size)) for size in sizes)


def shuffled(cards: Sequence[str], rng: Random) -> Cards:
    return tuple(rng.sample(cards, len(cards)))


def clockwise(seat: int, players: int) -> list[int]:
    """The seats from the next one round to this one."""
    return [(seat + step) % players for step in range(1, players + 1)]
