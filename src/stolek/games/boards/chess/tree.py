"""Chess for the search: its own move generator, several times quicker than a python-chess board.

A move is `start | end << 6 | promotion << 12`. Moves may leave the king attacked; `after` refuses those.
"""

from collections.abc import Sequence
from functools import partial

import chess

from stolek.bots.alphabeta import Tree
from stolek.games.boards._shared.duel import bits_in
from stolek.games.boards._shared.memo import SQUARES_IN, Memo
from stolek.games.boards.chess.evaluation import evaluate
from stolek.games.boards.chess.nodes import (
    BISHOP,
    CASTLING,
    EN_PASSANT,
    KING,
    KNIGHT,
    PAWN,
    QUEEN,
    ROOK,
    TURN,
    Node,
)
from stolek.games.boards.chess.places import PHASES, PLACES, WORTH
from stolek.games.boards.chess.reach import (
    DIAGONAL_MASKS,
    DIAGONAL_RAYS,
    DIAGONALS,
    KING_STEPS,
    KNIGHT_JUMPS,
    PAWN_CAPTURES,
    STRAIGHT_MASKS,
    STRAIGHT_RAYS,
    STRAIGHTS,
)
from stolek.games.boards.chess.rules import FIFTY_MOVES_EACH

#: What a capture may gain beside the piece.
WINDFALL = 130
LAST_ROWS = chess.BB_BACKRANKS
#: Each right to castle: its bit, the king's move, the squares that must be empty, and the one it crosses.
CASTLINGS = (
    ((1, chess.E1 | chess.G1 << 6, 0x60, chess.F1), (2, chess.E1 | chess.C1 << 6, 0x0E, chess.D1)),
    (
        (4, chess.E8 | chess.G8 << 6, 0x60 << 56, chess.F8),
        (8, chess.E8 | chess.C8 << 6, 0x0E << 56, chess.D8),
    ),
)
_RIGHTS_LOST = {chess.H1: 1, chess.A1: 2, chess.E1: 3, chess.H8: 4, chess.A8: 8, chess.E8: 12}
RIGHTS_KEPT = [15 ^ _RIGHTS_LOST.get(square, 0) for square in range(64)]


def _moves_from(start: int, ends: int) -> list[int]:
    return [start | end << 6 for end in bits_in(ends)]


def _pawn_moves(step: int, ends: int) -> list[int]:
    return [
        end - step | end << 6 | promotion << 12
        for end in bits_in(ends)
        for promotion in ((QUEEN, KNIGHT, ROOK, BISHOP) if LAST_ROWS >> end & 1 else (0,))
    ]


MOVES_FROM = [Memo(partial(_moves_from, start), room=1000) for start in range(64)]
PAWN_MOVES = {step: Memo(partial(_pawn_moves, step), room=4000) for step in (7, 8, 9, 16, -7, -8, -9, -16)}
NOT_FILE_A, NOT_FILE_H = chess.BB_ALL ^ chess.BB_FILE_A, chess.BB_ALL ^ chess.BB_FILE_H


def attackers(square: int, side: int, by: int, occupied: int, node: Node) -> int:
    """Those of the pieces `by` that attack a piece of `side` on this square."""
    _, _, _, pawns, knights, diagonal, straight, _, _, _, _ = node
    found = KNIGHT_JUMPS[square] & knights | PAWN_CAPTURES[side][square] & pawns
    if DIAGONAL_RAYS[square] & diagonal & by:
        found |= DIAGONALS[square][occupied & DIAGONAL_MASKS[square]] & diagonal
    if STRAIGHT_RAYS[square] & straight & by:
        found |= STRAIGHTS[square][occupied & STRAIGHT_MASKS[square]] & straight
    return found & by


class ChessTree(Tree[Node]):
    stuck_loses = False
    swing = 100

    def __init__(self, en_passant: bool) -> None:
        self.en_passant = en_passant

    def key(self, node: Node) -> bytes:
        return node[0]

    def evaluate(self, node: Node) -> int:
        return evaluate(node)

    def is_drawn(self, node: Node) -> bool:
        return node[9] >= FIFTY_MOVES_EACH

    def forced(self, node: Node) -> Sequence[int] | None:
        if not node[10]:
            return None
        squares, own, other = node[:3]
        turn = squares[TURN]
        king = squares.index(KING | turn << 3)
        checker = attackers(king, turn, other, own | other, node).bit_length() - 1
        moves = self._moves_to(node, 1 << checker, KING_STEPS[king] & other)
        moves.sort(key=lambda move: squares[move & 63])
        return moves + [
            move
            for move in self._moves_to(node, chess.between(king, checker), KING_STEPS[king] & ~(own | other))
            if move not in moves
        ]

    def moves(self, node: Node) -> Sequence[int]:
        squares, own, other = node[:3]
        moves = self._moves_to(node, ~own, ~own)
        if rights := squares[CASTLING]:
            turn, occupied = squares[TURN], own | other
            for right, move, gap, crossed in CASTLINGS[turn]:
                if rights & right and not occupied & gap and not self._guarded(node, crossed, occupied):
                    moves.append(move)
        return moves

    def sharp(self, node: Node, needed: int) -> Sequence[int]:
        """Queenings, and captures that do not simply give away a bigger piece."""
        squares, own, other, pawns, _, diagonal, straight, _, _, _, _ = node
        needed -= WINDFALL
        prey = other
        if needed > WORTH[PAWN]:
            prey &= diagonal & straight if needed > WORTH[ROOK] else ~pawns
        scored = []
        for move in self._moves_to(node, prey, prey, queening=True):
            start, end = move & 63, move >> 6 & 63
            won, risked = WORTH[squares[end]], WORTH[squares[start]]
            if move >> 12:
                if move >> 12 != QUEEN:
                    continue
                won += WORTH[QUEEN]
            elif won < needed or (risked > won + 50 and self._guarded(node, end, (own | other) ^ 1 << start)):
                continue
            scored.append((won * 16 - risked) << 16 | move)
        if len(scored) > 1:
            scored.sort(reverse=True)
        return [entry & 0xFFFF for entry in scored]

    def _guarded(self, node: Node, square: int, occupied: int) -> bool:
        squares = node[0]
        turn = squares[TURN]
        return bool(
            KING_STEPS[square] >> squares.index(KING | (turn ^ 1) << 3) & 1
            or attackers(square, turn, node[2] & ~(1 << square), occupied, node)
        )

    def _moves_to(self, node: Node, ends: int, kings_ends: int, queening: bool = False) -> list[int]:
        """The moves to these squares, any capture en passant, and with `queening` any promotion."""
        squares, own, other, pawns, knights, diagonal, straight, _, _, _, _ = node
        turn, occupied, pawns = squares[TURN], own | other, pawns & own
        king = squares.index(KING | turn << 3)
        moves = MOVES_FROM[king][KING_STEPS[king] & kings_ends].copy()
        for start in SQUARES_IN[knights & own]:
            if reached := KNIGHT_JUMPS[start] & ends:
                moves += MOVES_FROM[start][reached]
        for start in SQUARES_IN[diagonal & own]:
            if reached := DIAGONALS[start][occupied & DIAGONAL_MASKS[start]] & ends:
                moves += MOVES_FROM[start][reached]
        for start in SQUARES_IN[straight & own]:
            if reached := STRAIGHTS[start][occupied & STRAIGHT_MASKS[start]] & ends:
                moves += MOVES_FROM[start][reached]

        prey, free = other & ends, ~occupied
        if squares[EN_PASSANT]:
            prey |= 1 << squares[EN_PASSANT]
        if turn:
            step, ahead = -8, pawns >> 8 & free
            left, right = (pawns & NOT_FILE_A) >> 9 & prey, (pawns & NOT_FILE_H) >> 7 & prey
            rush = (ahead & chess.BB_RANK_6) >> 8 & free & ends
        else:
            step, ahead = 8, pawns << 8 & free
            left, right = (pawns & NOT_FILE_A) << 7 & prey, (pawns & NOT_FILE_H) << 9 & prey
            rush = (ahead & chess.BB_RANK_3) << 8 & free & ends
        if left:
            moves += PAWN_MOVES[step - 1][left]
        if right:
            moves += PAWN_MOVES[step + 1][right]
        if ahead := ahead & (LAST_ROWS if queening else ends):
            moves += PAWN_MOVES[step][ahead]
        if rush:
            moves += PAWN_MOVES[2 * step][rush]
        return moves

    def after(self, node: Node, move: int) -> Node | None:
        before, own, other, pawns, knights, diagonal, straight, score, phase, clock, checked = node
        start, end, turn = move & 63, move >> 6 & 63, before[TURN]
        left, reached = 1 << start, 1 << end
        piece, path = before[start], left | reached
        kind = piece & 7
        squares = bytearray(before)
        squares[start] = squares[EN_PASSANT] = 0
        squares[TURN] = turn ^ 1
        if before[CASTLING]:
            squares[CASTLING] &= RIGHTS_KEPT[start] & RIGHTS_KEPT[end]
        own ^= path
        score -= PLACES[piece][start]
        clock += 1
        if prey := before[end]:
            other, clock = other ^ reached, 0
            score -= PLACES[prey][end]
            phase -= PHASES[prey]
            if prey & 7 == PAWN:
                pawns ^= reached
            else:
                knights, diagonal, straight = knights & ~reached, diagonal & ~reached, straight & ~reached

        if kind == PAWN:
            pawns, clock = pawns ^ path, 0
            if move >> 12:
                kind = move >> 12
                piece, pawns, path = kind | turn << 3, pawns ^ reached, reached
                phase += PHASES[piece]
            elif end - start in (16, -16):
                if self.en_passant and PAWN_CAPTURES[turn][(start + end) >> 1] & pawns & other:
                    squares[EN_PASSANT] = (start + end) >> 1
            elif end == before[EN_PASSANT]:
                passed = end ^ 8
                score -= PLACES[before[passed]][passed]
                squares[passed], pawns, other, checked = 0, pawns ^ 1 << passed, other ^ 1 << passed, True
        elif kind == KING and end - start in (2, -2):
            corner, crossed = start + 3 if end > start else start - 4, (start + end) >> 1
            rook = squares[crossed] = before[corner]
            squares[corner], hop = 0, 1 << corner | 1 << crossed
            own, straight = own ^ hop, straight ^ hop
            score += PLACES[rook][crossed] - PLACES[rook][corner]
        if kind == KNIGHT:
            knights ^= path
        elif kind == BISHOP:
            diagonal ^= path
        elif kind == ROOK:
            straight ^= path
        elif kind == QUEEN:
            diagonal, straight = diagonal ^ path, straight ^ path
        squares[end] = piece
        score += PLACES[piece][end]

        occupied = own | other
        king, other_king = squares.index(KING | turn << 3), squares.index(KING | (turn ^ 1) << 3)
        child = (bytes(squares), other, own, pawns, knights, diagonal, straight, score, phase, clock, False)
        if kind == KING and KING_STEPS[king] >> other_king & 1:
            return None
        exposed = checked or kind == KING or left & (DIAGONAL_RAYS[king] | STRAIGHT_RAYS[king])
        if exposed and attackers(king, turn, other, occupied, child):
            return None
        return (*child[:10], True) if attackers(other_king, turn ^ 1, own, occupied, child) else child

    def passed(self, node: Node) -> Node | None:
        before, own, other, pawns, knights, diagonal, straight, score, phase, clock, _ = node
        if not own & (knights | diagonal | straight):
            return None
        squares = bytearray(before)
        squares[TURN] ^= 1
        squares[EN_PASSANT] = 0
        return bytes(squares), other, own, pawns, knights, diagonal, straight, score, phase, clock, False
