"""Tables where people throw their own dice, and tap in what they show."""

from stolek.core.moment import Moment
from stolek.core.outside import Throw
from stolek.tables.setup import Device, Setup


def awaited_throw(setup: Setup, now: Moment) -> Throw | None:
    """The throw that a person is to type in. Stolek still throws for bots."""
    chance = now.chance if setup.settings.real_dice else None
    return chance if isinstance(chance, Throw) and chance.seat in setup.people(now) else None


def before_last_throw(setup: Setup, now: Moment, device: Device) -> Moment | None:
    """Where taking back the last typed throw leads, if this device may: the thrower's, or the host's."""
    if not setup.settings.real_dice or setup.rematch:
        return None
    earlier = now.previous
    while earlier and earlier.courtesies == now.courtesies:
        if throw := awaited_throw(setup, earlier):
            return earlier if device in (setup.host, *setup.seats[throw.seat].devices) else None
        earlier = earlier.previous
    return None
