from collections.abc import Iterable
from itertools import product

import chess

from stolek.core.encoding import Fields, Named, bits
from stolek.games.boards._shared.duel import CLAIM
from stolek.games.boards.chess.rules import Chess, State


class ChessEncoding(Named[Chess, State]):
    def actions(self) -> Iterable[str]:
        for start, end in product(chess.SQUARES, repeat=2):
            across, up = abs(start % 8 - end % 8), abs(start // 8 - end // 8)
            move = chess.SQUARE_NAMES[start] + chess.SQUARE_NAMES[end]
            if start != end and (across * up in (0, 2) or across == up):
                yield move
            if across <= 1 and (start // 8, end // 8) in ((6, 7), (1, 0)):
                yield from (move + piece for piece in "qrbn")
        yield CLAIM

    def fields(self, view: State, seat: int) -> Fields:
        position = view.position
        planes = [side & kind for side in self.around(position[:2], seat) for kind in position[2:8]]
        pieces = [bits(plane, 64) for plane in planes]
        passed = 0 if position.en_passant is None else 1 << position.en_passant
        yield "pieces", "Own P, N, B, R, Q and K, then theirs; by square: a1, b1, … h8.", pieces
        yield "castling", "By square: a rook that may still castle.", bits(position.castling, 64)
        yield "en_passant", "By square: where a pawn can capture en passant.", bits(passed, 64)
        yield "clock", "Single moves since a capture or a pawn's, in binary.", bits(min(view.clock, 127), 7)
        yield "repeated", "The position has been there before.", bytes([position in view.idle])
