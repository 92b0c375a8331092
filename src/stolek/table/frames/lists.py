"""The moves and the rounds of a game so far. A screen is sent only those that it does not have."""

from collections.abc import Sequence

from stolek.core.courtesies import COURTESIES
from stolek.core.moment import Moment
from stolek.scene.painter import AnyPainter, Painter
from stolek.table.frames.picture import Picture
from stolek.table.protocol import Entry, Report


class Lists:
    """What is ready for one screen's next frame."""

    __slots__ = ("_board_for", "_moves", "_moves_to", "_rounds", "_rounds_to")

    def __init__(self) -> None:
        self._moves: Sequence[Entry] = ()
        self._rounds: Sequence[Report] = ()
        #: The counts of steps up to which each is worked out.
        self._moves_to = self._rounds_to = 0
        self._board_for: object = None

    def ready_to(self, picture: Picture) -> int:
        """The count of steps."""
        return min(self._moves_to, self._rounds_to) if picture.board_for == self._board_for else 0

    def add(self, up_to: Moment, picture: Picture) -> None:
        """With a new board, a screen drops its rounds."""
        if picture.board_for != self._board_for:
            self._board_for, self._rounds, self._rounds_to = picture.board_for, (), 0
        painter = picture.painter
        if up_to.count > self._moves_to:
            if up_to.game.about.skill:
                self._moves = [*self._moves, *_moves(_steps(self._moves_to, up_to), painter)]
            self._moves_to = up_to.count
        if up_to.count > self._rounds_to:
            if type(painter).round_report is not Painter.round_report:
                self._rounds = [*self._rounds, *_rounds(_steps(self._rounds_to, up_to), painter)]
            self._rounds_to = up_to.count

    def take(self, latest: Moment, picture: Picture) -> tuple[Sequence[Entry], Sequence[Report]]:
        """The latest moment is an earlier one after an undo."""
        self.add(latest, picture)
        taken = self._moves, self._rounds or ()
        self._moves = self._rounds = ()
        self._moves_to = self._rounds_to = latest.count
        return taken


def _moves(steps: list[tuple[Moment, Moment]], painter: AnyPainter) -> list[Entry]:
    entries = []
    for before, now in steps:
        view, move = before.view(None), now.action
        if now.actor is not None and (text := painter.notation(view, move)):
            goes_on = not painter.ends_turn(view, move)
            entries.append(Entry(now.count, now.actor, text, painter.move_number(view), goes_on))
    return entries


def _rounds(steps: list[tuple[Moment, Moment]], painter: AnyPainter) -> list[Report]:
    """They are the same for every screen."""
    reports: list[Report] = []
    for before, now in steps:
        if events := now.events_seen_by(None):
            views = before.view(None), now.view(None)
            told = filter(None, (painter.round_report(event, *views) for event in events))
            reports += (Report(now.count, painter.say(text)) for text in told)
    return reports


def _steps(count: int, now: Moment) -> list[tuple[Moment, Moment]]:
    """The moments before and after each step since that count, except for courtesies."""
    steps = []
    while now.previous and now.count > count:
        if now.action not in COURTESIES:
            steps.append((now.previous, now))
        now = now.previous
    return steps[::-1]
