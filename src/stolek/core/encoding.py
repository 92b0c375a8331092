"""A game in numbers, for programs that learn. A game's `encoding.py` provides it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from stolek.core.events import Event
from stolek.core.game import Rules, View

Item = TypeVar("Item")
#: A name, what it holds, and its numbers: one row, or a list of rows of one length.
Field: TypeAlias = tuple[str, str, Sequence[float] | list[list[float]] | list[bytes]]
Fields: TypeAlias = Iterable[Field]

_DIGITS = bytes.maketrans(b"01", b"\0\1")


class Encoding(ABC, Generic[Rules, View]):
    def __init__(self, game: Rules) -> None:
        self.game = game

    @abstractmethod
    def actions(self) -> Iterable[str]:
        """Every move that can ever be legal with these options, always in the same order."""

    @abstractmethod
    def features(self, view: View, seat: int) -> Sequence[float]:
        """Numbers from 0 to 1, as many for one view as for any other. Bytes are quickest.

        Which seat this is, and who may move, need not be among them.
        """

    def around(self, by_seat: Sequence[Item], seat: int) -> list[Item]:
        return [by_seat[other] for other in self.seats(seat)]

    def seats(self, seat: int) -> list[int]:
        """Clockwise from this one, so that what is learnt at one seat holds at another."""
        return [*range(seat, self.game.players), *range(seat)]


class Named(Encoding[Rules, View]):
    """Its features come in fields, from which the table of their layout is made."""

    @abstractmethod
    def fields(self, view: View, seat: int) -> Fields: ...

    def features(self, view: View, seat: int) -> Sequence[float]:
        return flat(self.fields(view, seat))


class InParts(Named[Rules, View]):
    """For a game with too many moves to list. Its actions are parts of moves, such as squares."""

    @abstractmethod
    def parts(self, move: str) -> Sequence[str]:
        """No legal move's parts may be the beginning of another's."""


class Witnessing(Named[Rules, View]):
    """For a game that shows something only for a moment, so that no view holds it."""

    @abstractmethod
    def witnessed(self, events: Sequence[Event], seat: int) -> Fields:
        """As `fields`, for some events that the seat has seen."""


AnyEncoding: TypeAlias = Encoding[Any, Any]


def flat(fields: Fields) -> Sequence[float]:
    rows: list[Any] = []
    for _name, _meaning, numbers in fields:
        rows += numbers if isinstance(numbers[0], (bytes, list)) else (numbers,)
    is_bytes = set(map(type, rows)) == {bytes}
    return b"".join(rows) if is_bytes else [number for row in rows for number in row]


def one_of(item: object, kinds: Iterable[object]) -> list[float]:
    return [item == kind for kind in kinds]


def counts(items: Sequence[Item], kinds: Iterable[Item], most: int = 1) -> list[float]:
    return [items.count(kind) / most for kind in kinds]


def bits(members: int, size: int) -> bytes:
    """The lowest first."""
    return f"{members:0{size}b}"[::-1].encode().translate(_DIGITS)


def shares(amounts: Iterable[float], whole: float) -> list[float]:
    """What exceeds the whole counts as all of it."""
    return [min(max(amount / whole, 0), 1) for amount in amounts]
