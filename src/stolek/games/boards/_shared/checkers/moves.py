"""The move generator."""

from collections.abc import Mapping
from typing import NamedTuple

from stolek.games.boards._shared.checkers.board import Board, Position
from stolek.games.boards._shared.duel import bits_in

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


class Generator:
    def __init__(
        self,
        board: Board,
        men_capture_backward: bool = False,
        kings_capture_first: bool = False,
        kings_land_anywhere: bool = False,
        majority: bool = False,
    ) -> None:
        self.board = board
        self.men_capture_backward = men_capture_backward
        self.kings_capture_first = kings_capture_first
        self.kings_land_anywhere = kings_land_anywhere
        self.majority = majority
        # What can be worked out ahead is, so that the loops below only test bits.
        #: For each square and diagonal: the bit of each square that way, and the slide to it.
        self._slides = {
            start: [[(1 << end, Move((start, end))) for end in ray] for ray in rays]
            for start, rays in board.rays.items()
        }
        #: For each side and forward diagonal: a man's step, by its square's bit.
        self._steps = [
            [
                {1 << start: ways[diagonal][0][1] for start, ways in self._slides.items() if ways[diagonal]}
                for diagonal in range(4)[forward]
            ]
            for forward in FORWARD
        ]
        #: For each side and square: the squares that a man may jump, and where it lands.
        self._hops = [
            {
                start: [ray[:2] for ray in rays[EVERY_WAY if men_capture_backward else forward] if ray[1:]]
                for start, rays in board.rays.items()
            }
            for forward in FORWARD
        ]
        #: For each square and diagonal: its bits, and for each piece to be met there the landings behind it.
        self._flights = {
            start: [
                (
                    sum(1 << square for square in ray),
                    ray[0] > start,
                    {
                        over: ray[at + 1 : None if kings_land_anywhere else at + 2]
                        for at, over in enumerate(ray)
                    },
                )
                for ray in rays
                if ray[1:]
            ]
            for start, rays in board.rays.items()
        }

    def legal(self, position: Position) -> list[Move]:
        captures = self.captures(position)
        return distinct(captures) if captures else self.slides(position)

    def captures(self, position: Position) -> list[Move]:
        """Every capture that the side to move may choose, by every route."""
        moves = self.jumps(position)
        if self.majority and len(moves) > 1:
            most = max([len(move.taken) for move in moves])
            return [move for move in moves if len(move.taken) == most]
        return moves

    def jumps(self, position: Position) -> list[Move]:
        """Every complete capture, before the majority rule."""
        white, black, kings, turn = position
        own, prey = (black, white) if turn else (white, black)
        occupied = white | black
        moves: list[Move] = []
        if own & kings:
            for start in bits_in(own & kings):
                self._fly((start,), (), prey, occupied ^ 1 << start, moves)
            if moves and self.kings_capture_first:
                return moves
        free = self.board.everywhere ^ occupied
        _, _, short, long = self.board.diagonals
        upward = (free << short & prey) << short | (free << long & prey) << long
        downward = (free >> short & prey) >> short | (free >> long & prey) >> long
        able = upward | downward if self.men_capture_backward else downward if turn else upward
        if men := able & own & ~kings:
            for start in bits_in(men):
                self._hop((start,), (), prey, free | 1 << start, turn, moves)
        return moves

    def slides(self, position: Position) -> list[Move]:
        """The moves that capture nothing."""
        white, black, kings, turn = position
        own, occupied = black if turn else white, white | black
        men, free = own & ~kings, self.board.everywhere ^ occupied
        _, _, short, long = self.board.diagonals
        if turn:
            leftward, rightward = men & free >> short, men & free >> long
        else:
            leftward, rightward = men & free << long, men & free << short
        left, right = self._steps[turn]
        moves = []
        able = leftward | rightward
        while able:
            man = able & -able
            able ^= man
            if man & leftward:
                moves.append(left[man])
            if man & rightward:
                moves.append(right[man])
        if own & kings:
            for start in bits_in(own & kings):
                for way in self._slides[start]:
                    for end, move in way:
                        if end & occupied:
                            break
                        moves.append(move)
        return moves

    def after(self, position: Position, move: Move) -> Position:
        white, black, kings, turn = position
        route, taken = move
        start, end = 1 << route[0], 1 << route[-1]
        gone = start
        for square in taken:
            gone |= 1 << square
        stays = ~gone
        kings = kings & stays | (end if kings & start else end & self.board.far_rows[turn])
        if turn:
            return Position(white & stays, black & stays | end, kings, 0)
        return Position(white & stays | end, black & stays, kings, 1)

    def perft(self, position: Position, depth: int) -> int:
        if depth <= 1:
            return len(self.legal(position)) if depth else 1
        count = 0
        for move in self.legal(position):
            count += self.perft(self.after(position, move), depth - 1)
        return count

    # Both add to `moves` the complete captures that go on from a route, and say whether there are any.
    # A jumped piece stays in the way, but is no longer prey.

    def _hop(
        self,
        route: tuple[int, ...],
        taken: tuple[int, ...],
        prey: int,
        free: int,
        side: int,
        moves: list[Move],
    ) -> bool:
        goes_on = False
        for over, landing in self._hops[side][route[-1]]:
            if prey >> over & 1 and free >> landing & 1:
                goes_on = True
                longer, more = (*route, landing), (*taken, over)
                if not self._hop(longer, more, prey ^ 1 << over, free, side, moves):
                    moves.append(Move(longer, more))
        return goes_on

    def _fly(
        self, route: tuple[int, ...], taken: tuple[int, ...], prey: int, occupied: int, moves: list[Move]
    ) -> bool:
        known = len(moves)
        for ray, rising, landings in self._flights[route[-1]]:
            if not ray & prey:
                continue
            met = ray & occupied
            over = (met & -met if rising else met).bit_length() - 1
            if not prey >> over & 1:
                continue
            more, left, stops, goes_on = (*taken, over), prey ^ 1 << over, [], False
            for landing in landings[over]:
                if occupied >> landing & 1:
                    break
                longer = (*route, landing)
                stops.append(longer)
                goes_on |= self._fly(longer, more, left, occupied, moves)
            if not goes_on:
                for stop in stops:
                    moves.append(Move(stop, more))
        return len(moves) > known


def distinct(captures: list[Move]) -> list[Move]:
    """The first route of each capture."""
    if len(captures) == 1:
        return captures
    firsts: dict[object, Move] = {}
    for move in captures:
        firsts.setdefault(move.effect, move)
    return list(firsts.values())


def shortcuts(routes: Mapping[tuple[int, ...], Move]) -> dict[tuple[int, ...], Move]:
    """The captures of several jumps by their two ends, where those can mean nothing else."""
    by_ends: dict[tuple[int, ...], list[Move]] = {}
    for route, move in routes.items():
        if len(route) > 2 and route[0] != route[-1]:
            by_ends.setdefault((route[0], route[-1]), []).append(move)
    begun = {route[:2] for route in routes}
    return {
        ends: moves[0] for ends, moves in by_ends.items() if ends not in begun and not distinct(moves)[1:]
    }
