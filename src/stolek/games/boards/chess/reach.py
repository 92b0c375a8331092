"""The squares that a piece attacks from each square, as sets of bits."""

from functools import partial

import chess

from stolek.games.boards._shared.memo import Memo

KNIGHT_JUMPS = list(chess.BB_KNIGHT_ATTACKS)
KING_STEPS = list(chess.BB_KING_ATTACKS)
#: By seat.
PAWN_CAPTURES = (list(chess.BB_PAWN_ATTACKS[chess.WHITE]), list(chess.BB_PAWN_ATTACKS[chess.BLACK]))


def _diagonals(square: int, blockers: int) -> int:
    return chess.BB_DIAG_ATTACKS[square][blockers]


def _straights(square: int, blockers: int) -> int:
    along_row = chess.BB_RANK_ATTACKS[square][blockers & chess.BB_RANK_MASKS[square]]
    return along_row | chess.BB_FILE_ATTACKS[square][blockers & chess.BB_FILE_MASKS[square]]


#: The squares on which a piece can be in the way.
DIAGONAL_MASKS = list(chess.BB_DIAG_MASKS)
STRAIGHT_MASKS = [chess.BB_RANK_MASKS[square] | chess.BB_FILE_MASKS[square] for square in chess.SQUARES]
#: By the square, and then by the pieces on its mask.
DIAGONALS = [Memo(partial(_diagonals, square)) for square in chess.SQUARES]
STRAIGHTS = [Memo(partial(_straights, square)) for square in chess.SQUARES]
#: On an empty board.
DIAGONAL_RAYS = [reach[0] for reach in DIAGONALS]
STRAIGHT_RAYS = [reach[0] for reach in STRAIGHTS]
