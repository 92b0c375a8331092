"""A chess position as the search holds it. It is a plain tuple, because one is made for every move tried."""

from typing import TypeAlias

import chess

from stolek.games.boards._shared.duel import bits_in
from stolek.games.boards.chess.places import PHASES, PLACES
from stolek.games.boards.chess.position import Position

PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING = range(1, 7)
#: After the 64 squares come the seat to move, the rights to castle, and the square for en passant or 0.
TURN, CASTLING, EN_PASSANT = 64, 65, 66
ROOK_CORNERS = (chess.H1, chess.A1, chess.H8, chess.A8)

#: The pieces' codes by square; the sets of the mover's pieces, the other's, pawns, knights, pieces that go
#: diagonally and pieces that go straight; the sums of PLACES and PHASES; idle plies; whether it is check.
Node: TypeAlias = tuple[bytes, int, int, int, int, int, int, int, int, int, bool]


def node_of(position: Position, clock: int = 0) -> Node:
    white, black, pawns, knights, bishops, rooks, queens, _kings, turn, castling, en_passant = position
    squares, score, phase = bytearray(67), 0, 0
    for kind, pieces in enumerate(position[2:8], start=PAWN):
        for square in bits_in(pieces):
            code = squares[square] = kind | (black >> square & 1) << 3
            score += PLACES[code][square]
            phase += PHASES[code]
    squares[TURN], squares[EN_PASSANT] = turn, en_passant or 0
    squares[CASTLING] = sum((castling >> corner & 1) << bit for bit, corner in enumerate(ROOK_CORNERS))
    own, other = (black, white) if turn else (white, black)
    diagonal, straight, checked = bishops | queens, rooks | queens, position.board().is_check()
    return bytes(squares), own, other, pawns, knights, diagonal, straight, score, phase, clock, checked
