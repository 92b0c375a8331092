"""A wooden board of light and dark squares, turned toward the player."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from stolek.games.boards._shared.duel import FILES
from stolek.games.boards._shared.wood import LETTERING, RIM, Woods, inlay, rim
from stolek.scene.model import Node
from stolek.scene.painter import Stage
from stolek.scene.svg import REMEMBERED, Point, Svg, group, join, text, through, towards

LAST_MOVE = "#ffcf3d9e"
#: Upright, each player has a strip at their edge of the board. Wide, they share one on its left.
UPRIGHT, WIDE = (720, 860), (1032, 940)
STRIP = 100


class Squares(NamedTuple):
    """Cells are (column, row), counted from the top left as the first player sees the board."""

    size: int
    wide: bool
    flipped: bool

    @classmethod
    def facing(cls, stage: Stage, size: int) -> "Squares":
        return cls(size, stage.wide, flipped=stage.viewer == 1)

    @property
    def span(self) -> float:
        return 864 if self.wide else 656

    @property
    def side(self) -> float:
        return self.span / self.size

    @property
    def extent(self) -> Point:
        return WIDE if self.wide else UPRIGHT

    @property
    def middle(self) -> Point:
        width, height = self.extent
        return (width + STRIP * self.wide) / 2, height / 2

    def centre(self, cell: tuple[float, float]) -> Point:
        (x, y), half = self.middle, (self.size - 1) / 2
        step = -self.side if self.flipped else self.side
        return x + step * (cell[0] - half), y + step * (cell[1] - half)

    def _in_strip(self, seat: int, upright: Point, wide: Point) -> Point:
        """The places are for the player at the top, and are mirrored for the other."""
        x, y = wide if self.wide else upright
        return x, self.extent[1] - y if (seat == 1) == self.flipped else y

    def seat(self, seat: int) -> Point:
        """Where a player sits."""
        near = (seat == 1) == self.flipped
        return ((54, 914) if near else (54, 140)) if self.wide else ((34, 856) if near else (40, 66))

    def trough(self, seat: int) -> tuple[Point, Point]:
        """The corner and the size of what holds a player's spare pieces."""
        (x, y), (width, height) = self.beside(seat, 0.5), (94, 270) if self.wide else (496, 56)
        return (x - width / 2, y - height / 2), (width, height)

    def claim(self, seat: int) -> Point:
        """Upright, it overlaps the rim, to be large enough for a finger."""
        return self._in_strip(seat, (644, 45), (STRIP / 2, self.middle[1]))

    def beside(self, seat: int, along: float) -> Point:
        """A place for a player's spare pieces; `along` runs from 0, beside them, to 1."""
        return self._in_strip(seat, (122 + 426 * along, 35), (STRIP / 2 + 3, 210 + 190 * along))

    @lru_cache(REMEMBERED)  # noqa: B019
    def aside(self, key: str, seat: int, along: float, look: Svg, scale: float) -> Node:
        """A piece that is not on the board."""
        return Node(key, self.beside(seat, along), look, scale=scale)

    @property
    def frame(self) -> tuple[float, float, float, float]:
        """The left, top, width and height of the board with its rim."""
        (x, y), outer = self.middle, self.span + 2 * RIM
        return x - outer / 2, y - outer / 2, outer, outer

    def letters(self) -> Svg:
        """The files along the bottom rim, and the ranks along the left one."""
        left, top, _width, height = self.frame
        return join(
            group(
                text(FILES[line], 24, (self.centre((line, 0))[0], top + height - RIM / 2 - 1), LETTERING),
                text(
                    self.size - line, 24, (left + RIM / 2, self.centre((0, line))[1]), LETTERING, within=RIM
                ),
            )
            for line in range(self.size)
        )

    def numbers(self) -> Svg:
        """On the rim, the number of each dark square that touches it."""
        last, out = self.size - 1, 0.5 + RIM / 2 / self.side
        edges = [
            (column, row, (column + across * out, row + down * out))
            for line in range(self.size)
            for column, row, across, down in (
                (line, 0, 0, -1),
                (line, last, 0, 1),
                (0, line, -1, 0),
                (last, line, 1, 0),
            )
        ]
        return join(
            text((row * self.size + column) // 2 + 1, 22, self.centre(place), LETTERING, letter_spacing=-2)
            for column, row, place in edges
            if (column + row) % 2
        )

    def framed(self, wood: str, field: Svg) -> Svg:
        """The rim, around a field that is drawn from the origin."""
        left, top, outer, _height = self.frame
        return group(rim(left, top, outer, wood), group(field, at=(left + RIM, top + RIM)))

    def wood(self, woods: Woods) -> Svg:
        return self.framed(woods.rim, inlay(self.size, self.side, woods))


def diagram(
    size: int, marks: Mapping[tuple[int, int], str], empty: str = "·", lettered: bool = True
) -> list[str]:
    """A board for a terminal, with the marks of some cells."""
    rows = ["".join(f"{marks.get((column, row), empty):>3}" for column in range(size)) for row in range(size)]
    if not lettered:
        return rows
    files = "".join(f"{letter:>3}" for letter in FILES[:size])
    return [*(f"{size - row:>2}{line}" for row, line in enumerate(rows)), f"  {files}"]


def between(start: Point, end: Point, clear: float) -> str:
    """The outline of a straight line that keeps this far from both of its ends."""
    return through([towards(start, end, clear), towards(end, start, clear)])
