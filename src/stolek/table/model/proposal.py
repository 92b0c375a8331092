"""What one player wants, and the others must agree to: an undo, or a last round."""

from typing import NamedTuple

from stolek.core.moment import Moment
from stolek.people.device import Device
from stolek.table.model.setup import Setup
from stolek.table.model.undo import Undo


class Proposal(NamedTuple):
    #: The id of the device that has asked, and the seat for which it did, if it plays one.
    device: str
    seat: int | None
    #: The seats that have yet to agree.
    awaited: frozenset[int]
    #: None for a last round.
    undo: Undo | None = None

    def askers(self, setup: Setup) -> tuple[str, ...]:
        """The ids of the devices that speak for it."""
        return (self.device,) if self.seat is None else setup.devices[self.seat]


def propose_undo(setup: Setup, now: Moment, device: Device, undo: Undo) -> Proposal:
    asked = _with_a_stake(setup, now) if now.over else setup.played_by_people(now)
    return Proposal(device.id, undo.seat, frozenset(asked) - {undo.seat}, undo)


def propose_last_round(setup: Setup, now: Moment, device: Device) -> Proposal:
    """Those who sit at one screen have agreed before one of them asks."""
    seats, held = _with_a_stake(setup, now), setup.held_by(device)
    own = [seat for seat in seats if seat in held]
    return Proposal(device.id, own[0] if len(own) == 1 else None, frozenset(seats).difference(held))


def _with_a_stake(setup: Setup, now: Moment) -> list[int]:
    """A result is also of those for whom a bot stands in."""
    resigned = now.courtesies.resigned
    return [seat for seat, devices in enumerate(setup.devices) if devices and seat not in resigned]
