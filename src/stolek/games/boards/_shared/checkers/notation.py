"""Moves and positions as PDN writes them."""

import re

from stolek.core.text import _, quoted
from stolek.games.boards._shared.checkers.board import Board, Position
from stolek.games.boards._shared.checkers.moves import Move
from stolek.games.boards._shared.duel import BLACK, WHITE, bits_in, unusable
from stolek.games.boards._shared.pasted import bare_fen, plain

SIDES = ("W", "B")
CAPTURE_SIGN = re.compile("[x:×]", re.IGNORECASE)

_SEPARATOR = re.compile(r"[-x:×]|(?<=\d)(?=[a-h])")
#: Lidraughts adds its move counters to a position.
_COUNTER = re.compile(r"[HF]\d+")


def write_move(board: Board, move: Move) -> str:
    return ("x" if move.taken else "-").join(board.names[square] for square in move.route)


def read_square(board: Board, text: str) -> int | None:
    return board.squares.get(text.strip().lower().lstrip("0"))


def read_route(board: Board, text: str) -> tuple[int, ...] | None:
    """The squares that a move names; None unless it names at least two, and nothing else."""
    named = [read_square(board, name) for name in _SEPARATOR.split(plain(text).lower())]
    route = tuple(square for square in named if square is not None)
    return route if len(route) == len(named) > 1 else None


def write_fen(board: Board, position: Position) -> str:
    def listed(side: int) -> str:
        squares = sorted(
            bits_in(position.pieces(side)), key=None if board.numbered else board.names.__getitem__
        )
        return ",".join("K" * position.is_king(square) + board.names[square] for square in squares)

    return f"{SIDES[position.turn]}:W{listed(WHITE)}:B{listed(BLACK)}"


def start_without(board: Board, side: int, men: int) -> str:
    """The start at which a side lacks its foremost men."""
    lacking = sorted(bits_in(board.start.pieces(side)), reverse=side == BLACK)[:men]
    kept = ~sum(1 << square for square in lacking)
    return write_fen(board, Position(board.start.white & kept, board.start.black & kept, 0, WHITE))


def read_fen(board: Board, fen: str) -> Position:
    """Where the side to move is unknown, which PDN writes as `?`, it is White."""
    turn, *fields = bare_fen(fen).replace(" ", "").rstrip(".").upper().split(":")
    turn = SIDES[WHITE] if turn == "?" else turn
    lists = [field for field in fields if field and not _COUNTER.fullmatch(field)]
    if turn not in SIDES or {listed[0] for listed in lists} != set(SIDES):
        first, *_others, king, last = board.squares
        example = f"W:W{last},K{king}:B{first}"
        raise unusable(fen, _("it should look like {example}.", example=example))
    pieces, kings = [0, 0], 0
    for listed in lists:
        side = SIDES.index(listed[0])
        for entry in filter(None, listed[1:].split(",")):
            for square in _squares_of(board, entry, fen):
                bit, name = 1 << square, board.names[square]
                if bit & (pieces[WHITE] | pieces[BLACK]):
                    raise unusable(fen, _("two pieces stand on {square}.", square=name))
                if entry.startswith("K"):
                    kings |= bit
                elif bit & board.far_rows[side]:
                    raise unusable(fen, _("the man on {square} would already be a king.", square=name))
                pieces[side] |= bit
    if not pieces[1 - SIDES.index(turn)]:
        raise unusable(fen, _("the side that has just moved has no piece."))
    return Position(pieces[WHITE], pieces[BLACK], kings, SIDES.index(turn))


def _squares_of(board: Board, entry: str, fen: str) -> list[int]:
    """One square, or on a numbered board a range such as `31-50`."""
    ends = []
    for name in entry.removeprefix("K").split("-", 1 if board.numbered else 0):
        square = read_square(board, name)
        if square is None:
            named = quoted(name.lower() or entry)
            raise unusable(fen, _("{square} is not a dark square of this board.", square=named))
        ends.append(square)
    if ends[0] > ends[-1]:
        raise unusable(fen, _("the range {range} runs backward.", range=quoted(entry)))
    return [square for square in board.cells if ends[0] <= square <= ends[-1]]
