"""Draughts for the search. A move is a set of bits: the squares that it empties or fills."""

from collections.abc import Sequence
from functools import cache, partial

from stolek.bots.alphabeta import Tree
from stolek.games.boards._shared.checkers.board import Position
from stolek.games.boards._shared.checkers.evaluation import Evaluation, Node
from stolek.games.boards._shared.checkers.moves import Generator, Move
from stolek.games.boards._shared.duel import bits_in
from stolek.games.boards._shared.memo import SQUARES_IN, Memo


def node_of(position: Position, plies_left: int) -> Node:
    turn = position.turn
    return position.pieces(turn), position.pieces(1 - turn), position.kings, turn, plies_left


def bits_of(move: Move) -> int:
    return 1 << move.route[0] ^ 1 << move.route[-1] | sum(1 << square for square in move.taken)


@cache
def _steps(step: int) -> Memo[int, list[int]]:
    """The steps along one diagonal, by the set of men that can make one."""
    return Memo(partial(_steps_of, step), room=10_000)


def _steps_of(step: int, men: int) -> list[int]:
    return [1 << start | 1 << start + step for start in bits_in(men)]


@cache
def _rays(generator: Generator) -> dict[int, list[list[int]]]:
    rays = generator.board.rays
    return {start: [[1 << end for end in ray] for ray in ways if ray] for start, ways in rays.items()}


class CheckersTree(Tree[Node]):
    drift = 12

    def __init__(self, generator: Generator, evaluation: Evaluation, idle_plies: int | None) -> None:
        """A man's move or a capture gives `idle_plies` anew; None while a lone king's count runs on."""
        board = generator.board
        self._generator = generator
        self._evaluate = evaluation.evaluate
        self._idle_plies = idle_plies
        self._everywhere, self._far_rows = board.everywhere, board.far_rows
        self._short, self._long = board.diagonals[2:]
        self._backward = generator.men_capture_backward
        self._steps = [_steps(step) for step in board.diagonals]
        self._rays = _rays(generator)

    def key(self, node: Node) -> tuple[int, int, int, int]:
        return node[:4]

    def evaluate(self, node: Node) -> int:
        return self._evaluate(node)

    def is_drawn(self, node: Node) -> bool:
        return node[4] <= 0 and node[0] != 0

    def is_threatened(self, node: Node) -> bool:
        own, other, kings, turn, _ = node
        return bool(
            self._jumpers(other, own, turn ^ 1) or (other & kings and self._king_jumps(other, own, kings))
        )

    def forced(self, node: Node) -> Sequence[int] | None:
        own, other, kings, turn, _ = node
        if own & kings and self._king_jumps(own, other, kings):
            position = Position(other, own, kings, turn) if turn else Position(own, other, kings, turn)
            return sorted(
                set(map(bits_of, self._generator.captures(position))), key=int.bit_count, reverse=True
            )
        men = self._jumpers(own, other, turn)
        if not men:
            return None if own else ()
        free = self._everywhere ^ own ^ other
        captures: list[int] = []
        while men:
            man = men & -men
            men ^= man
            self._hop(man, man, other, free | man, turn, captures)
        if len(captures) == 1:
            return captures
        captures = sorted(set(captures), key=lambda move: -(move & other).bit_count())
        if self._generator.majority:
            most = (captures[0] & other).bit_count()
            return [move for move in captures if (move & other).bit_count() == most]
        return captures

    def _jumpers(self, own: int, prey: int, side: int) -> int:
        """The pieces that can capture as a man does."""
        free, short, long = self._everywhere ^ own ^ prey, self._short, self._long
        able = 0
        if self._backward or side:
            able = (free >> short & prey) >> short | (free >> long & prey) >> long
        if self._backward or not side:
            able |= (free << short & prey) << short | (free << long & prey) << long
        return able & own

    def _king_jumps(self, own: int, prey: int, kings: int) -> bool:
        occupied = own | prey
        for start in SQUARES_IN[own & kings]:
            for ray in self._rays[start]:
                met = False
                for square in ray:
                    if not square & occupied:
                        if met:
                            return True
                    elif met or square & own:
                        break
                    else:
                        met = True
        return False

    def _hop(self, at: int, move: int, prey: int, free: int, side: int, captures: list[int]) -> None:
        """`move` holds the man's start and what it has jumped so far."""
        ends = True
        for step in (self._short, self._long):
            if (over := at << step & prey) and over << step & free and (side or self._backward):
                ends = False
                self._hop(over << step, move | over, prey ^ over, free, side, captures)
            if (over := at >> step & prey) and over >> step & free and (self._backward or not side):
                ends = False
                self._hop(over >> step, move | over, prey ^ over, free, side, captures)
        if ends:
            captures.append(move ^ at)

    def moves(self, node: Node) -> Sequence[int]:
        own, other, kings, turn, _ = node
        men, free, steps = own & ~kings, self._everywhere ^ own ^ other, self._steps
        if turn:
            moves = steps[2][men & free >> self._short] + steps[3][men & free >> self._long]
        else:
            moves = steps[0][men & free << self._long] + steps[1][men & free << self._short]
        if own & kings:
            for start in SQUARES_IN[own & kings]:
                for ray in self._rays[start]:
                    for end in ray:
                        if not end & free:
                            break
                        moves.append(1 << start | end)
        return moves

    def after(self, node: Node, move: int) -> Node:
        own, other, kings, turn, left = node
        taken = move & other
        path = move ^ taken
        if path & kings:
            kings = (kings ^ path) & ~taken
            left = (taken and self._idle_plies) or left - 1
        else:
            kings = kings & ~taken | path & self._far_rows[turn]
            left = self._idle_plies or left - 1
        return other ^ taken, own ^ path, kings, turn ^ 1, left
