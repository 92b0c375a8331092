"""The game as one screen sees it. Of the state, only that screen's view goes in."""

from collections.abc import Sequence

from msgspec.structs import replace

from stolek.core.moment import Moment
from stolek.games import language_of, painter_of
from stolek.scene.model import Beat, Gesture
from stolek.table.frames.studio import Studio
from stolek.table.model.screen import Screen
from stolek.table.model.setup import Setup


class Picture:
    def __init__(self, setup: Setup, latest: Moment, screen: Screen, studio: Studio | None = None) -> None:
        self.now = now = latest if screen.review is None else latest.at(screen.review)
        self.screen = screen
        seen = screen.viewpoint(setup, now)
        self.held, self.viewer, self.acting, self.curtain = seen.held, seen.viewer, seen.acting, seen.curtain
        self.say = language_of(setup.game, screen.language)
        viewer = None if painter_of(setup.game).is_same_for_all else self.viewer
        players, studio = setup.players(self.say), studio or Studio()
        keeper = studio.keeper(now, screen.wide, self.say, players, viewer)
        painting = studio.painting(keeper, now, self.acting)
        self._told = studio.painting(keeper, now, ()) if self.acting and keeper.is_same_for_all else painting
        self.painter, self.view, self.scene = painting.painter, painting.view, painting.scene
        self.names, self.captions = keeper.names, self._told.captions
        self.last_patch = studio.last_patch
        #: All that the board depends on.
        self.board_for = (screen.wide, viewer, players, now.game)

    def gestures(self, seat: int) -> list[Gesture]:
        return [gesture for gesture in self.scene().gestures if gesture.seat == seat]

    def beats(self, pace: float = 1) -> Sequence[Beat]:
        """Those of the step that led here."""
        beats = self._told.beats()
        return beats if pace == 1 else [replace(beat, ms=round(beat.ms * pace)) for beat in beats]
