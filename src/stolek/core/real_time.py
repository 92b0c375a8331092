"""The optional part of a game in which time runs, or several seats move at once."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Generic, TypeVar

from stolek.core.events import Event
from stolek.core.outside import Timer

State = TypeVar("State")


class RealTimeDefaults(ABC, Generic[State]):
    """A base of every `Game`, so that any game can be asked: no time runs, and nobody races."""

    def timer(self, state: State) -> Timer | None:
        return None

    def time_out(self, state: State) -> tuple[State, Sequence[Event]]:
        raise NotImplementedError

    def phase(self, state: State) -> Hashable:
        return None

    def is_race(self, state: State) -> bool:
        """Whether this phase's moves are ordered by reaction time."""
        return False

    def rest_after(self, move: str) -> float:
        """The seconds that a seat must let pass before another move that needs a rest."""
        return 0


class RealTime(RealTimeDefaults[State]):
    """Mix it into a game with timers. The game may also override `is_race` and `rest_after`."""

    @abstractmethod
    def timer(self, state: State) -> Timer | None:
        """How long this state waits before `time_out`, or None if it waits for ever."""

    @abstractmethod
    def time_out(self, state: State) -> tuple[State, Sequence[Event]]:
        """The timer has run out."""

    @abstractmethod
    def phase(self, state: State) -> Hashable:
        """Equal for states in which several seats answer one question; None when any step ends it."""
