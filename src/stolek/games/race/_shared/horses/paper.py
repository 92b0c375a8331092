"""A ludo on paper: its board on two pages, and four standing pawns for each player."""

from collections.abc import Iterable
from typing import ClassVar

from stolek.games.race._shared.horses.painter import HorsesPainter
from stolek.scene.dice import die
from stolek.scene.paper import Outfit, Part, some_dice, standing
from stolek.scene.svg import NOTHING, Svg, group

MOST_PIECES = 4


class HorsesOutfit(Outfit[HorsesPainter]):
    needs = (some_dice(1),)
    figure_scale: ClassVar[float] = 1

    def parts(self) -> Iterable[Part]:
        painter, game = self.painter, self.painter.game
        x, y = painter.tray_at
        yield self.board(self.numbers(), group(die(6), at=(x, y), turn=9, scale=0.7), halved=True)
        figures = [group(painter.figure(seat), scale=self.figure_scale) for seat in range(game.players)]
        yield standing((figure for figure in figures for _ in range(MOST_PIECES)), 16)

    def numbers(self) -> Svg:
        """Those that a screen shows only when they are needed."""
        return NOTHING
