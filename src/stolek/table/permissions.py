"""What a screen may do at its table besides moving. It is offered exactly this, and nothing else is done."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from stolek.core.courtesies import ACCEPT_DRAW, DECLINE_DRAW
from stolek.core.game import BLANK, OpenGame
from stolek.core.moment import Moment
from stolek.core.outside import Throw
from stolek.people.device import Device
from stolek.people.evening import Evening, Member
from stolek.table.model.screen import Screen
from stolek.table.model.seat import has_hints
from stolek.table.model.setup import Setup
from stolek.table.model.table import Table
from stolek.table.model.undo import possible_undo


class Action(Struct, frozen=True):
    name: str
    seat: int | None = None
    #: Whom it is about, if they have no seat.
    person: str | None = None


class Claim(NamedTuple):
    """Seats that a screen is asked to take, because its people are being played by another, or by nobody."""

    reason: Literal["displaced", "bot", "absent"]
    seats: Sequence[int]


#: These make sense only where another device could come.
FOR_OTHER_DEVICES = {"move", "share", "fill-anyone", "lock", "unlock", "remove", "remove-spectators"}
#: A tournament's own page says who sits where, and when all stop.
NOT_IN_TOURNAMENTS = FOR_OTHER_DEVICES | {"here", "fill-here", "fill-bot", "pause"}


def allowed(table: Table, screen: Screen) -> list[Action]:
    seen = screen.viewpoint(table.setup, table.now)
    return [*passing_actions(table, screen, seen.held, seen.acting), *lasting_actions(table, screen)]


def passing_actions(table: Table, screen: Screen, held: Sequence[int], acting: Sequence[int]) -> list[Action]:
    """Those that may differ after any step."""
    setup, now = table.company.setup, table.now
    actions: list[Action] = []
    # The others must not wait for one who is looking back.
    if table.is_waiting or setup.ruling or (screen.review is not None and not table.proposal):
        return actions
    if proposal := table.proposal:
        askers = proposal.askers(setup)
        if proposal.awaited.intersection(held):
            actions += Action("agree"), Action("disagree")
        elif screen.device.id in askers or (_manages(table, screen) and table.present.isdisjoint(askers)):
            actions.append(Action("withdraw"))
    elif possible_undo(table.company, now, set(held).intersection(setup.played_by_people(now))):
        actions.append(Action("undo"))
    if claim(table, screen):
        actions += Action("claim"), Action("decline")
    if screen.lifted in acting and now.needs_privacy:
        actions.append(Action("cover"))
    for number in acting if acting and not table.is_halted else ():
        if setup.seats[number].hints and has_choice(now, number):
            return [*actions, Action("hint", number)]
    return actions


def lasting_actions(table: Table, screen: Screen) -> Iterator[Action]:
    """Those that depend only on `lasting_basis`."""
    barred = set(_barred(table))
    return (action for action in _lasting_actions(table, screen) if action.name not in barred)


def _barred(table: Table) -> Iterator[str]:
    setup = table.setup
    if table.one_screen:
        yield from FOR_OTHER_DEVICES
    if setup.tournament:
        yield from NOT_IN_TOURNAMENTS
    if not setup.settings.last_rounds:
        yield "last-round"
    if not setup.settings.stand_ins:
        yield "to-bot"


def _lasting_actions(table: Table, screen: Screen) -> Iterator[Action]:
    if screen.review is not None or not table.is_latest or table.setup.ruling:
        return
    if table.is_waiting:
        yield from _filling_actions(table, screen)
    elif not table.now.over:
        yield from _playing_actions(table, screen)
    if screen.device.family == table.setup.evening.family:
        yield from _organisers_actions(table)


def lasting_basis(table: Table, screen: Screen) -> object:
    now, devices = table.now, [each.device for each in table.screens.values()]
    return table.company, now.ranks, now.courtesies, screen.review is None, table.proposal, devices


def claim(table: Table, screen: Screen) -> Claim | None:
    setup, now, device = table.company.setup, table.now, screen.device
    if ((held := setup.held_by(device)) and not setup.has_stand_ins) or table.proposal or now.over:
        return None
    resigned = now.courtesies.resigned
    if now.courtesies.offered_by is not None and any(
        DECLINE_DRAW in now.courtesies.open_to(now.game, seat) for seat in held
    ):
        return None
    asked = [seat for seat in range(len(setup.seats)) if seat not in screen.declined and seat not in resigned]
    if seats := _fitting(table, device, [seat for seat in asked if _is_displaced(setup, device, seat)]):
        return Claim("displaced", seats)
    if seats := [seat for seat in held if setup.seats[seat].bot and seat in asked]:
        return Claim("bot", seats)
    if held or setup.tournament:
        return None
    absent = [seat for seat in asked if _is_absent_kin(table, device, seat) and not setup.seats[seat].bot]
    is_held_up = not set(absent).isdisjoint(active_seats(now)) and not setup.evening.people_of(device)
    return Claim("absent", _fitting(table, device, absent)) if is_held_up else None


def can_go_on(table: Table, device: Device) -> bool:
    """Whether a device may choose the evening's next game."""
    setup = table.setup
    is_between_games = table.now.over and (table.is_latest or table.company.is_later_table_over)
    return is_between_games and has_say(setup, device)


def has_say(setup: Setup, device: Device) -> bool:
    """Whether a device is one of those that choose what follows a table."""
    return device.family in setup.evening.playing_families and not (
        setup.settings.imported or setup.tournament
    )


def can_sit(setup: Setup, device: Device, number: int) -> bool:
    """Whether the lock lets a device take a seat that waits: it keeps out all but those who had it."""
    evening, member = setup.evening, setup.members[number]
    return not evening.locked or device.family in {
        evening.family,
        *evening.families_of(member.former if member else ()),
    }


def can_review(setup: Setup, now: Moment) -> bool:
    """Looking back is only for where nothing is secret from the one who looks."""
    return now.over or now.game.about.skill or setup.settings.imported


def active_seats(now: Moment) -> Sequence[int]:
    chance = now.chance
    return [chance.seat] if isinstance(chance, Throw) else now.to_move


def has_choice(now: Moment, seat: int) -> bool:
    """Also right after an only move, for one gesture may make both: keep this die, and throw or stop."""
    moves = now.moves(seat)
    if len(moves) == 1 and isinstance(now.game, OpenGame) and not moves[0].endswith(BLANK):
        moves = now.after_move(seat, moves[0]).moves(seat)
    return len(moves) > 1 or any(move.endswith(BLANK) for move in moves)


def _filling_actions(table: Table, screen: Screen) -> Iterator[Action]:
    setup, device = table.setup, screen.device
    for number in setup.waiting_seats(table.now) if _manages(table, screen) else ():
        if device.family == setup.evening.family and _fitting(table, device, [number]):
            yield Action("fill-here", number)
        yield Action("fill-bot", number)
        if setup.seats[number].person:
            yield Action("fill-anyone", number)


def _playing_actions(table: Table, screen: Screen) -> Iterator[Action]:
    setup, now, settings = table.setup, table.now, table.setup.settings
    if screen.device.family in setup.evening.playing_families:
        yield Action("resume" if settings.paused else "pause")
        yield Action("unhurried" if settings.quick else "quick")
        if not table.proposal:
            yield Action("last-round" if settings.last_round is None else "no-last-round")
    for number in range(len(setup.seats)):
        yield from (Action(name, number) for name in _seat_actions(table, screen, number))
    # One question is answered at a time, and none while a tournament's organiser has paused the round.
    postponed = (
        (ACCEPT_DRAW, DECLINE_DRAW) if table.proposal or (setup.tournament and setup.is_paused) else ()
    )
    for number in setup.played_by_people(now):
        if screen.device.id in setup.devices[number]:
            moves = now.courtesies.open_to(now.game, number)
            yield from (Action(move, number) for move in moves if move not in postponed)


def _seat_actions(table: Table, screen: Screen, number: int) -> Iterator[str]:
    setup, seat, device = table.setup, table.setup.seats[number], screen.device
    if not setup.members[number] or number in table.now.courtesies.resigned:
        return
    if device.id in setup.devices[number]:
        yield from ("from-bot" if seat.bot else "to-bot", "move", "share")
        return
    # Someone whose device is gone: a flat battery, or cleared cookies.
    is_absent = not _is_present(table, number)
    is_trusted = _is_absent_kin(table, device, number) or (
        is_absent and device.family == setup.evening.family
    )
    if not seat.bot and (is_trusted or (is_absent and _manages(table, screen))):
        yield "to-bot"
    if (is_trusted or _is_displaced(setup, device, number)) and _fitting(table, device, [number]):
        yield "here"
    if is_trusted:
        yield "move"


def _organisers_actions(table: Table) -> Iterator[Action]:
    setup, evening = table.setup, table.setup.evening
    yield Action("unlock" if evening.locked else "lock")
    if evening.families != evening.playing_families:
        yield Action("remove-spectators")
    for number, (seat, member) in enumerate(zip(setup.seats, setup.members, strict=True)):
        if member and has_hints(setup.game) and not table.now.over:
            yield Action("hints-off" if seat.hints else "hints-on", number)
        if member and _is_visitor(evening, member):
            yield Action("remove", number)
    for member in setup.sitting_out:
        if _is_visitor(evening, member):
            yield Action("remove", None, member.person.id)


def _manages(table: Table, screen: Screen) -> bool:
    """The organisers keep a game going, and while none of them is there, any player does."""
    evening, family = table.setup.evening, screen.device.family
    organisers_are_away = all(other.device.family != evening.family for other in table.screens.values())
    return family == evening.family or (organisers_are_away and family in evening.playing_families)


def _fitting(table: Table, device: Device, seats: list[int]) -> list[int]:
    """As many of these seats as a device may play besides its own."""
    if not table.now.game.about.own_screens:
        return seats
    return [] if table.setup.held_by(device) else seats[:1]


def _is_present(table: Table, number: int) -> bool:
    return not table.present.isdisjoint(table.setup.devices[number])


def _is_absent_kin(table: Table, device: Device, number: int) -> bool:
    families = table.setup.evening.families_of(table.setup.devices[number])
    return device.family in families and not _is_present(table, number)


def _is_displaced(setup: Setup, device: Device, number: int) -> bool:
    member = setup.members[number]
    return member is not None and device.id in member.displaced


def _is_visitor(evening: Evening, member: Member) -> bool:
    """Whether a device from outside the organisers' family acts for them, or could again."""
    devices = [*member.devices, *member.displaced] if member.devices else member.former
    return bool(evening.families_of(devices) - {evening.family})
