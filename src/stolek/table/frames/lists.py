"""The moves and the rounds of a game so far. A screen is sent only those that it does not have."""

from collections.abc import Iterator
from typing import NamedTuple

from stolek.core.courtesies import COURTESIES
from stolek.core.moment import Moment
from stolek.scene.painter import AnyPainter, Painter
from stolek.table.protocol import Entry, Report


class Lists(NamedTuple):
    """What is ready for a screen's next frame."""

    #: The counts of steps up to which each is worked out.
    moves_to: int = 0
    rounds_to: int = 0
    moves: tuple[Entry, ...] = ()
    rounds: tuple[Report, ...] = ()

    def up_to(self, latest: Moment, painter: AnyPainter) -> "Lists":
        moves = self.moves + moves_after(self.moves_to, latest, painter)
        rounds = self.rounds + rounds_after(self.rounds_to, latest, painter)
        return Lists(max(self.moves_to, latest.count), max(self.rounds_to, latest.count), moves, rounds)


def moves_after(count: int, latest: Moment, painter: AnyPainter) -> tuple[Entry, ...]:
    entries = []
    for before, now in _steps(count, latest) if latest.game.about.skill else ():
        view, move = before.view(None), now.action
        if now.actor is not None and (text := painter.notation(view, move)):
            goes_on = not painter.ends_turn(view, move)
            entries.append(Entry(now.count, now.actor, text, painter.move_number(view), goes_on))
    return tuple(entries)


def rounds_after(count: int, latest: Moment, painter: AnyPainter) -> tuple[Report, ...]:
    """They are the same for every screen."""
    reports: list[Report] = []
    for before, now in () if type(painter).round_report is Painter.round_report else _steps(count, latest):
        if events := now.events_seen_by(None):
            views = before.view(None), now.view(None)
            told = filter(None, (painter.round_report(event, *views) for event in events))
            reports += (Report(now.count, painter.say(text)) for text in told)
    return tuple(reports)


def _steps(count: int, now: Moment) -> Iterator[tuple[Moment, Moment]]:
    """The moments before and after each step since that count, except for courtesies."""
    steps = []
    while now.previous and now.count > count:
        if now.action not in COURTESIES:
            steps.append((now.previous, now))
        now = now.previous
    return reversed(steps)
