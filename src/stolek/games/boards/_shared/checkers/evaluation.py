"""How good a draughts position is: a weighted count of what each side has, less the other's."""

from collections.abc import Sequence
from functools import partial
from operator import mul
from typing import NamedTuple, TypeAlias

from stolek.games.boards._shared.checkers.board import Board
from stolek.games.boards._shared.duel import BLACK, WHITE
from stolek.games.boards._shared.memo import Memo

#: The mover's pieces, the other's, the kings, the seat to move, and the plies left before a draw.
Node: TypeAlias = tuple[int, int, int, int, int]

#: No more pieces than this can seldom catch a king.
TOO_FEW = 3


class Weights(NamedTuple):
    """In hundredths of a man."""

    #: For a man on each square, in reading order, as White sees the board.
    squares: Sequence[float]
    #: For what `Evaluation.formation` and `Evaluation.contest` count, in their order.
    formation: Sequence[float]
    contest: Sequence[float]


class Evaluation:
    def __init__(self, board: Board, weights: Weights) -> None:
        self._everywhere = board.everywhere
        self._short, self._long = board.diagonals[2:]
        self.weights = weights
        self._full = board.start.white.bit_count()
        last, size = max(board.cells), board.size
        #: For each side and square's bit: a man's weight, its rows gone, how far off centre it is, and the
        #: squares from which a man of the other side could not get past it.
        self._men: list[dict[int, tuple[float, int, int, int]]] = [{}, {}]
        for weight, (square, (column, row)) in zip(weights.squares, board.cells.items(), strict=True):
            cone = [at for at, (x, y) in board.cells.items() if abs(x - column) <= row - y]
            facts = (weight, size - 1 - row, 2 * column + 1 - size)
            self._men[WHITE][1 << square] = (*facts, sum(1 << at for at in cone))
            self._men[BLACK][1 << last - square] = (*facts, sum(1 << last - at for at in cone))
        self._homes = board.far_rows[::-1]
        self._centre = sum(
            1 << at for at, cell in board.cells.items() if 1 < min(cell) <= max(cell) < size - 2
        )
        self._far_halves = tuple(
            sum(1 << at for at, (_, row) in board.cells.items() if (row < size // 2) == (side == WHITE))
            for side in (WHITE, BLACK)
        )
        self._sides = [Memo(partial(self._side, side)) for side in (WHITE, BLACK)]

    def _side(self, side: int, men: int) -> tuple[float, int]:
        placed, counts, open_road = self.formation(side, men)
        return placed + sum(map(mul, counts, self.weights.formation)), open_road

    def formation(self, side: int, men: int) -> tuple[float, tuple[float, ...], int]:
        """For one side's men: their squares' weights, the counts, and where a man could run past them."""
        placed, gone, lean, guarded, rest, facts = 0.0, 0, 0, 0, men, self._men[side]
        while rest:
            man = rest & -rest
            rest ^= man
            weight, rows, offset, cone = facts[man]
            placed += weight
            gone += rows
            lean += offset
            guarded |= cone
        short, long, count = self._short, self._long, men.bit_count()
        late = 1 - count / self._full
        steep, flat = men & men >> short, men & men >> long
        near = men >> short | men >> long | men << short | men << long
        backed = men << short & men << long if side else men >> short & men >> long
        counts = (
            count,
            count * late,
            gone * late,
            (men & self._homes[side]).bit_count() * late,
            (men & self._centre).bit_count() * late,
            abs(lean),
            steep.bit_count() + flat.bit_count(),
            (steep & steep >> short).bit_count() + (flat & flat >> long).bit_count(),
            (men & ~near).bit_count(),
            (backed & men).bit_count(),
            (backed & ~men & self._everywhere).bit_count(),
            (men & self._far_halves[side] & ~near).bit_count(),
        )
        return placed, counts, self._far_halves[1 - side] & ~guarded

    def contest(self, node: Node) -> tuple[float, ...]:
        """What depends on both sides, as White's count less Black's."""
        own, other, kings, turn, _ = node
        white, black = (other, own) if turn else (own, other)
        free, short, long = self._everywhere ^ white ^ black, self._short, self._long
        white_men, black_men = white & ~kings, black & ~kings
        above_short, above_long = white_men >> short, white_men >> long
        below_short, below_long = black_men << short, black_men << long
        # A step is safe if no man could then jump it from in front or from the side.
        white_safe = free & (
            above_short & ~(below_short | below_long & free >> long)
            | above_long & ~(below_long | below_short & free >> short)
        )
        black_safe = free & (
            below_short & ~(above_short | above_long & free << long)
            | below_long & ~(above_long | above_short & free << short)
        )
        white_room, black_room = white_safe.bit_count(), black_safe.bit_count()
        white_kings, black_kings = (white & kings).bit_count(), (black & kings).bit_count()
        white_runs = not kings and white_men & self._sides[BLACK][black_men][1] != 0
        black_runs = not kings and black_men & self._sides[WHITE][white_men][1] != 0
        return (
            1 - 2 * turn,
            white_room**0.5 - black_room**0.5,
            (white_safe & self._centre).bit_count() - (black_safe & self._centre).bit_count(),
            white_runs - black_runs,
            white_kings - black_kings,
            (white_kings > 0) - (black_kings > 0),
        )

    def evaluate(self, node: Node) -> int:
        own, other, kings, turn, _ = node
        value = sum(map(mul, self.contest(node), self.weights.contest))
        value = (
            self._sides[turn][own & ~kings][0]
            - self._sides[turn ^ 1][other & ~kings][0]
            + (-value if turn else value)
        )
        if kings:
            value *= self.promise(own, other, kings) if value > 0 else self.promise(other, own, kings)
        return int(value)

    def promise(self, leader: int, trailer: int, kings: int) -> float:
        """The share of a lead that counts. A king is hard to catch."""
        if not trailer & kings:
            return 1
        return 0.1 if leader.bit_count() <= TOO_FEW else 0.6
