"""The optional part of a game whose states can be written down, as in a FEN, and started from."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Generic, TypeVar

from stolek.core.errors import InvalidSetup
from stolek.core.odds import Odds
from stolek.core.text import _

State = TypeVar("State")


class PositionDefaults(ABC, Generic[State]):
    """A base of every `Game`, so that any game can be asked: it has no positions."""

    #: By name: the starts that the lobby offers for a small child, in a game for two.
    piece_odds: ClassVar[Mapping[str, Odds]] = {}

    def start_from(self, position: str) -> State:
        raise InvalidSetup(_("This game cannot start from a position."))

    def position(self, state: State) -> str | None:
        return None

    def perft(self, state: State, depth: int) -> int:
        """The number of move sequences of this length, ignoring repetition and move-count draws."""
        raise InvalidSetup(_("Move sequences are counted only in games without chance or secrets."))


class Positions(PositionDefaults[State]):
    """Mix it into a game that can start from a position. The game may also override `perft`."""

    @abstractmethod
    def start_from(self, position: str) -> State:
        """The state that this text describes, or InvalidSetup."""

    @abstractmethod
    def position(self, state: State) -> str:
        """The text from which `start_from` makes this state again."""
