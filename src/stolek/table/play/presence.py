"""Screens coming and going."""

from msgspec.structs import replace

from stolek.core.errors import Refusal
from stolek.core.game import OpenGame
from stolek.core.text import _
from stolek.people.device import Device
from stolek.table.errors import NOT_FOUND, NotFound
from stolek.table.limits import MOST_SCREENS, MOST_SCREENS_OF_DEVICE
from stolek.table.model.screen import Screen
from stolek.table.model.table import Table
from stolek.table.play.change import Change, Context, unseen
from stolek.table.play.seating import hand_over, with_evening


def connect(screen: Screen, table: Table, _context: Context) -> Change:
    device, evening = screen.device, table.setup.evening
    if device.family not in evening.families:
        raise NotFound(NOT_FOUND)
    own = [key for key, other in table.screens.items() if other.device.id == device.id]
    table = table.without_screens(*own[: 1 - MOST_SCREENS_OF_DEVICE])
    if len(table.screens) >= MOST_SCREENS and device.family not in evening.playing_families:
        raise Refusal(_("Too many people are watching this table."))
    table = table.with_screen(replace(screen, review=0) if table.setup.settings.imported else screen)
    if table.now.over or table.setup.settings.imported or table.setup.tournament:
        return Change(table)
    if people := inherited(table, device):
        return hand_over(table, people, device, device.id)
    return Change(table if device.id in evening.guests else with_evening(table, evening.admitting(device)))


def inherited(table: Table, newcomer: Device) -> list[str]:
    """The people that a device carries on with unasked, as after cookies were cleared.

    Their one device is gone, and no other person's secrets are at stake.
    """
    evening = table.setup.evening
    if table.one_screen and not table.now.game.about.own_screens:
        # The game has come in a backup, and the devices that it was played on cannot follow.
        away = (each for each in evening.members.values() if each.devices and newcomer.id not in each.devices)
        return [member.person.id for member in away]
    left = evening.left_behind(newcomer)
    alone = all(member in left for member in evening.members.values() if member.devices)
    if left and left[0].devices[0] not in table.present and (alone or isinstance(table.now.game, OpenGame)):
        return [member.person.id for member in left]
    return []


def disconnect(screen: int, table: Table, _context: Context) -> Change:
    return Change(table.without_screens(screen)) if screen in table.screens else unseen(table)


def note_round_trip(screen: int, seconds: float, table: Table, _context: Context) -> Change:
    if screen in table.screens:
        table = table.with_screen(replace(table.screens[screen], round_trip=seconds))
    return unseen(table)
