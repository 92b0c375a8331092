"""What each piece is worth on each square, in the middle game and in the ending."""

import chess

#: By a piece's code: its kind as python-chess numbers it, plus 8 for Black. A king is never at risk.
WORTH = (0, 100, 325, 335, 510, 980, 0, 0) * 2
#: How much of the middle game a piece stands for. All of them make OPENING.
PHASES = (0, 0, 1, 1, 2, 4, 0, 0) * 2
OPENING = 24
#: Two values share an integer, so that one addition serves both.
SHIFT = 20
HALF = 1 << SHIFT - 1


def both(middle: int, ending: int) -> int:
    return (middle << SHIFT) + ending


def centrality(square: int) -> int:
    """From 0 in a corner to 6 in the middle."""
    return min(square % 8, 7 - square % 8) + min(square // 8, 7 - square // 8)


def _for_white(kind: int, square: int) -> int:
    column, row = square % 8, square // 8
    inward, central = min(column, 7 - column), centrality(square)
    if kind == chess.PAWN:
        centre = (-6, 0, 3, 8)[inward] * (0, -1, 1, 3, 3, 3, 2, 0)[row] if inward > 1 else -4 * (inward == 0)
        return both(82 + centre + (0, 0, 0, 0, 4, 14, 40, 0)[row], 105 + (0, 0, 0, 4, 10, 22, 45, 0)[row])
    if kind == chess.KNIGHT:
        return both(295 + 9 * central + (-8, 0, 2, 4, 12, 16, 4, -20)[row], 280 + 9 * central)
    if kind == chess.BISHOP:
        long_diagonal = row in (column, 7 - column)
        return both(328 + 3 * central + 8 * long_diagonal - 14 * (row == 0), 305 + 5 * central)
    if kind == chess.ROOK:
        return both(460 + 4 * inward + (0, -10, -8, -6, 0, 6, 24, 12)[row], 540 + 14 * (row == 6))
    if kind == chess.QUEEN:
        return both(970 + central - 8 * (1 < row < 6), 960 + 7 * central)
    return both(
        (20, 32, 6, -12, -4, -10, 36, 22)[column] - (0, 18, 50, 75, 90, 90, 90, 90)[row], 11 * central
    )


#: By a piece's code and its square; Black's count against.
PLACES = [
    [-_for_white(code & 7, square ^ 56) if code & 8 else _for_white(code, square) for square in chess.SQUARES]
    for code in range(15)
]
