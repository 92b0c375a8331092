"""The dark squares of a draughts board, and the pieces on them as sets of bits."""

from collections.abc import Iterator
from typing import NamedTuple

WHITE, BLACK = 0, 1
#: As (columns, rows), with rows counted from Black's side. White's men go along the first two.
DIAGONALS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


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
    """Squares are counted from 0 in reading order, with Black at the top."""

    def __init__(self, size: int, rows_of_men: int, numbered: bool) -> None:
        self.size = size
        self.numbered = numbered
        self.cells = [(column, row) for row in range(size) for column in range(size) if (column + row) % 2]
        self.names = [
            str(square + 1) if numbered else f"{chr(ord('a') + column)}{size - row}"
            for square, (column, row) in enumerate(self.cells)
        ]
        self.squares = {name: square for square, name in enumerate(self.names)}
        #: For each square and diagonal, the squares that lie that way, the nearest first.
        self.rays = [tuple(self._ray(cell, diagonal) for diagonal in DIAGONALS) for cell in self.cells]
        self.far_rows = (self._rows(range(1)), self._rows(range(size - 1, size)))
        white, black = self._rows(range(size - rows_of_men, size)), self._rows(range(rows_of_men))
        self.start = Position(white, black, kings=0, turn=WHITE)

    def _rows(self, rows: range) -> int:
        return sum(1 << square for square, (_, row) in enumerate(self.cells) if row in rows)

    def _ray(self, cell: tuple[int, int], diagonal: tuple[int, int]) -> tuple[int, ...]:
        along = [(cell[0] + diagonal[0] * far, cell[1] + diagonal[1] * far) for far in range(1, self.size)]
        return tuple(self.cells.index(reached) for reached in along if reached in self.cells)


def squares_in(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest
