"""Czech Draughts: men capture only forward, kings fly, and a king's capture comes first."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar

from stolek.core.game import About, Result
from stolek.core.options import Flag, Preset
from stolek.core.text import _
from stolek.games.boards._shared.checkers.board import Board
from stolek.games.boards._shared.checkers.moves import Generator
from stolek.games.boards._shared.checkers.notation import start_without
from stolek.games.boards._shared.checkers.rules import Checkers, State, Warned
from stolek.games.boards._shared.duel import Ended, lost_by
from stolek.games.boards._shared.odds import fewer_men

BOARD = Board(size=8, rows_of_men=3, numbered=False)


class CzechDraughts(Checkers):
    about = About(
        id="czech-draughts",
        title=_("Czech Draughts"),
        tagline=_("Jump, capture, and crown a king."),
        min_players=2,
        max_players=2,
        min_age=6,
        minutes=(10, 20),
        draw_offers=True,
        skill=True,
    )
    forfeit = Flag(_("Missing a capture earns a warning, and missing it again loses the game"))
    presets: ClassVar[Mapping[str, Preset]] = {
        "standard": Preset(_("A capture cannot be missed"), {}),
        "to-the-letter": Preset(_("As in the leaflet"), {"forfeit": True}),
    }
    piece_odds = fewer_men((2, 4, 6), partial(start_without, BOARD))

    generator = Generator(BOARD, kings_capture_first=True, kings_land_anywhere=True)
    idle_moves = 15

    def may_dodge(self) -> bool:
        return self.forfeit

    def play(self, state: State, seat: int, move: str) -> Result[State]:
        if move not in self.dodges(state):
            return super().play(state, seat, move)
        if state.warned:
            return state._replace(ranks=lost_by(seat)), [Ended()]
        return state._replace(warned=True), [Warned(seat)]
