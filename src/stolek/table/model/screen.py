"""One connected browser tab, and whose view it shows."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from stolek.core.game import has_curtain
from stolek.core.moment import Moment
from stolek.people.device import Device
from stolek.table.model.setup import Setup


class Viewpoint(Struct, frozen=True, gc=False):
    #: The seats that it plays.
    held: Sequence[int]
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
    #: The seats that it plays, as it last knew them.
    seats: Sequence[int] = ()
    #: It has one seat left, but whoever has just left may still be looking.
    is_covered: bool = False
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
        acting = []
        if self.review is None and not (setup.unplayed and setup.waiting_seats(now)):
            for seat in held:
                if seat in now.to_move and seat in setup.played_by_people(now):
                    acting.append(seat)
        if len(held) == 1:
            is_hidden = self.is_covered and not now.over
            return (
                Viewpoint(held, None, [], curtain=held[0]) if is_hidden else Viewpoint(held, held[0], acting)
            )
        if not (acting and now.needs_privacy):
            return Viewpoint(held, None, acting)
        if self.lifted in acting:
            return Viewpoint(held, self.lifted, [self.lifted])
        return Viewpoint(held, None, [], curtain=acting[0])

    def lifted_by(self, seat: int) -> "Screen":
        return replace(self, lifted=seat if len(self.seats) > 1 else None, is_covered=False)

    def following(self, setup: Setup, now: Moment, is_halted: bool) -> "Screen":
        """The curtain falls as soon as anybody but the one who has lifted it has business here."""
        if (held := setup.held_by(self.device)) != self.seats:
            was_shared = len(self.seats) > 1 or self.is_covered
            is_covered = was_shared and len(held) == 1 and has_curtain(now.game)
            return replace(self, seats=held, lifted=None, is_covered=is_covered)
        if self.lifted is None:
            return self
        has_passed = bool(now.to_move) and self.viewpoint(setup, now).viewer != self.lifted
        return replace(self, lifted=None) if is_halted or has_passed else self
