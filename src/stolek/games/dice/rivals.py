"""A rough idea, for bots, of how a hand fares against players who have yet to throw."""

from collections.abc import Callable, Mapping
from itertools import accumulate

from stolek.games.dice.notation import Faces
from stolek.games.dice.odds import outcomes

#: Holding dice pays: a turn of so many throws is taken to be as good as the best of this many fresh ones.
TRIES = {1: 1, 2: 3, 3: 6}


class Rivals:
    def __init__(self, dice: int, merit: Callable[[Faces], tuple[int, ...]]) -> None:
        chances = outcomes(dice)
        rising = sorted(chances, key=merit)
        self._at_most: Mapping[Faces, float] = dict(
            zip(rising, accumulate(chances[faces] for faces in rising), strict=True)
        )

    def holds_off(self, faces: Faces, throws: int) -> float:
        """The chance that one rival with so many throws does not beat these faces."""
        return self._at_most[faces] ** TRIES[throws]
