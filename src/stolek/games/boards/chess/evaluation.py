"""How good a chess position is: pieces and their places, pawns, room to move, and the kings' safety."""

from functools import partial

import chess

from stolek.games.boards._shared.duel import BLACK, WHITE
from stolek.games.boards._shared.memo import SQUARES_IN, Memo
from stolek.games.boards.chess.nodes import KING, TURN, Node
from stolek.games.boards.chess.places import HALF, OPENING, SHIFT, both, centrality
from stolek.games.boards.chess.reach import (
    DIAGONAL_MASKS,
    DIAGONALS,
    KING_STEPS,
    STRAIGHT_MASKS,
    STRAIGHTS,
)

TEMPO = 12
DOUBLED, ISOLATED, LINKED = both(-10, -18), both(-11, -12), both(6, 5)
#: For a pawn that no pawn can stop, by its row.
PASSED = [both(gain // 2, gain) for gain in (0, 6, 10, 22, 42, 72, 110, 0)]
BISHOP_PAIR, OPEN_COLUMN = both(28, 45), both(20, 6)
DIAGONAL_ROOM, STRAIGHT_ROOM = both(3, 3), both(2, 3)
NO_SHIELD, FAR_SHIELD = both(-22, 0), both(-8, 0)
#: By the number of lines that bear on the squares around the other king, while there is a queen to use them.
SIEGE = [both(gain, 0) for gain in (0, 6, 24, 55, 95, *[130] * 30)]
#: An ending in which a lead of less than this wins nothing without pawns.
SMALL_LEAD = 420

COLUMNS = [chess.BB_FILES[square % 8] for square in chess.SQUARES]
BESIDE = [chess.shift_left(column) | chess.shift_right(column) for column in COLUMNS]
#: For each seat and square, the rows in front of it.
AHEAD = (
    [chess.BB_ALL & -(1 << (square | 7) + 1) for square in chess.SQUARES],
    [(1 << (square & 56)) - 1 for square in chess.SQUARES],
)


def is_passed(square: int, side: int, other_pawns: int) -> bool:
    return not other_pawns & AHEAD[side][square] & (COLUMNS[square] | BESIDE[square])


def _pawns(side: int, own: int, other: int) -> tuple[int, list[int]]:
    score, passers = 0, []
    for square in SQUARES_IN[own]:
        if own & COLUMNS[square] & AHEAD[side][square]:
            score += DOUBLED
        elif is_passed(square, side, other):
            score += PASSED[7 - square // 8 if side else square // 8]
            passers.append(square)
        if not own & BESIDE[square]:
            score += ISOLATED
        elif own & BESIDE[square] & KING_STEPS[square] & ~AHEAD[side][square]:
            score += LINKED
    return score, passers


def _shield(side: int, king_and_pawns: tuple[int, int]) -> int:
    king, pawns = king_and_pawns
    score, middle = 0, king & 56 | min(max(king % 8, 1), 6)
    for square in (middle - 1, middle, middle + 1):
        if not (cover := pawns & COLUMNS[square] & AHEAD[side][square]):
            score += NO_SHIELD
        elif not cover & KING_STEPS[square]:
            score += FAR_SHIELD
    return score


def _structure(pawns: tuple[int, int]) -> tuple[int, list[int], list[int]]:
    white, black = pawns
    (for_white, white_passers), (for_black, black_passers) = (
        _pawns(WHITE, white, black),
        _pawns(BLACK, black, white),
    )
    return for_white - for_black, white_passers, black_passers


def _frame(pawns_and_kings: tuple[int, int, int, int]) -> int:
    """All that depends on pawns and kings alone."""
    white, black, white_king, black_king = pawns_and_kings
    score, white_passers, black_passers = STRUCTURES[white, black]
    for square in white_passers:
        score += _escort(square + 8, square // 8, white_king, black_king)
    for square in black_passers:
        score -= _escort(square - 8, 7 - square // 8, black_king, white_king)
    return score + SHIELDS[WHITE][white_king, white] - SHIELDS[BLACK][black_king, black]


def _escort(ahead: int, row: int, king: int, other_king: int) -> int:
    lead = 2 * chess.square_distance(other_king, ahead) - chess.square_distance(king, ahead)
    return both(0, 2 * max(row - 2, 0) * (lead - 2))


STRUCTURES = Memo(_structure)
SHIELDS = [Memo(partial(_shield, side)) for side in (WHITE, BLACK)]
FRAMES = Memo(_frame)


def _activity(own: int, occupied: int, pawns: int, diagonal: int, straight: int, other_king: int) -> int:
    diagonal, straight, zone, elsewhere = diagonal & own, straight & own, KING_STEPS[other_king], ~own
    score = lines = 0
    queens = diagonal & straight
    for square in SQUARES_IN[diagonal]:
        reach = DIAGONALS[square][occupied & DIAGONAL_MASKS[square]]
        if reach & zone:
            lines += 1
        if not queens >> square & 1:
            score += DIAGONAL_ROOM * ((reach & elsewhere).bit_count() - 5)
    for square in SQUARES_IN[straight]:
        reach = STRAIGHTS[square][occupied & STRAIGHT_MASKS[square]]
        if reach & zone:
            lines += 1
        if not queens >> square & 1:
            score += STRAIGHT_ROOM * ((reach & elsewhere).bit_count() - 5)
            if not COLUMNS[square] & pawns & own:
                score += OPEN_COLUMN
    if (diagonal ^ queens).bit_count() > 1:
        score += BISHOP_PAIR
    return score + SIEGE[lines] if queens else score


def evaluate(node: Node) -> int:
    squares, own, other, pawns, knights, diagonal, straight, score, phase, clock, _ = node
    turn, occupied = squares[TURN], own | other
    white, black = (other, own) if turn else (own, other)
    white_king, black_king = squares.index(KING), squares.index(KING | 8)
    score += (
        FRAMES[pawns & white, pawns & black, white_king, black_king]
        + _activity(white, occupied, pawns, diagonal, straight, black_king)
        - _activity(black, occupied, pawns, diagonal, straight, white_king)
    )
    middle = (score + HALF) >> SHIFT
    value = (middle * phase + (score - (middle << SHIFT)) * (OPENING - phase)) // OPENING
    leader, king, hunted = (white, white_king, black_king) if value > 0 else (black, black_king, white_king)
    if not leader & pawns and (
        abs(value) < SMALL_LEAD or not (leader & straight or (leader & diagonal and leader.bit_count() > 2))
    ):
        value //= 8
    elif abs(value) > SMALL_LEAD and (~leader & (knights | diagonal | straight)).bit_count() < 2:
        hunt = 14 * (6 - centrality(hunted)) + 9 * (14 - chess.square_manhattan_distance(king, hunted))
        value += hunt if value > 0 else -hunt
    if clock > 20:
        value = value * (220 - min(clock, 100)) // 200
    return TEMPO - value if turn else TEMPO + value
