"""A wooden board of light and dark squares, turned toward the player."""

from functools import cache
from typing import NamedTuple

from stolek.scene.model import Board, Node
from stolek.scene.painter import Stage
from stolek.scene.svg import Point, Svg, box, group, join, path, rect, text
from stolek.scene.things import framed

LIGHT, DARK, TABLE = "#f3dcb0", "#a66a38", "#5c3f2b"
LAST_MOVE = "#ffe14d80"
RIM = 30
FILES = "abcdefghijklmno"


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
        return (1240, 940) if self.wide else (720, 940)

    def centre(self, cell: tuple[float, float]) -> Point:
        middle, way = (self.size - 1) / 2, -1 if self.flipped else 1
        width, height = self.extent
        return width / 2 + way * (cell[0] - middle) * self.side, height / 2 + way * (
            cell[1] - middle
        ) * self.side

    def beside(self, seat: int, along: float) -> Point:
        """A place off the board on a player's side; `along` runs from 0 to 1."""
        width, height = self.extent
        way = 1 if (seat == 1) == self.flipped else -1
        if self.wide:
            return width / 2 + way * 545, height / 2 + way * (400 - 800 * along)
        return 50 + 620 * along, height / 2 + way * 415

    def square(self, name: str, cell: tuple[int, int], label: str, moved: bool = False) -> Node:
        look = box(self.side, self.side, LAST_MOVE) if moved else Svg("")
        return Node(name, self.centre(cell), look, label, area=(self.side, self.side, 0), mark="square")

    def board(self, lettered: bool = True) -> Board:
        return Board(*self.extent, _drawn(self, lettered), TABLE)


@cache
def _drawn(squares: Squares, lettered: bool) -> Svg:
    size, side, span = squares.size, squares.side, squares.span
    left, top = ((length - span) / 2 for length in squares.extent)
    edge = {"left": left - RIM / 2, "bottom": top + span + RIM / 2}
    letters = [
        group(
            text(FILES[line], 20, (squares.centre((line, 0))[0], edge["bottom"]), "#43270f"),
            text(size - line, 20, (edge["left"], squares.centre((0, line))[1]), "#43270f"),
        )
        for line in range(size if lettered else 0)
    ]
    return group(
        framed(left - RIM, top - RIM, span + 2 * RIM, span + 2 * RIM, DARK, rim=RIM - 2),
        group(chequered(size, size, side), at=(left, top)),
        join(letters),
    )


def chequered(columns: int, rows: int, side: float) -> Svg:
    """Squares from the origin, the top left one light."""
    dark = "".join(
        f"M{column} {row}h1v1h-1z" for row in range(rows) for column in range(columns) if (column + row) % 2
    )
    return group(rect(0, 0, columns, rows, LIGHT), path(dark, DARK), scale=side)
