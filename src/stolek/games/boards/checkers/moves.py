"""The move generator."""

from typing import NamedTuple

from stolek.games.boards.checkers.board import Board, Position, squares_in

FORWARD = (slice(0, 2), slice(2, 4))
EVERY_WAY = slice(0, 4)


class Move(NamedTuple):
    #: The square it starts from, and each one it lands on.
    route: tuple[int, ...]
    #: The squares of the captured pieces, in order.
    taken: tuple[int, ...] = ()

    @property
    def effect(self) -> tuple[int, int, frozenset[int]]:
        """Routes with the same effect are one move."""
        return self.route[0], self.route[-1], frozenset(self.taken)


class Generator(NamedTuple):
    board: Board
    men_capture_backward: bool
    kings_capture_first: bool

    def captures(self, position: Position) -> list[Move]:
        """Every complete capture that the side to move may choose, by every route."""
        own = position.pieces(position.turn)
        by_kings = self._captures_by(position, own & position.kings, king=True)
        if by_kings and self.kings_capture_first:
            return by_kings
        return by_kings + self._captures_by(position, own & ~position.kings, king=False)

    def slides(self, position: Position) -> list[Move]:
        """The moves that capture nothing."""
        occupied, moves = position.white | position.black, []
        for start in squares_in(position.pieces(position.turn)):
            king = position.is_king(start)
            for ray in self.board.rays[start][EVERY_WAY if king else FORWARD[position.turn]]:
                for square in ray if king else ray[:1]:
                    if occupied >> square & 1:
                        break
                    moves.append(Move((start, square)))
        return moves

    def legal(self, position: Position) -> list[Move]:
        captures = self.captures(position)
        return distinct(captures) if captures else self.slides(position)

    def after(self, position: Position, move: Move) -> Position:
        start, end = 1 << move.route[0], 1 << move.route[-1]
        taken = sum(1 << square for square in move.taken)
        crowned = end if position.kings & start else end & self.board.far_rows[position.turn]
        kings = position.kings & ~start & ~taken | crowned
        if position.turn:
            return Position(position.white & ~taken, position.black & ~start | end, kings, 0)
        return Position(position.white & ~start | end, position.black & ~taken, kings, 1)

    def perft(self, position: Position, depth: int) -> int:
        if depth == 0:
            return 1
        moves = self.legal(position)
        return (
            len(moves) if depth == 1 else sum(self.perft(self.after(position, m), depth - 1) for m in moves)
        )

    def _captures_by(self, position: Position, pieces: int, king: bool) -> list[Move]:
        ways = EVERY_WAY if king or self.men_capture_backward else FORWARD[position.turn]
        prey, occupied = position.pieces(1 - position.turn), position.white | position.black
        return [
            move
            for start in squares_in(pieces)
            for move in self._jumps(Move((start,)), prey, occupied & ~(1 << start), ways, king)
        ]

    def _jumps(self, so_far: Move, prey: int, occupied: int, ways: slice, king: bool) -> list[Move]:
        """The complete captures from here. A jumped piece stays in the way, but is no longer prey."""
        moves = []
        for ray in self.board.rays[so_far.route[-1]][ways]:
            at = 0
            while king and at < len(ray) and not occupied >> ray[at] & 1:
                at += 1
            if at + 1 >= len(ray) or not prey >> ray[at] & 1:
                continue
            stops, onward = [], []
            for landing in ray[at + 1 :] if king else ray[at + 1 : at + 2]:
                if occupied >> landing & 1:
                    break
                jump = Move((*so_far.route, landing), (*so_far.taken, ray[at]))
                stops.append(jump)
                onward += self._jumps(jump, prey & ~(1 << ray[at]), occupied, ways, king)
            moves += onward or stops
        return moves


def distinct(captures: list[Move]) -> list[Move]:
    """The first route of each capture."""
    firsts: dict[object, Move] = {}
    for move in captures:
        firsts.setdefault(move.effect, move)
    return list(firsts.values())
