"""Sending a table to its screens."""

from collections import Counter
from collections.abc import Callable, Sequence
from time import monotonic
from typing import TYPE_CHECKING, TypeAlias

from msgspec.structs import replace

from stolek.core.errors import Refusal
from stolek.core.text import Text
from stolek.games import language_of
from stolek.scene.model import Beat
from stolek.tables.frames import Framer
from stolek.tables.offers import offers, question
from stolek.tables.screen import Screen
from stolek.tables.setup import winners
from stolek.tables.timing import wind
from stolek.tables.wire import Dials, Frame, Refused

if TYPE_CHECKING:
    from stolek.tables.table import Table

#: Something to tell that is no step. It is given the players' names, which depend on the screen's language.
News: TypeAlias = Callable[[Sequence[str]], Text]


def refuse(table: "Table", screen: Screen | None, refusal: Refusal, request: str | None = None) -> None:
    if screen:
        screen.send(Refused(language_of(table.setup.game, screen.language)(refusal.reason), request))


def refresh(table: "Table", screens: Sequence[Screen] | None = None, news: News | None = None) -> None:
    """Send the table as it stands, with nothing to animate."""
    wind(table)
    for screen in table.screens if screens is None else screens:
        framer = Framer(table.setup, table.now, screen)
        _send(table, framer, [framer.painter.beat(0, news(framer.names))] if news else None)


def show_step(table: "Table") -> None:
    # A screen that looks back is called to the present, where the beats would not fit what it shows.
    looking_back = [screen for screen in table.screens if screen.review is not None]
    for screen in looking_back:
        screen.review = None
    framers = [
        Framer(table.setup, table.now, screen) for screen in table.screens if screen not in looking_back
    ]
    paced = [_paced(table, framer) for framer in framers]
    length = max((sum(beat.ms for beat in beats) for beats in paced), default=0)
    table.shown_at = max(table.shown_at, monotonic()) + length / 1000
    refresh(table, looking_back)
    for framer, beats in zip(framers, paced, strict=True):
        _send(table, framer, beats)


def look(table: "Table", screen: Screen, step: int) -> None:
    """Show one screen an earlier moment. A single step forward is played as it happened."""
    latest = table.now.count
    shown = latest if screen.review is None else screen.review
    screen.review = None if step >= latest and not table.setup.settings.imported else min(step, latest)
    framer = Framer(table.setup, table.now, screen)
    _send(table, framer, _paced(table, framer) if framer.now.count == shown + 1 else None)


def _paced(table: "Table", framer: Framer) -> list[Beat]:
    beats, pace = framer.beats(), table.pace
    return beats if pace == 1 else [replace(beat, ms=round(beat.ms * pace)) for beat in beats]


def _send(table: "Table", framer: Framer, beats: Sequence[Beat] | None) -> None:
    frame = framer.frame(beats, table.present)
    frame.offers, frame.question = offers(table, framer), question(table, framer)
    if frame.over and table.tally is not None:
        _add_tally(table, table.tally, frame)
    shown_at = max(table.shown_at, monotonic())
    if table.deadline:
        frame.timer = (
            round(max(0, table.deadline.at - shown_at) * 1000),
            round(table.deadline.seconds * 1000),
        )
    if table.clock:
        frame.clock = Dials(
            [round(seconds * 1000) for seconds in table.clock.read(shown_at)], table.clock.running
        )
    if table.race and beats is None and frame.board and table.race.cued_at > monotonic():
        # Reloading during a countdown must not show the cue early.
        frame.beats = [Beat(round((table.race.cued_at - monotonic()) * 1000))]
    framer.screen.send(frame)


def _add_tally(table: "Table", tally: Counter[str], frame: Frame) -> None:
    won = winners(table.now.ranks or ())
    for number, (line, seat) in enumerate(zip(frame.seats, table.setup.seats, strict=True)):
        line.wins = tally[seat.face] + (number in won)
