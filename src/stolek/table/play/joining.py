"""Coming in by a code: the evening's, or a pass to one of its people."""

from msgspec.structs import replace

from stolek.core.errors import InvalidSetup
from stolek.core.text import _
from stolek.people.device import Device
from stolek.people.person import Description, Person, identify, namesake
from stolek.table.errors import NOT_FOUND, NotFound
from stolek.table.model.table import Table
from stolek.table.permissions import can_sit
from stolek.table.play.change import Change, Context
from stolek.table.play.seating import freed, hand_over, sit_down, with_evening

LOCKED = _("This table is locked. Ask whoever set it up to unlock it.")
FULL = _("All the seats are taken, but you can watch.")
KEPT = _("The remaining seats are kept for others. You can watch, or ask whoever set up the table.")


def join(table: Table, context: Context, device: Device, code: str, who: Description | None) -> Change:
    evening = table.setup.evening
    if code != evening.code:
        raise NotFound(NOT_FOUND)
    if evening.locked and device.family not in evening.families:
        raise InvalidSetup(LOCKED)
    table = _admitting(table, device)
    if who is None or table.setup.held_by(device):
        return Change(table)
    seat = table.setup.seat_of(who.shown) if who.shown and who.renamed else None
    if seat is not None and seat in kept_seats(table):
        return _name_and_sit(table, context, device, seat, who)
    return _sit(table, context, device, who)


def use_pass(table: Table, context: Context, device: Device, code: str) -> Change:
    found = next((each for each in table.setup.evening.passes if each.code == code), None)
    if found is None or found.until < context.date:
        raise NotFound(NOT_FOUND)
    table = _admitting(with_evening(table, table.setup.evening.without_pass(code)), device)
    return hand_over(table, [found.person], device, found.issuer, found.share)


def kept_seats(table: Table) -> list[int]:
    """Those that are kept for somebody who has no device yet, perhaps with a bot standing in."""
    seats = () if table.now.over else enumerate(table.setup.members)
    resigned = table.now.courtesies.resigned
    return [number for number, member in seats if member and not member.devices and number not in resigned]


def free_seats(table: Table) -> list[int]:
    return [number for number in table.setup.waiting_seats(table.now) if not table.setup.seats[number].person]


def _name_and_sit(table: Table, context: Context, device: Device, number: int, who: Description) -> Change:
    """At a seat kept for somebody who had no name. One that the family knows is that person instead."""
    kept_for = table.setup.seats[number].person
    others = [person for person in _known(table) if person.id != who.shown]
    if not kept_for or kept_for.name or not can_sit(table.setup, device, number):
        raise InvalidSetup(KEPT)
    if namesake(who.name, others):
        return _sit(freed(table, number), context, device, Description(who.name, who.face))
    person = replace(kept_for, name=who.name)
    return Change(sit_down(table, number, person, device), people=[person])


def _sit(table: Table, context: Context, device: Device, who: Description) -> Change:
    person = _person(table, context, who)
    number = _seat_for(table, device, person)
    if not can_sit(table.setup, device, number):
        raise InvalidSetup(LOCKED)
    if kept_for := table.setup.seats[number].person:
        return Change(sit_down(table, number, kept_for, device))
    return Change(sit_down(table, number, person, device), people=[person])


def _admitting(table: Table, device: Device) -> Table:
    """A table that its family had taken off its lists is on them again."""
    setup, evening = table.setup, table.setup.evening.admitting(device)
    hidden = frozenset(
        each for each in setup.hidden_by if evening.guests.get(each) not in (device.family, None)
    )
    return table.with_setup(replace(setup, evening=evening, hidden_by=hidden))


def _known(table: Table) -> list[Person]:
    return [*(member.person for member in table.setup.evening.members.values()), *table.company.people]


def _person(table: Table, context: Context, who: Description) -> Person:
    """A face alone never tells who somebody is, and nobody marks themselves as a small child."""
    known = _known(table)
    found = next((person for person in known if person.id == who.shown), None) or namesake(who.name, known)
    if found:
        return replace(found, name=found.name or who.name, face=who.face)
    return identify([Description(who.name, who.face)], (), context.chance)[0]


def _seat_for(table: Table, device: Device, person: Person) -> int:
    setup, kept, free = table.setup, kept_seats(table), free_seats(table)
    own = setup.seat_of(person.id)
    if own is not None and own in kept:
        return own
    if not free:
        raise InvalidSetup(KEPT if kept else FULL)
    member = setup.evening.members.get(person.id)
    if own is not None or (member and member.devices and device.id not in member.devices):
        raise InvalidSetup(_("Somebody of that name is already here. Add a letter to yours."))
    if any(seat.face == person.face for number, seat in enumerate(setup.seats) if number not in free):
        raise InvalidSetup(_("Someone has just taken that face. Choose another."))
    return next((number for number in free if setup.seats[number].face == person.face), free[0])
