"""What each request of a screen does."""

from msgspec.structs import replace

from stolek.table import protocol
from stolek.table.model.screen import Screen
from stolek.table.model.table import Table
from stolek.table.permissions import can_review
from stolek.table.play import moves
from stolek.table.play.actions import act
from stolek.table.play.change import Change, Context, unseen
from stolek.table.play.reactions import react


def decide(request: protocol.Request, screen: Screen, table: Table, context: Context) -> Change:
    match request:
        case protocol.Move():
            return moves.move(table, context, screen, request)
        case protocol.Faces():
            return moves.faces(table, context, screen, request)
        case protocol.TakeBack():
            return moves.take_back_throw(table, screen, request)
        case protocol.Why(taps):
            return moves.explain(table, screen, taps)
        case protocol.Act():
            return act(table, context, screen, request)
        case protocol.React(reaction):
            return react(table, context, screen, reaction)
        case protocol.Lift(seat) if screen.viewpoint(table.setup, table.now).curtain == seat:
            return Change(table.with_screen(screen.lifted_by(seat)), shown_to=[screen.id])
        case protocol.Turn(wide):
            return Change(table.with_screen(replace(screen, wide=wide)), shown_to=[screen.id])
        case protocol.Look(step) if can_review(table.setup, table.now):
            return _look(table, screen, step)
    return unseen(table)


def _look(table: Table, screen: Screen, step: int) -> Change:
    """Show one screen an earlier moment. A single step forward is played as it happened."""
    latest = table.now.count
    shown, step = latest if screen.review is None else screen.review, min(step, latest)
    review = None if step == latest and not table.setup.settings.imported else step
    table = table.with_screen(replace(screen, review=review))
    return Change(table, shown_to=[screen.id], is_animated=step == shown + 1)
