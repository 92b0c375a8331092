"""How a finished game of chess looks: why it is mate, and the king who lies down."""

from collections.abc import Callable

import chess
from msgspec.structs import replace

from stolek.games.boards._shared.squares import between
from stolek.games.boards.chess.art import BARRED, drawn
from stolek.scene.model import Node
from stolek.scene.palette import BAD, GOLD, PAPER
from stolek.scene.svg import Point, Svg, box, group, stroke


def mating_net(board: chess.Board, king: int, place: Callable[[int], Point], side: float) -> Svg:
    """The pieces that give mate, their lines to the king, and the free squares that he cannot flee to."""
    parts, end = [], place(king)
    for square in board.checkers():
        start = place(square)
        line = between(start, end, 0.48 * side)
        parts += [stroke(line, PAPER, side / 7), stroke(line, BAD, side / 12)]
        parts.append(box(side - 6, side - 6, "none", 8, start, stroke=GOLD, stroke_width=7))
    free = chess.SquareSet(chess.BB_KING_ATTACKS[king] & ~board.occupied)
    return group(*parts, *(group(BARRED, at=place(square), scale=side / 100) for square in free))


def laid_down(king: Node, white: bool) -> Node:
    look = drawn(chess.Piece(chess.KING, white), standing=False)
    return replace(king, at=(king.at[0], king.at[1] + 10 * king.scale), look=look, turn=-80)
