"""Tables where people throw their own dice, and tap in what they show."""

from stolek.core.courtesies import STOP_GAME
from stolek.core.moment import Moment
from stolek.core.outside import Throw
from stolek.people.device import Device
from stolek.table.model.setup import Setup
from stolek.table.model.stored import Company
from stolek.table.model.undo import can_rewind


def awaited_throw(setup: Setup, now: Moment) -> Throw | None:
    """The throw that a person is to type in. Stolek still throws for bots."""
    chance = now.chance if setup.settings.real_dice else None
    return chance if isinstance(chance, Throw) and chance.seat in setup.played_by_people(now) else None


def before_last_throw(company: Company, now: Moment, device: Device) -> Moment | None:
    """Where taking back the last typed throw leads, if this device may: the thrower's, or the organisers'."""
    setup = company.setup
    if not (setup.settings.real_dice and can_rewind(company, now)):
        return None
    if now.action == STOP_GAME and now.previous:
        now = now.previous
    earlier = now.previous
    while earlier and earlier.courtesies == now.courtesies:
        if throw := awaited_throw(setup, earlier):
            may = device.family == setup.evening.family or device.id in setup.devices[throw.seat]
            return earlier if may else None
        earlier = earlier.previous
    return None
