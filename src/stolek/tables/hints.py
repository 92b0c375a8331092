"""A hint: the strong bot's move for a person's seat, as taps on that person's screen, and why."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from stolek.bots.brain import Hint
from stolek.core.errors import Refusal
from stolek.core.game import BLANK
from stolek.core.text import _
from stolek.scene.model import Gesture, Scene
from stolek.tables import showing, wire
from stolek.tables.agenda import Duty, Job
from stolek.tables.frames import Framer
from stolek.tables.reactions import announce
from stolek.tables.screen import Screen

if TYPE_CHECKING:
    from stolek.tables.table import Table


def hint_duties(table: "Table") -> dict[Hashable, Duty]:
    return {
        ("hint", screen, screen.asks_hint): partial(_think, table, screen, screen.asks_hint[0])
        for screen in table.screens
        if screen.asks_hint and screen.asks_hint[1] == table.phase
    }


async def _think(table: "Table", screen: Screen, seat: int) -> Job:
    now, framer = table.now, Framer(table.setup, table.now, screen)
    gestures = _gestures(framer.painter.scene(framer.view), seat)
    hints: list[Hint] = []
    try:
        # One gesture may make several moves, as when dice are kept and the rest thrown.
        while not hints or (_starting_with(hints, gestures) and not _making(hints, gestures)):
            now = now.after_move(seat, hints[-1].move) if hints else now
            hints.append(await table.thinkers.hint(now, seat))
    except Refusal as refusal:
        return partial(_fail, table, screen, refusal)
    return partial(_show, table, screen, seat, hints)


async def _fail(table: "Table", screen: Screen, refusal: Refusal) -> None:
    screen.asks_hint = None
    showing.refuse(table, screen, refusal)


async def _show(table: "Table", screen: Screen, seat: int, hints: list[Hint]) -> None:
    # Where several may move at once, the scene may have changed meanwhile.
    framer = Framer(table.setup, table.now, screen)
    scene = framer.painter.scene(framer.view)
    gesture, ask = _making(hints, _gestures(scene, seat)), scene.ask
    verb = ask.move.removesuffix(BLANK) if ask and not gesture else None
    word = hints[0].move.removeprefix(verb) if verb and hints[0].move.startswith(verb) else ""
    if not (gesture or word):
        return await _fail(table, screen, Refusal(_("Too late: the game has moved on.")))
    screen.asks_hint = None
    reason = " ".join(dict.fromkeys(framer.say(hint.reason) for hint in hints))
    screen.send(wire.Hinted(table.phase, reason, gesture, word))
    return announce(table, seat, "💡", _("I asked for a hint."), but=screen)


def _gestures(scene: Scene, seat: int) -> list[Gesture]:
    return [gesture for gesture in scene.gestures if gesture.seat == seat]


def _starting_with(hints: Sequence[Hint], gestures: Sequence[Gesture]) -> list[Gesture]:
    moves = [hint.move for hint in hints]
    return [gesture for gesture in gestures if list(gesture.moves[: len(moves)]) == moves]


def _making(hints: Sequence[Hint], gestures: Sequence[Gesture]) -> Gesture | None:
    return next((each for each in _starting_with(hints, gestures) if len(each.moves) == len(hints)), None)
