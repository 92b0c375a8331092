"""What the races share: walking a track, and who finished where."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from stolek.core.events import Event
from stolek.core.game import OpenGame, State, ranks_by
from stolek.core.options import Flag
from stolek.core.text import _

ROLL = "roll"


@dataclass(frozen=True)
class Walked(Event):
    seat: int
    #: Every square stepped on, the last one included.
    squares: tuple[int, ...]
    bounced: bool


@dataclass(frozen=True)
class Finished(Event):
    seat: int
    place: int


def walk(seat: int, start: int, count: int, goal: int) -> Walked:
    """Walk forward, and the surplus past the goal backward."""
    squares = tuple(goal - abs(goal - square) for square in range(start + 1, start + count + 1))
    return Walked(seat, squares, bounced=start + count > goal)


class Race(OpenGame[State]):
    places = Flag(_("Play on for second and third place"))

    def next_racer(self, seat: int, finished: tuple[int, ...]) -> int:
        around = [(seat + ahead) % self.players for ahead in range(1, self.players + 1)]
        return next(other for other in around if other not in finished)

    def standings(self, finished: tuple[int, ...], progress: Sequence[Any]) -> tuple[int, ...] | None:
        """Ranks in the order of finishing, and then by progress; None while the race goes on."""
        if len(finished) < (self.players - 1 if self.places else 1):
            return None
        order = [finished.index(seat) if seat in finished else self.players for seat in range(self.players)]
        return ranks_by([(-place, far) for place, far in zip(order, progress, strict=True)])
