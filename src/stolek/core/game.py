"""What every game's rules consist of."""

from abc import abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, TypeAlias, TypeVar

from stolek.core.about import About as About
from stolek.core.configuration import Configuration
from stolek.core.events import Event
from stolek.core.free_text import BLANK as BLANK
from stolek.core.free_text import FreeTextDefaults
from stolek.core.move_entry import MoveEntry
from stolek.core.outside import Chance
from stolek.core.positions import PositionDefaults
from stolek.core.ranking import EarlyEnd
from stolek.core.ranking import ranks_by as ranks_by
from stolek.core.real_time import RealTimeDefaults

State = TypeVar("State")
View = TypeVar("View")
Result: TypeAlias = tuple[State, Sequence[Event]]


class Game(
    Configuration,
    MoveEntry[State, View],
    EarlyEnd[State],
    RealTimeDefaults[State],
    PositionDefaults[State],
    FreeTextDefaults[View],
):
    """The rules of a game for `self.players` players, and for the options that are its attributes.

    A game sets `about` and writes the methods below. The bases have working defaults, and can wait.
    `RealTime`, `Positions` and `FreeText` are further parts to mix in.

    States and views are immutable values. Nothing here reads a clock, a random source or a file.
    """

    @abstractmethod
    def start(self) -> State: ...

    @abstractmethod
    def to_move(self, state: State) -> tuple[int, ...]:
        """The seats that may move: none while chance is due, or after the end."""

    @abstractmethod
    def moves(self, view: View, seat: int) -> Sequence[str]:
        """The legal moves of a seat that is to move."""

    @abstractmethod
    def play(self, state: State, seat: int, move: str) -> Result[State]:
        """Make a legal move."""

    @abstractmethod
    def scores(self, state: State) -> tuple[float, ...]:
        """Public to everyone."""

    @abstractmethod
    def ranks(self, state: State) -> tuple[int, ...] | None:
        """None until the game is over."""

    # With secrets. `OpenGame` has both for a game without any.

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """Built from what this seat may see. None is a spectator."""

    def imagine(self, view: View, seat: int | None, rng: Random) -> State:
        """A whole state that fits the view, with the secrets guessed."""
        raise NotImplementedError(f"{type(self).__name__} has secrets, so it needs imagine(view, seat, rng).")

    def recall(self, view: View, seat: int, events: Sequence[Event], rng: Random) -> State:
        """As `imagine`, and true to what the seat has seen earlier, such as a card now turned back."""
        return self.imagine(view, seat, rng)

    def uncovers(self, before: State, after: State, seat: int) -> bool:
        """Whether a step showed the seat a secret that taking it back would leave as it is.

        A table offers no undo across such a step. What chance would draw afresh is no such secret.
        """
        return False

    # With dice or cards

    def chance(self, state: State) -> Chance | None:
        """What is to be thrown or dealt. Asked when no seat is to move."""
        return None

    def happen(self, state: State, outcome: str) -> Result[State]:
        """Take an outcome that the due chance has checked."""
        raise NotImplementedError


class OpenGame(Game[State, State]):
    """A game without secrets: everyone sees the whole state."""

    def view(self, state: State, seat: int | None) -> State:
        return state

    def imagine(self, view: State, seat: int | None, rng: Random) -> State:
        return view


AnyGame: TypeAlias = Game[Any, Any]
Rules = TypeVar("Rules", bound=AnyGame)


def has_races(game: AnyGame) -> bool:
    """Whether any of this game's moves can be ordered by reaction time."""
    return type(game).is_race is not Game.is_race


def rewards_memory(game: AnyGame) -> bool:
    """Whether a seat of this game can know more from what it has seen than from its view."""
    return type(game).recall is not Game.recall


def has_curtain(game: AnyGame) -> bool:
    """Whether a seat of this game may have to see its secrets to move."""
    return type(game).needs_privacy is not Game.needs_privacy


Item = TypeVar("Item")


def with_item(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])
