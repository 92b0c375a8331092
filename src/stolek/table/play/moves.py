"""A person's move, and what real dice show."""

from msgspec.structs import replace

from stolek.core.courtesies import COURTESIES, FLAG, STOP_GAME
from stolek.core.errors import IllegalMove
from stolek.core.moment import Moment
from stolek.core.text import _
from stolek.table import protocol
from stolek.table.frames.narration import RULED
from stolek.table.frames.picture import Picture
from stolek.table.model.race import Race, Tap, allowance, head_start
from stolek.table.model.real_dice import awaited_throw, before_last_throw
from stolek.table.model.screen import Screen
from stolek.table.model.table import Table
from stolek.table.play.change import TOO_LATE, Change, Context, News, unseen
from stolek.table.play.steps import after_moves, rewind, take


def move(table: Table, context: Context, screen: Screen, asked: protocol.Move) -> Change:
    seat, moves = asked.seat, asked.moves
    _check_plays(table, screen, seat)
    for text in moves:
        if text.strip().lower() in (FLAG, STOP_GAME):
            raise IllegalMove(_("Only the table itself can say that time is up."))
    if len(moves) == 1 and moves[0] in COURTESIES:
        return take(table, context, after_moves(table.now, seat, moves), screen.id, asked.id)
    check_phase(table, asked.phase)
    if len(moves) > 1:
        # Or a refusal of the second move could tell what the first would have uncovered.
        gestures = Picture(table.setup, table.now, screen, context.studio).gestures(seat)
        if moves not in (list(gesture.moves) for gesture in gestures):
            raise IllegalMove(_("These moves cannot be made together."))
    moments = after_moves(table.now, seat, moves)
    table = _rested(table, seat, moments, context.arrived_at)
    if table.race:
        return unseen(replace(table, race=_entered(table, table.race, context, screen, asked)))
    return take(table, context, moments, screen.id, asked.id)


def faces(table: Table, context: Context, screen: Screen, typed: protocol.Faces) -> Change:
    check_phase(table, typed.phase)
    throw = awaited_throw(table.setup, table.now)
    if throw is None or throw.seat not in table.setup.held_by(screen.device):
        raise IllegalMove(_("It is not your throw."))
    _check_plays(table, screen, throw.seat)
    outcome = " ".join(map(str, typed.faces))
    throw.check(outcome)
    return take(table, context, [table.now.after_outcome(outcome)], screen.id, typed.id)


def take_back_throw(table: Table, screen: Screen, asked: protocol.TakeBack) -> Change:
    earlier = before_last_throw(table.company, table.now, screen.device)
    check_reached(table, asked.phase, earlier or table.now)
    if earlier is None:
        raise IllegalMove(_("There is no throw of yours to take back."))
    return rewind(table, earlier, News(_("The last throw is taken back.")))


def explain(table: Table, screen: Screen, taps: list[str]) -> Change:
    """Raises the reason why these taps make no move, if there is one."""
    picture = Picture(table.setup, table.now, screen)
    if picture.acting:
        if reason := picture.painter.explain(picture.view, picture.acting[0], taps):
            raise IllegalMove(reason)
    elif picture.held and table.now.to_move and screen.review is None and not table.setup.ruling:
        raise IllegalMove(_("It is not your turn."))
    return unseen(table)


def check_phase(table: Table, phase: str) -> None:
    if phase != table.phase:
        raise IllegalMove(TOO_LATE)


def check_reached(table: Table, phase: str, earlier: Moment) -> None:
    """A screen that is still showing what followed may take a step back, but not one that it has not seen."""
    if not table.has_reached(phase, earlier):
        raise IllegalMove(TOO_LATE)


def _check_plays(table: Table, screen: Screen, seat: int) -> None:
    setup = table.setup
    if setup.settings.imported:
        raise IllegalMove(_("To play on from here, start a new table."))
    if seat not in setup.held_by(screen.device):
        raise IllegalMove(_("That is not your seat."))
    if setup.ruling:
        raise IllegalMove(RULED)
    if table.is_waiting:
        raise IllegalMove(_("The game starts when everyone has joined."))
    if seat in table.now.courtesies.resigned:
        raise IllegalMove(_("You have already resigned."))
    if setup.seats[seat].bot:
        raise IllegalMove(_("The computer is playing for you. Take your seat back in the menu."))
    if table.is_halted:
        raise IllegalMove(_("The game is paused."))


def _rested(table: Table, seat: int, moments: list[Moment], arrived_at: float) -> Table:
    rests = [moment.rest for moment in moments if moment.rest]
    if not rests:
        return table
    if len(rests) > 1 or arrived_at < table.rested_at.get(seat, 0):
        raise IllegalMove(_("Not so fast! Wait a second."))
    return replace(table, rested_at={**table.rested_at, seat: arrived_at + rests[0]})


def _entered(table: Table, race: Race, context: Context, screen: Screen, asked: protocol.Move) -> Race:
    for tap in race.taps:
        if tap.request == asked.id:
            # It was sent again over a new link, which is where the answer must go.
            return race.with_tap(tap._replace(screen=screen.id))
    if asked.seat in race.tapped:
        raise IllegalMove(_("You have already answered."))
    reported = None if asked.reaction is None else asked.reaction / 1000
    reaction = race.believed(context.arrived_at, reported, allowance(screen.round_trip))
    reaction -= head_start(table.setup.seats[asked.seat])
    return race.with_tap(Tap(reaction, asked.seat, asked.moves, screen.id, asked.id))
