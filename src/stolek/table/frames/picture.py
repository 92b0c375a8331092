"""The game as one screen sees it. Of the state, only that screen's view goes in."""

from collections.abc import Sequence

from msgspec.structs import replace

from stolek.core.moment import Moment
from stolek.games import language_of, painter_of
from stolek.scene.model import Beat, Gesture, Scene
from stolek.scene.painter import Stage
from stolek.table.frames.narration import beats_of
from stolek.table.model.screen import Screen
from stolek.table.model.setup import Setup
from stolek.table.permissions import active_seats


class Picture:
    def __init__(self, setup: Setup, latest: Moment, screen: Screen) -> None:
        self.now = now = latest if screen.review is None else latest.at(screen.review)
        self.screen = screen
        self.held = setup.held_by(screen.device)
        self.viewer, self.acting, self.curtain = screen.viewpoint(setup, now)
        self.view = now.view(self.viewer)
        self.say = language_of(setup.game, screen.language)
        moves = {seat: now.moves(seat) for seat in self.acting}
        stage = Stage(screen.wide, self.say, setup.players(self.say), self.viewer, moves, now.ranks)
        self.painter = painter_of(setup.game)(now.game, stage)
        self.names = [player.name for player in stage.players]

    def scene(self) -> Scene:
        return self.painter.scene(self.view)

    def seats_in_turn(self) -> Sequence[int]:
        return self.painter.seats_in_turn(self.view, active_seats(self.now))

    def gestures(self, seat: int) -> list[Gesture]:
        return [gesture for gesture in self.scene().gestures if gesture.seat == seat]

    def beats(self, pace: float = 1) -> list[Beat]:
        """Those of the step that led here."""
        beats = beats_of(self.painter, self.now)
        if self.now.over:
            beats += (replace(beat, finale=True) for beat in self.painter.finale(self.view))
        return beats if pace == 1 else [replace(beat, ms=round(beat.ms * pace)) for beat in beats]
