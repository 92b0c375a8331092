"""One connected browser tab, and whose view it shows."""

from typing import NamedTuple

from msgspec import Struct

from stolek.core.moment import Moment
from stolek.people.device import Device
from stolek.table.model.setup import Setup


class Viewpoint(NamedTuple):
    viewer: int | None
    #: The seats that can move through this screen now.
    acting: list[int]
    #: The seat that must take the screen before its secrets are shown.
    curtain: int | None = None


class Screen(Struct, frozen=True):
    id: int
    device: Device
    language: str
    wide: bool
    #: The seat that has lifted the curtain.
    lifted: int | None = None
    #: The count of steps that it looks back at.
    review: int | None = None
    #: The seat and the phase for which it awaits a hint.
    asks_hint: tuple[int, str] | None = None
    #: The seats that it is no longer asked to take.
    declined: frozenset[int] = frozenset()
    reacted_at: float = 0
    #: The slowest of the last few, in seconds. Measured only for games with races.
    round_trip: float | None = None

    def viewpoint(self, setup: Setup, now: Moment) -> Viewpoint:
        """A screen with one seat shows that seat's view. With several, secrets need a curtain."""
        held = setup.held_by(self.device)
        playing = now.to_move if self.review is None and not setup.waiting_seats(now) else ()
        acting = [seat for seat in held if seat in playing and seat in setup.played_by_people(now)]
        if len(held) == 1:
            return Viewpoint(held[0], acting)
        if not (acting and now.needs_privacy):
            return Viewpoint(None, acting)
        if self.lifted in acting:
            return Viewpoint(self.lifted, [self.lifted])
        return Viewpoint(None, [], curtain=acting[0])
