from collections.abc import Sequence

import chess

from stolek.games.boards._shared.paper import SidesOutfit
from stolek.games.boards.chess.art import drawn
from stolek.games.boards.chess.scene import ChessPainter
from stolek.scene.svg import Svg

#: With a spare queen, for a pawn that gets through.
ARMY = "rnbqkbnrq" + "p" * 8


class ChessOutfit(SidesOutfit[ChessPainter]):
    def pieces(self) -> Sequence[Svg]:
        return [drawn(chess.Piece.from_symbol(letter)) for letter in ARMY.upper() + ARMY]
