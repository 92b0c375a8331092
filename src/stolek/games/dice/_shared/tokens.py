"""Tokens change hands. Nobody pays more than they have."""

from typing import NamedTuple

from stolek.core.events import Event

#: Where tokens lie that belong to no seat: the pot, the bank or the pool.
MIDDLE = -1


class Paid(Event):
    giver: int
    taker: int
    tokens: int


class Tokens(NamedTuple):
    held: tuple[int, ...]
    middle: int = 0

    def of(self, place: int) -> int:
        return self.middle if place == MIDDLE else self.held[place]

    def payment(self, giver: int, taker: int, owed: int) -> Paid:
        return Paid(giver, taker, min(owed, self.of(giver)))

    def after(self, *payments: Paid) -> "Tokens":
        # MIDDLE counts from the end.
        heaps = [*self.held, self.middle]
        for paid in payments:
            heaps[paid.giver] -= paid.tokens
            heaps[paid.taker] += paid.tokens
        return Tokens(tuple(heaps[:-1]), heaps[-1])
