"""Moves and positions as PDN writes them."""

import re

from stolek.core.errors import InvalidSetup
from stolek.core.text import Text, _, quoted
from stolek.games.boards.checkers.board import BLACK, WHITE, Board, Position, squares_in
from stolek.games.boards.checkers.moves import Move

SIDES = ("W", "B")


def write_move(board: Board, move: Move) -> str:
    return ("x" if move.taken else "-").join(board.names[square] for square in move.route)


def read_route(board: Board, text: str) -> tuple[int, ...] | None:
    """The squares that a move names; None unless it names at least two, and nothing else."""
    names = [name.strip().lstrip("0") for name in re.split("[-x:×–]", text.lower())]
    if len(names) < 2 or not all(name in board.squares for name in names):
        return None
    return tuple(board.squares[name] for name in names)


def write_fen(board: Board, position: Position) -> str:
    def listed(side: int) -> str:
        squares = sorted(
            squares_in(position.pieces(side)), key=None if board.numbered else board.names.__getitem__
        )
        return ",".join("K" * position.is_king(square) + board.names[square] for square in squares)

    return f"{SIDES[position.turn]}:W{listed(WHITE)}:B{listed(BLACK)}"


def read_fen(board: Board, fen: str) -> Position:
    def refuse(cause: Text) -> InvalidSetup:
        return InvalidSetup(_("The position “{fen}” cannot be used: {cause}", fen=quoted(fen), cause=cause))

    turn, *lists = "".join(fen.split()).strip('".').upper().split(":")
    if turn not in SIDES or sorted(listed[:1] for listed in lists) != sorted(SIDES):
        example = f"W:W{board.names[-1]},K{board.names[-2]}:B{board.names[0]}"
        raise refuse(_("it should look like {example}.", example=example))
    pieces, kings = [0, 0], 0
    for listed in lists:
        side = SIDES.index(listed[0])
        for entry in filter(None, listed[1:].split(",")):
            name = entry.removeprefix("K").lower()
            if name not in board.squares:
                raise refuse(_("{square} is not a dark square of this board.", square=quoted(name)))
            bit = 1 << board.squares[name]
            if bit & (pieces[WHITE] | pieces[BLACK]):
                raise refuse(_("two pieces stand on {square}.", square=name))
            if entry.startswith("K"):
                kings |= bit
            elif bit & board.far_rows[side]:
                raise refuse(_("the man on {square} would already be a king.", square=name))
            pieces[side] |= bit
    if not pieces[1 - SIDES.index(turn)]:
        raise refuse(_("the side that has just moved has no piece."))
    return Position(pieces[WHITE], pieces[BLACK], kings, SIDES.index(turn))
