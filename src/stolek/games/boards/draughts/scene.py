from stolek.games.boards._shared.checkers.painter import CheckersPainter
from stolek.games.boards._shared.duel import BLACK, WHITE
from stolek.games.boards._shared.squares import chequered
from stolek.games.boards._shared.stones import STONES, used_stone
from stolek.scene.svg import Svg, group, stroke


class DraughtsPainter(CheckersPainter):
    example = ("0 32-28", "1 18-23", "0 33-29", "1 23x32")

    def cover(self) -> Svg:
        black, white = [(2, 1), (4, 1), (1, 0), (5, 0)], [(1, 2), (0, 3), (2, 3), (4, 3)]
        pieces = [
            group(used_stone(side), at=(27.5 + 55 * x, 27.5 + 55 * y), scale=0.58)
            for side, cells in ((BLACK, black), (WHITE, white))
            for x, y in cells
        ]
        jumps = stroke("M90 118Q106 28 192 26Q290 34 302 138m-15-13 15 13 11-16", "#fff", 6)
        return group(STONES, chequered(6, 4, 55), *pieces, jumps, at=(-5, 0))
