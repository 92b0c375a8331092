from collections.abc import Iterable, Sequence
from itertools import product

import chess

from stolek.core.encoding import Encoding, bits
from stolek.games.boards._shared.duel import CLAIM
from stolek.games.boards.chess.rules import Chess, State


class ChessEncoding(Encoding[Chess, State]):
    def actions(self) -> Iterable[str]:
        for start, end in product(chess.SQUARES, repeat=2):
            across, up = abs(start % 8 - end % 8), abs(start // 8 - end // 8)
            move = chess.SQUARE_NAMES[start] + chess.SQUARE_NAMES[end]
            if start != end and (across * up in (0, 2) or across == up):
                yield move
            if across <= 1 and (start // 8, end // 8) in ((6, 7), (1, 0)):
                yield from (move + piece for piece in "qrbn")
        yield CLAIM

    def features(self, view: State, seat: int) -> Sequence[float]:
        position = view.position
        planes = [side & kind for side in self.around(position[:2], seat) for kind in position[2:8]]
        planes += [position.castling, 0 if position.en_passant is None else 1 << position.en_passant]
        squares = b"".join([bits(plane, 64) for plane in planes])
        return squares + bits(min(view.clock, 127), 7) + bytes([position in view.idle])
