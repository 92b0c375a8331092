"""The dice of one turn. They are numbered, so that each keeps its place on the table."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from stolek.games.dice._shared.notation import Faces, showing


@cache
def _others(dice: tuple[int, ...], count: int) -> tuple[int, ...]:
    return tuple(die for die in range(count) if die not in dice)


class Hand(NamedTuple):
    #: Before a turn's first throw, the faces that the last turn left.
    dice: Faces
    #: The numbers of the dice that are set aside, in the order in which that happened.
    held: tuple[int, ...] = ()
    throws: int = 0
    #: The loose dice are thrown, and have not landed yet.
    flying: bool = False

    @property
    def loose(self) -> tuple[int, ...]:
        return _others(self.held, len(self.dice))

    @property
    def faces(self) -> Faces:
        """All of them, in rising order."""
        return tuple(sorted(self.dice))

    def faces_of(self, dice: Iterable[int]) -> Faces:
        return tuple(self.dice[die] for die in dice)

    def holding(self, faces: Iterable[int]) -> "Hand":
        """Also set aside loose dice that show these faces."""
        return self._replace(held=self.held + (showing(faces, self.dice, self.loose) or ()))

    def holding_all_but(self, faces: Iterable[int]) -> "Hand":
        # Of two dice alike, the one that was held before stays.
        thrown = showing(faces, self.dice, self.loose + self.held) or ()
        return self._replace(held=tuple(die for die in range(len(self.dice)) if die not in thrown))

    def thrown(self) -> "Hand":
        return Hand(self.dice, self.held, self.throws, True)

    def landed(self, faces: Faces) -> "Hand":
        fallen = dict(zip(self.loose, faces, strict=True))
        dice = tuple(fallen.get(die, face) for die, face in enumerate(self.dice))
        return Hand(dice, self.held, self.throws + 1)

    def passed_on(self) -> "Hand":
        return Hand(self.dice)
