"""A round in which everyone throws for a result, one after another, and the results are compared."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, TypeVar

Outcome = TypeVar("Outcome")


class Round(NamedTuple, Generic[Outcome]):
    """An equal result does not beat an earlier one."""

    #: The leader first.
    seats: tuple[int, ...]
    results: tuple[Outcome, ...] = ()

    @property
    def turn(self) -> int:
        return self.seats[len(self.results) % len(self.seats)]

    @property
    def is_complete(self) -> bool:
        return len(self.results) == len(self.seats)

    @property
    def followers(self) -> int:
        """How many are still to throw after this turn."""
        return len(self.seats) - len(self.results) - 1

    @property
    def by_seat(self) -> dict[int, Outcome]:
        return dict(zip(self.seats, self.results, strict=False))

    def adding(self, result: Outcome) -> "Round[Outcome]":
        return Round(self.seats, (*self.results, result))

    def standings(self, merit: Callable[[Outcome], Any]) -> list[tuple[int, Outcome]]:
        """Those who have thrown, with their results, from the best to the worst."""
        return sorted(self.by_seat.items(), key=lambda entry: merit(entry[1]), reverse=True)


def led_by(leader: int, seats: Iterable[int]) -> Round[Any]:
    """A new round, clockwise from the leader, or from the next seat if the leader is not playing."""
    return Round(tuple(sorted(seats, key=lambda seat: (seat < leader, seat))))
