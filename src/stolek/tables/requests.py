"""What a screen may ask of its table. Each of these runs as a job of the table's task."""

from time import monotonic

from msgspec.structs import replace

from stolek.core.courtesies import COURTESIES, FLAG, STOP_GAME
from stolek.core.errors import IllegalMove, InvalidSetup, Refusal
from stolek.core.moment import Moment
from stolek.core.text import _
from stolek.games import rules_of
from stolek.tables import wire
from stolek.tables.frames import Framer
from stolek.tables.race import allowance
from stolek.tables.real_dice import awaited_throw, before_last_throw
from stolek.tables.review import can_review
from stolek.tables.screen import Screen
from stolek.tables.setup import OWN_SCREENS, Device, Setup
from stolek.tables.table import TOO_LATE, Play, Table

FILLING_BOT = "medium"


def receive(table: Table, screen: Screen, request: wire.Request) -> None:
    if isinstance(request, wire.Pong):
        screen.pong(request.number)
        return
    arrived_at = monotonic()

    async def job() -> None:
        try:
            await _answer(table, screen, request, arrived_at)
        except Refusal as refusal:
            table.refuse(screen, refusal, getattr(request, "id", None))

    table.post(job)


async def take_seat(table: Table, device: Device, name: str, face: str | None) -> None:
    """Seat a device that has joined by code. Asking twice takes one seat."""
    setup = table.setup
    if setup.held_by(device):
        return
    if setup.is_full:
        raise InvalidSetup(_("All the seats are taken, but you can watch."))
    number, seat = next((number, seat) for number, seat in enumerate(setup.seats) if seat.is_free)
    if any(other.face == face and not other.is_free for other in setup.seats):
        raise InvalidSetup(_("Someone has just taken that face. Choose another."))
    for other_number, other in enumerate(setup.seats):
        if other.face == face:
            setup = setup.with_seat(other_number, replace(other, face=seat.face))
    seat = replace(seat, holder=device, name=name or seat.name, face=face or seat.face)
    await table.store.admit(setup.id, device)
    await table.reseat(setup.with_seat(number, seat))


async def _answer(table: Table, screen: Screen, request: wire.Request, arrived_at: float) -> None:
    match request:
        case wire.Move() | wire.Faces() if request.id in table.requests:
            screen.send(wire.Done(request.id))
        case wire.Move():
            await _move(table, screen, request, arrived_at)
        case wire.Faces():
            await _faces(table, screen, request)
        case wire.TakeBack():
            await _take_back(table, screen, request)
        case wire.Why(taps):
            _explain(table, screen, taps)
        case wire.Lift(seat) if screen.viewpoint(table.setup, table.now).curtain == seat:
            screen.lifted = seat
            table.refresh([screen])
        case wire.Turn(wide):
            screen.wide = wide
            table.refresh([screen])
        case wire.Look(step) if can_review(table.setup, table.now):
            table.look(screen, step)
        case wire.Fill():
            await _fill(table, screen, request)
        case wire.Rematch():
            await _rematch(table, screen)


async def _move(table: Table, screen: Screen, move: wire.Move, arrived_at: float) -> None:
    if move.seat not in table.setup.held_by(screen.device):
        raise IllegalMove(_("That is not your seat."))
    if table.setup.settings.imported:
        raise IllegalMove(_("To play on from here, start a new table."))
    if not table.setup.is_full:
        raise IllegalMove(_("The game starts when everyone has joined."))
    if move.seat in table.now.courtesies.resigned:
        raise IllegalMove(_("You have already resigned."))
    if any(text.strip().lower() in (FLAG, STOP_GAME) for text in move.moves):
        raise IllegalMove(_("Only the table itself can say that time is up."))
    play = Play([f"{move.seat} {text}" for text in move.moves], screen, move.id)
    if len(move.moves) == 1 and move.moves[0] in COURTESIES:
        return await table.play(play)
    _check_phase(table, move.phase)
    if len(move.moves) > 1:
        # Or a refusal of the second move could tell what the first would have uncovered.
        framer = Framer(table.setup, table.now, screen)
        if move.moves not in (list(gesture.moves) for gesture in framer.painter.scene(framer.view).gestures):
            raise IllegalMove(_("These moves cannot be made together."))
    _check_rested(table, move.seat, play, arrived_at)
    if table.race is None:
        return await table.play(play)
    for place, tap in enumerate(table.race.taps):
        if tap.entry.request == move.id:
            table.race.taps[place] = tap._replace(entry=tap.entry._replace(screen=screen))
            return None
    if move.seat in table.race.tapped:
        raise IllegalMove(_("You have already answered."))
    table.rehearse(play.steps)
    reported = None if move.reaction is None else move.reaction / 1000
    return table.race.enter(move.seat, play, reported, arrived_at, allowance(screen.round_trip))


async def _faces(table: Table, screen: Screen, typed: wire.Faces) -> None:
    _check_phase(table, typed.phase)
    throw = awaited_throw(table.setup, table.now)
    if throw is None or throw.seat not in table.setup.held_by(screen.device):
        raise IllegalMove(_("It is not your throw."))
    outcome = " ".join(map(str, typed.faces))
    throw.check(outcome)
    await table.play(Play([f"* {outcome}"], screen, typed.id))


async def _take_back(table: Table, screen: Screen, request: wire.TakeBack) -> None:
    _check_phase(table, request.phase)
    earlier = before_last_throw(table.setup, table.now, screen.device)
    if earlier is None:
        raise IllegalMove(_("There is no throw of yours to take back."))
    await table.rewind(earlier, _("The last throw is taken back."))


def _check_phase(table: Table, phase: str) -> None:
    if phase != table.phase:
        raise IllegalMove(TOO_LATE)


def _check_rested(table: Table, seat: int, play: Play, arrived_at: float) -> None:
    moves = [moment.step.partition(" ")[2] for moment in table.rehearse(play.steps)]
    if rests := [rest for rest in map(table.now.game.rest_after, moves) if rest]:
        if len(rests) > 1 or arrived_at < table.rested_at.get(seat, 0):
            raise IllegalMove(_("Not so fast! Wait a second."))
        table.rested_at[seat] = arrived_at + rests[0]


def _explain(table: Table, screen: Screen, taps: list[str]) -> None:
    framer = Framer(table.setup, table.now, screen)
    if framer.acting:
        if reason := framer.painter.explain(framer.view, framer.acting[0], taps):
            raise IllegalMove(reason)
    elif framer.held and table.now.to_move and screen.review is None:
        raise IllegalMove(_("It is not your turn."))


async def _fill(table: Table, screen: Screen, fill: wire.Fill) -> None:
    seats = table.setup.seats
    if screen.device != table.setup.host:
        raise InvalidSetup(_("Only the screen that set up the table can do that."))
    if fill.seat not in range(len(seats)) or not seats[fill.seat].is_free:
        raise InvalidSetup(_("That seat is taken."))
    if fill.by == "here" and table.now.game.about.own_screens and table.setup.held_by(screen.device):
        raise InvalidSetup(OWN_SCREENS)
    seat = seats[fill.seat]
    seat = replace(seat, bot=FILLING_BOT) if fill.by == "bot" else replace(seat, holder=screen.device)
    await table.reseat(table.setup.with_seat(fill.seat, seat))


async def _rematch(table: Table, screen: Screen) -> None:
    """The same people and rules at a new table, where the next player starts."""
    old = table.setup
    if not table.now.over or old.settings.imported:
        raise IllegalMove(_("The game is not over yet."))
    if screen.device != old.host and not old.held_by(screen.device):
        raise IllegalMove(_("Only a player can start a rematch."))
    if old.rematch:
        return screen.send(wire.Go(old.rematch))
    first = Moment.first(rules_of(old.game)(len(old.seats), old.options), old.position)
    new = Setup.new(first, old.host, (*old.seats[1:], old.seats[0]), old.settings)
    new = await table.store.create(replace(new, code=old.code), first, after=old.id)
    table.setup = replace(old, code=None, rematch=new.id)
    for watching in table.screens:
        watching.send(wire.Go(new.id))
    return None
