"""What a screen may ask of its table. Each of these runs as a job of the table's task."""

from time import monotonic

from stolek.core.courtesies import COURTESIES, FLAG, STOP_GAME
from stolek.core.errors import IllegalMove, Refusal
from stolek.core.moment import Moment
from stolek.core.text import _
from stolek.tables import showing, wire
from stolek.tables.actions import act
from stolek.tables.frames import Framer
from stolek.tables.race import allowance
from stolek.tables.reactions import react
from stolek.tables.real_dice import awaited_throw, before_last_throw
from stolek.tables.review import can_review
from stolek.tables.screen import Screen
from stolek.tables.seating import fill, rematch
from stolek.tables.table import Play, Table
from stolek.tables.timing import TOO_LATE, head_start


def receive(table: Table, screen: Screen, request: wire.Request) -> None:
    if isinstance(request, wire.Pong):
        screen.pong(request.number)
        return
    arrived_at = monotonic()

    async def job() -> None:
        try:
            await _answer(table, screen, request, arrived_at)
        except Refusal as refusal:
            showing.refuse(table, screen, refusal, getattr(request, "id", None))

    table.post(job)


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
            showing.refresh(table, [screen])
        case wire.Turn(wide):
            screen.wide = wide
            showing.refresh(table, [screen])
        case wire.Look(step) if can_review(table.setup, table.now):
            showing.look(table, screen, step)
        case wire.Fill():
            await fill(table, screen, request)
        case wire.Act():
            await act(table, screen, request)
        case wire.React(reaction):
            react(table, screen, reaction)
        case wire.Rematch():
            await rematch(table, screen)


async def _move(table: Table, screen: Screen, move: wire.Move, arrived_at: float) -> None:
    if move.seat not in table.setup.held_by(screen.device):
        raise IllegalMove(_("That is not your seat."))
    if table.setup.settings.imported:
        raise IllegalMove(_("To play on from here, start a new table."))
    if not table.setup.is_full:
        raise IllegalMove(_("The game starts when everyone has joined."))
    if move.seat in table.now.courtesies.resigned:
        raise IllegalMove(_("You have already resigned."))
    if move.seat not in table.setup.people(table.now):
        raise IllegalMove(_("The computer is playing for you. Take your seat back in the menu."))
    _check_running(table)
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
    moments = table.rehearse(play.steps)
    _check_rested(table, move.seat, moments, arrived_at)
    if table.race is None:
        return await table.play(play, moments)
    for place, tap in enumerate(table.race.taps):
        if tap.entry.request == move.id:
            table.race.taps[place] = tap._replace(entry=tap.entry._replace(screen=screen))
            return None
    if move.seat in table.race.tapped:
        raise IllegalMove(_("You have already answered."))
    reported = None if move.reaction is None else move.reaction / 1000
    return table.race.enter(
        move.seat,
        play,
        reported,
        arrived_at,
        allowance(screen.round_trip),
        head_start(table.setup.seats[move.seat]),
    )


async def _faces(table: Table, screen: Screen, typed: wire.Faces) -> None:
    _check_phase(table, typed.phase)
    _check_running(table)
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
    await table.rewind(earlier, lambda _names: _("The last throw is taken back."))


def _check_running(table: Table) -> None:
    if table.is_halted:
        raise IllegalMove(_("The game is paused."))


def _check_phase(table: Table, phase: str) -> None:
    if phase != table.phase:
        raise IllegalMove(TOO_LATE)


def _check_rested(table: Table, seat: int, moments: list[Moment], arrived_at: float) -> None:
    moves = [moment.step.partition(" ")[2] for moment in moments]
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
