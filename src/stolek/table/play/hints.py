"""A hint: the strong bot's move for a person's seat, as taps on that person's screen, and why."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from stolek.bots.brain import Hint
from stolek.core.errors import Refusal
from stolek.core.game import BLANK
from stolek.core.text import Text, _
from stolek.scene.model import Gesture
from stolek.table.frames.picture import Picture
from stolek.table.model.screen import Screen
from stolek.table.model.table import Table
from stolek.table.play import bots
from stolek.table.play.change import TOO_LATE, Change, Context, Decision, refusal, unseen
from stolek.table.play.reactions import bubbles
from stolek.table.ports import Host
from stolek.table.protocol import Hinted


async def think_of_hint(host: Host, table: Table, screen: Screen, seat: int) -> Decision:
    now, gestures = table.now, Picture(table.setup, table.now, screen).gestures(seat)
    hints: list[Hint] = []
    try:
        # One gesture may make several moves, as when dice are kept and the rest thrown.
        while not hints or (_starting_with(hints, gestures) and not _making(hints, gestures)):
            now = now.after_move(seat, hints[-1].move) if hints else now
            hints.append(await bots.hint(host, now, seat))
    except Refusal as refused:
        return partial(_fail, screen.id, refused.reason)
    return partial(_show, screen.id, seat, hints)


def _fail(screen: int, reason: Text, table: Table, _context: Context) -> Change:
    table = table.with_screen(replace(table.screens[screen], asks_hint=None))
    return unseen(table, refusal(table, screen, reason))


def _show(screen: int, seat: int, hints: list[Hint], table: Table, context: Context) -> Change:
    # Where several may move at once, the scene may have changed meanwhile.
    picture = Picture(table.setup, table.now, table.screens[screen])
    gesture, ask = _making(hints, picture.gestures(seat)), picture.scene().ask
    verb = ask.move.removesuffix(BLANK) if ask and not gesture and seat in picture.acting else None
    word = hints[0].move.removeprefix(verb) if verb and hints[0].move.startswith(verb) else ""
    if not (gesture or word):
        return _fail(screen, TOO_LATE, table, context)
    reason = " ".join(dict.fromkeys(picture.say(hint.reason) for hint in hints))
    others = [each for each in bubbles(table, seat, "💡", _("I asked for a hint.")) if each[0] != screen]
    table = table.with_screen(replace(picture.screen, asks_hint=None))
    table = table.with_setup(table.setup.with_seat(seat, replace(table.setup.seats[seat], hinted=True)))
    return unseen(table, [(screen, Hinted(table.phase, reason, gesture, word)), *others])


def _starting_with(hints: Sequence[Hint], gestures: Sequence[Gesture]) -> list[Gesture]:
    moves = [hint.move for hint in hints]
    return [gesture for gesture in gestures if list(gesture.moves[: len(moves)]) == moves]


def _making(hints: Sequence[Hint], gestures: Sequence[Gesture]) -> Gesture | None:
    return next((each for each in _starting_with(hints, gestures) if len(each.moves) == len(hints)), None)
