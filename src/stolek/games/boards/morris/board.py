"""The 24 points and the lines that join them. A set of points is an integer's bits."""

from functools import cache
from itertools import pairwise

from stolek.games.boards._shared.duel import FILES

ROWS = ("a1 d1 g1", "b2 d2 f2", "c3 d3 e3", "a4 b4 c4", "e4 f4 g4", "c5 d5 e5", "b6 d6 f6", "a7 d7 g7")
COLUMNS = ("a1 a4 a7", "b2 b4 b6", "c3 c4 c5", "d1 d2 d3", "d5 d6 d7", "e3 e4 e5", "f2 f4 f6", "g1 g4 g7")
DIAGONALS = ("a1 b2 c3", "g1 f2 e3", "a7 b6 c5", "g7 f6 e5")

NAMES = sorted(" ".join(ROWS).split())
POINTS = {name: point for point, name in enumerate(NAMES)}
EVERY_POINT = (1 << len(NAMES)) - 1
#: Each point's column and row, from the top left.
CELLS = [(FILES.index(name[0]), 7 - int(name[1])) for name in NAMES]


class Board:
    def __init__(self, lines: tuple[str, ...]) -> None:
        self.lines = [[POINTS[name] for name in line.split()] for line in lines]
        self.mills = [sum(1 << point for point in line) for line in self.lines]
        self.mills_through = [[mill for mill in self.mills if mill >> point & 1] for point in POINTS.values()]
        self.neighbours = [0] * len(NAMES)
        for line in self.lines:
            for one, other in pairwise(line):
                self.neighbours[one] |= 1 << other
                self.neighbours[other] |= 1 << one

    def closed(self, men: int, point: int) -> list[int]:
        """The mills that these men have through a point."""
        return [mill for mill in self.mills_through[point] if men & mill == mill]

    def in_mills(self, men: int) -> int:
        safe = 0
        for mill in self.mills:
            if men & mill == mill:
                safe |= mill
        return safe


@cache
def board_with(diagonals: bool) -> Board:
    return Board(ROWS + COLUMNS + (DIAGONALS if diagonals else ()))
