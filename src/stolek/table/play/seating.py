"""People taking seats, changing devices, giving way to a bot, and being removed."""

from collections.abc import Sequence

from msgspec.structs import replace

from stolek.core.errors import InvalidSetup
from stolek.core.moment import Moment
from stolek.core.text import _
from stolek.people.codes import PASS_LENGTH, new_code
from stolek.people.device import Device
from stolek.people.evening import Evening, Pass
from stolek.people.person import Description, Person, identify
from stolek.table.limits import PASS_SECONDS
from stolek.table.model.clock import new_clock
from stolek.table.model.screen import Screen
from stolek.table.model.seat import OWN_SCREENS, STAND_IN, Seat
from stolek.table.model.setup import with_head_starts
from stolek.table.model.table import Table
from stolek.table.permissions import claim
from stolek.table.play.change import Change, Context, News
from stolek.table.protocol import Invited


def with_evening(table: Table, evening: Evening) -> Table:
    return table.with_setup(replace(table.setup, evening=evening))


def reseated(table: Table, number: int, seat: Seat) -> Table:
    """Until the first step, a head start and a longer clock go with the small child, not with the seat."""
    before, now = table.setup.seats[number], table.now
    setup = table.setup.with_seat(number, seat)
    if seat.bot or (now.count and not seat.person):
        setup = setup.with_relief(number)
    table = replace(table.with_setup(setup), proposal=None)
    if now.count or before.child == seat.child:
        return table
    rules = type(now.game)
    options = with_head_starts(rules, setup.options, [each.child for each in setup.seats])
    game = rules(len(setup.seats), options, setup.revision)
    table = table.with_setup(replace(setup, options=game.spelled_options()))
    return replace(table, now=Moment.first(game, setup.position), clock=new_clock(setup))


def sit_down(table: Table, number: int, person: Person, device: Device) -> Table:
    seat = table.setup.seats[number]
    if number not in table.setup.held_by(device):
        _check_own_screen(table, device)
    if seat.person is None:
        seat = replace(seat, person=person, face=person.face, name="")
    evening = table.setup.evening.with_person(person).moved(person.id, device, device.id)
    return reseated(with_evening(table, evening), number, replace(seat, bot=None))


def freed(table: Table, number: int) -> Table:
    """The seat is for anyone, who gets no help that was meant for a small child."""
    seat, seats = table.setup.seats[number], table.setup.seats
    hints = all(each.hints for each in seats if each.person or not each.bot) if seat.child else seat.hints
    return reseated(table, number, replace(seat, person=None, bot=None, hints=hints))


def fill_here(table: Table, context: Context, device: Device, number: int) -> Change:
    seat = table.setup.seats[number]
    if seat.person:
        return Change(sit_down(table, number, seat.person, device))
    at_home = [person for person in table.company.people if person.id not in table.setup.evening.members]
    (person,) = identify([Description("", seat.face)], at_home, context.chance)
    return Change(sit_down(table, number, person, device), people=[person])


def fill_with_bot(table: Table, number: int) -> Change:
    """In a game that has begun, it only stands in for the person, who can come back."""
    seat = table.setup.seats[number]
    person = seat.person if table.now.count else None
    return Change(reseated(table, number, replace(seat, person=person, bot=STAND_IN)))


def let_bot_play(table: Table, screen: Screen, number: int, plays: bool) -> Change:
    table = reseated(table, number, replace(table.setup.seats[number], bot=STAND_IN if plays else None))
    table = table.with_screen(replace(screen, declined=screen.declined | {number}))
    told = _("{name} lets the computer play.") if plays else _("{name} is back.")
    return Change(table, news=[News(told, number)])


def hand_over(table: Table, people: Sequence[str], to: Device, by: str, share: bool = False) -> Change:
    """Everyone is told, so that nobody can look at another's hand unnoticed."""
    told = _("{name} now plays on two devices.") if share else _("{name} moves to another device.")
    told = _("{name} now plays at this screen.") if table.one_screen else told
    news = []
    for person in people:
        number = table.setup.seat_of(person)
        if number is not None and not table.now.over:
            if number not in table.setup.held_by(to):
                _check_own_screen(table, to)
            seat = table.setup.seats[number]
            table = reseated(table, number, seat if share else replace(seat, bot=None))
            is_back = to.id in table.setup.evening.members[person].displaced and not share
            news.append(News(_("{name} is back.") if is_back else told, number))
        table = with_evening(table, table.setup.evening.moved(person, to, by, share))
    return Change(table, news=news)


def issue_pass(table: Table, context: Context, screen: Screen, person: str, share: bool) -> Change:
    code = new_code(context.chance, PASS_LENGTH)
    new = Pass(code, person, share, screen.device.id, context.date + PASS_SECONDS)
    table = with_evening(table, table.setup.evening.with_pass(new))
    return Change(table, shown_to=[screen.id], replies=[(screen.id, Invited(code))])


def answer_claim(table: Table, screen: Screen, takes: bool) -> Change:
    asked = claim(table, screen)
    seats = asked.seats if asked else ()
    if not takes:
        declined = replace(screen, declined=screen.declined.union(seats))
        return Change(table.with_screen(declined), shown_to=[screen.id])
    if asked and asked.reason == "bot":
        for number in seats:
            table = reseated(table, number, replace(table.setup.seats[number], bot=None))
        return Change(table, news=[News(_("{name} is back."), number) for number in seats])
    people = [member.person.id for number in seats if (member := table.setup.members[number])]
    return hand_over(table, people, screen.device, screen.device.id)


def remove(table: Table, person: str) -> Change:
    """Their seat is freed only if it is still to be played: who sat at a finished game stays as it was."""
    number = table.setup.seat_of(person)
    if not (number is None or table.now.over or number in table.now.courtesies.resigned):
        table = freed(table, number)
    return Change(replace(with_evening(table, table.setup.evening.without_person(person)), proposal=None))


def _check_own_screen(table: Table, device: Device) -> None:
    if table.now.game.about.own_screens and table.setup.held_by(device):
        raise InvalidSetup(OWN_SCREENS)
