"""Laying a table: an evening's first or its next, as the lobby chose it or as the last one was."""

from collections.abc import Sequence
from random import Random
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from stolek.core.errors import InvalidSetup
from stolek.core.moment import Moment
from stolek.core.record import Record
from stolek.games import replayed, rules_of
from stolek.people.device import Device
from stolek.people.evening import Evening
from stolek.people.person import Description, Person, identify
from stolek.table.model.seat import OWN_SCREENS, Seat
from stolek.table.model.setup import Settings, Setup, with_head_starts
from stolek.table.model.stored import NewTable


class SeatWish(Struct, frozen=True):
    """A seat as the lobby asks for it."""

    who: Description
    #: At the device that lays the table, at another, or nowhere for a bot.
    where: Literal["here", "phone"] | None
    bot: str | None = None
    hints: bool = False

    @property
    def is_for_somebody(self) -> bool:
        """A seat on a phone that names nobody is free for anyone."""
        who = self.who
        return self.where == "here" or (self.where == "phone" and bool(who.name or who.child or who.shown))


class TableWish(Struct, frozen=True):
    """A table as the lobby asks for it."""

    record: dict[str, Any]
    places: list[SeatWish]
    settings: Settings


def as_chosen(
    choice: TableWish,
    evening: Evening,
    device: Device,
    known: Sequence[Person],
    chance: Random,
    now: Moment | None = None,
) -> NewTable:
    """`now` is where the record leads, if that is at hand."""
    # One who has been deleted plays on through the evening, but cannot be given a name again.
    deleted = {
        key: each.person for key, each in evening.members.items() if key not in {one.id for one in known}
    }
    before = {person.id: person for person in known} | deleted
    described = [
        replace(place.who, renamed=place.who.renamed and place.who.shown not in deleted)
        for place in choice.places
        if place.is_for_somebody
    ]
    found = iter(identify(described, list(before.values()), chance))
    own = {person.id for person in evening.people_of(device)}
    seats: list[Seat] = []
    changed = []
    for colour, place in enumerate(choice.places):
        seat = Seat(
            place.who.face, colour, bot=place.bot, name=place.who.name if place.bot else "", hints=place.hints
        )
        if place.is_for_somebody:
            person = next(found)
            if person.id in before and device.family != evening.family and person.id not in own:
                # A guest chooses a game for the organisers' people, but does not change who they are.
                person = before[person.id]
            changed += [] if person == before.get(person.id) else [person]
            seat, evening = (
                replace(seat, person=person),
                _placed(evening.with_person(person), person, place, device),
            )
        if seat.opponent and all(each.bot != seat.bot for each in seats):
            seat = replace(seat, face=seat.opponent.face, name="")
        elif (source := choice.settings.source) and not seat.given_name:
            seat = replace(seat, name=source.short_name(colour))
        seats.append(seat)
    record = Record.from_json(choice.record)
    now = (now or replayed(record)) if record.steps else _first(record, seats)
    setup = Setup.new(now, evening.admitting(device), seats, choice.settings, chance)
    devices = [each for devices in setup.devices for each in devices]
    if now.game.about.own_screens and len(devices) > len(set(devices)):
        raise InvalidSetup(OWN_SCREENS)
    return NewTable(setup, now, changed)


def again(played: Setup, evening: Evening, chance: Random) -> NewTable:
    """The same people and rules, and the next player starts. Odds stay with the player who had them."""
    first, *others = played.own_seats
    seats = [*others, first]
    for removed in [seat for seat in seats if seat.person and seat.person.id not in evening.members]:
        # Their seat is freed only if the game cannot do without it.
        if len(seats) > max(2, rules_of(played.game).about.min_players):
            seats.remove(removed)
    seats = [_kept(seat, evening) for seat in seats]
    faces = [seat.person.face if seat.person else seat.face for seat in seats]
    if len(set(faces)) == len(faces):
        seats = [replace(seat, face=face) for seat, face in zip(seats, faces, strict=True)]
    position = played.turned_odds or played.position
    now = _first(played.record([])._replace(revision=None, players=len(seats), position=position), seats)
    taken: set[str] = set()
    for person in [seat.person.id for seat in seats if seat.person and now.game.about.own_screens]:
        # Since that game, two of them may have come to share a screen. One then joins anew.
        devices = evening.members[person].devices
        evening = evening if taken.isdisjoint(devices) else evening.moved(person, None, devices[0])
        taken.update(devices)
    settings = replace(played.settings, paused=False, last_round=None, source=None)
    return NewTable(Setup.new(now, evening, seats, settings, chance), now)


def _placed(evening: Evening, person: Person, place: SeatWish, device: Device) -> Evening:
    devices = evening.members[person.id].devices
    if place.where == "here":
        return evening if device.id in devices else evening.moved(person.id, device, device.id)
    return evening.moved(person.id, None, device.id) if devices == (device.id,) else evening


def _kept(seat: Seat, evening: Evening) -> Seat:
    if seat.person is None:
        return replace(seat, hinted=False)
    member = evening.members.get(seat.person.id)
    bot = seat.bot if member and not member.devices else None
    return replace(seat, person=member.person if member else None, bot=bot, hinted=False)


def _first(record: Record, seats: Sequence[Seat]) -> Moment:
    options = with_head_starts(rules_of(record.game), record.options, [seat.child for seat in seats])
    return replayed(record._replace(options=options))
