"""The dark squares of a draughts board, and the pieces on them as sets of bits."""

from itertools import count, takewhile
from typing import NamedTuple

from stolek.games.boards._shared.duel import BLACK, WHITE


class Position(NamedTuple):
    white: int
    black: int
    kings: int
    turn: int

    def pieces(self, side: int) -> int:
        return self.black if side else self.white

    def side_on(self, square: int) -> int | None:
        return WHITE if self.white >> square & 1 else BLACK if self.black >> square & 1 else None

    def is_king(self, square: int) -> bool:
        return bool(self.kings >> square & 1)


class Board:
    """A square is the number of its bit, in reading order with Black at the top.

    One bit is left out after every two rows. A step along a diagonal is then the same shift everywhere,
    and a step off the side lands on a bit that is no square.
    """

    def __init__(self, size: int, rows_of_men: int, numbered: bool) -> None:
        self.size = size
        self.numbered = numbered
        dark = [(column, row) for row in range(size) for column in range(size) if (column + row) % 2]
        self.cells = {index + index // size: cell for index, cell in enumerate(dark)}
        self.names = {
            square: str(number) if numbered else f"{chr(ord('a') + column)}{size - row}"
            for number, (square, (column, row)) in enumerate(self.cells.items(), start=1)
        }
        self.squares = {name: square for square, name in self.names.items()}
        self.everywhere = self._rows(range(size))
        short, long = size // 2, size // 2 + 1
        #: What a step along each diagonal adds to a square. White's men go along the first two.
        self.diagonals = (-long, -short, short, long)
        #: For each square and diagonal, the squares that lie that way, the nearest first.
        self.rays = {at: tuple(self._ray(at, step) for step in self.diagonals) for at in self.cells}
        self.far_rows = (self._rows(range(1)), self._rows(range(size - 1, size)))
        white, black = self._rows(range(size - rows_of_men, size)), self._rows(range(rows_of_men))
        self.start = Position(white, black, kings=0, turn=WHITE)

    def _rows(self, rows: range) -> int:
        return sum(1 << square for square, (_, row) in self.cells.items() if row in rows)

    def _ray(self, start: int, step: int) -> tuple[int, ...]:
        return tuple(takewhile(self.cells.__contains__, count(start + step, step)))
