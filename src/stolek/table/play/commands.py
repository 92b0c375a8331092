"""What a page, which has no socket, may ask of a table. Doing one twice does no harm."""

from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from stolek.core.errors import InvalidSetup
from stolek.core.text import _
from stolek.people.device import Device
from stolek.people.person import Description
from stolek.table.errors import NOT_FOUND, NotFound
from stolek.table.model.setup import Setup
from stolek.table.model.table import Table
from stolek.table.permissions import has_say
from stolek.table.play import joining, laying, seating
from stolek.table.play.change import Change, Context, News, unseen
from stolek.table.play.presence import inherited
from stolek.table.protocol import Go


class Command(Struct, tag=True):
    device: Device


class Join(Command):
    code: str
    #: Who sits down; None only watches.
    who: Description | None


class UsePass(Command):
    code: str


class GoOn(Command):
    """To the game that the lobby chose, or to one of the evening's games again."""

    to: laying.TableWish | None = None
    again: Setup | None = None


class Leave(Command):
    """The organisers delete the table. A guest takes it off their lists, and gives up their seats there.

    A tournament's table is only ever taken off the lists.
    """


#: These are about the evening, and so for its latest table.
EveningCommand: TypeAlias = Join | UsePass | GoOn
AnyCommand: TypeAlias = EveningCommand | Leave


class Outcome(Struct):
    #: The table to go to, and its game.
    table: str
    game: str
    #: Whether the command laid that table.
    is_new: bool = False


def decide(command: AnyCommand, table: Table, context: Context) -> Change:
    match command:
        case Join(device, code, who):
            return joining.join(table, context, device, code, who)
        case UsePass(device, code):
            return joining.use_pass(table, context, device, code)
    if command.device.family not in table.setup.evening.families:
        raise NotFound(NOT_FOUND)
    return _go_on(table, context, command) if isinstance(command, GoOn) else _leave(table, command.device)


def _go_on(table: Table, context: Context, command: GoOn) -> Change:
    """Unless a game is being played: that is then the one to go to."""
    setup, device = table.setup, command.device
    if not has_say(setup, device):
        raise InvalidSetup(_("Only a player can choose the next game."))
    if not table.now.over:
        return unseen(table)
    evening = setup.evening
    for person in inherited(table, device) if command.again else ():
        evening = evening.moved(person, device, device.id)
    for screen in table.screens.values():
        evening = evening.admitting(screen.device)
    if command.to:
        new = laying.as_chosen(command.to, evening, device, table.company.people, context.chance)
    else:
        new = laying.again(command.again or setup, evening, context.chance)
    # For those who have left, the evening's later games stay off the list too.
    playing = new.setup.evening.playing_families
    hidden = frozenset(each for each in setup.hidden_by if evening.guests.get(each) not in playing)
    new = new._replace(setup=replace(new.setup, hidden_by=hidden))
    go = Go(new.setup.id, differs=command.to is not None or new.setup.game != setup.game)
    company = replace(
        table.company,
        setup=replace(setup, evening=new.setup.evening),
        later_table=new.setup.id,
        is_later_table_over=new.now.over,
    )
    table = replace(table, company=company)
    return Change(table, next_table=new, shown_to=(), replies=[(screen, go) for screen in table.screens])


def _leave(table: Table, device: Device) -> Change:
    setup, evening = table.setup, table.setup.evening
    if device.family == evening.family and not setup.tournament:
        go = Go(table.company.later_table or table.company.earlier_table)
        return Change(table, is_deleted=True, shown_to=(), replies=[(key, go) for key in table.screens])
    table = table.with_setup(replace(setup, hidden_by=setup.hidden_by | {device.id}))
    for member in () if table.now.over or setup.tournament else evening.members.values():
        own = [each for each in member.devices if evening.guests[each] == device.family]
        if own:
            staying = next(
                (Device(each, evening.guests[each]) for each in member.devices if each not in own), None
            )
            left = table.setup.evening.moved(member.person.id, staying, own[0])
            table = replace(seating.with_evening(table, left), proposal=None)
    own_screens = [key for key, screen in table.screens.items() if screen.device.family == device.family]
    gone = [seat for seat in table.setup.waiting_seats(table.now) if seat not in setup.unplayed]
    news = [News(_("{name} has left the table."), seat) for seat in gone]
    return Change(table, news=news, replies=[(key, Go(None)) for key in own_screens])
