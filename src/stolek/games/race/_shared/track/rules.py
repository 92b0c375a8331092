"""What the races share: walking a track, and who finished where."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Protocol, TypeVar

from stolek.core.events import Event
from stolek.core.game import OpenGame, ranks_by
from stolek.core.options import Flag
from stolek.core.text import _
from stolek.games.race._shared.head_start import Seats

ROLL = "roll"


class Running(Protocol):
    @property
    def finished(self) -> tuple[int, ...]: ...


State = TypeVar("State", bound=Running)


class Walked(Event):
    seat: int
    #: Every square stepped on, the last one included.
    squares: tuple[int, ...]
    bounced: bool


class Finished(Event):
    seat: int
    place: int


def walk(seat: int, start: int, count: int, goal: int) -> Walked:
    """Walk forward, and the surplus past the goal backward."""
    squares = tuple(goal - abs(goal - square) for square in range(start + 1, start + count + 1))
    return Walked(seat, squares, bounced=start + count > goal)


class Race(OpenGame[State]):
    places = Flag(_("Play on for second and third place"))
    head_start = Seats(_("Head start"), ())

    def prepare(self) -> None:
        Race.head_start.check(self.head_start, self.players)

    @abstractmethod
    def progress(self, state: State) -> Sequence[int]:
        """How far each seat has come."""

    def next_racer(self, seat: int, finished: tuple[int, ...]) -> int:
        around = [(seat + ahead) % self.players for ahead in range(1, self.players + 1)]
        return next(other for other in around if other not in finished)

    def standing(self, state: State) -> tuple[int, ...]:
        """In the order of finishing, and then by progress."""
        finished = state.finished
        order = [finished.index(seat) if seat in finished else self.players for seat in range(self.players)]
        return ranks_by([(-place, far) for place, far in zip(order, self.progress(state), strict=True)])

    def ranks(self, state: State) -> tuple[int, ...] | None:
        over = len(state.finished) >= (self.players - 1 if self.places else 1)
        return self.standing(state) if over else None
