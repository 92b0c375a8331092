"""A track that winds up a grid, and ladders to lay across it."""

from math import atan2, ceil, degrees, dist, sqrt
from typing import NamedTuple

from stolek.scene.palette import DARK_WOOD
from stolek.scene.svg import Point, Svg, group, stroke


class Grid(NamedTuple):
    """Squares from 1 at the bottom left, each row running back above the one before."""

    squares: int
    left: float
    top: float
    width: float
    height: float

    @property
    def columns(self) -> int:
        return ceil(sqrt(self.squares))

    @property
    def cell(self) -> Point:
        return self.width / self.columns, self.height / ceil(self.squares / self.columns)

    def centre(self, square: int) -> Point:
        row, along = divmod(square - 1, self.columns)
        column = self.columns - 1 - along if row % 2 else along
        return self.left + (column + 0.5) * self.cell[0], self.top + self.height - (row + 0.5) * self.cell[1]


def ladder(foot: Point, top: Point, size: float = 1) -> Svg:
    length = dist(foot, top) / size
    rungs = max(2, round(length / 24))
    outline = f"M0-13h{length:.0f}M0 13h{length:.0f}" + "".join(
        f"M{length * (rung + 0.5) / rungs:.0f}-13v26" for rung in range(rungs)
    )
    angle = degrees(atan2(top[1] - foot[1], top[0] - foot[0]))
    return group(
        stroke(outline, DARK_WOOD, 9), stroke(outline, "#e9b35f", 5), at=foot, turn=angle, scale=size
    )
