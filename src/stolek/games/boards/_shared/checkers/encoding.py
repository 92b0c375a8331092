from collections.abc import Iterable, Sequence

from stolek.core.encoding import Fields, InParts, counts, shares
from stolek.games.boards._shared.checkers.rules import STOP, Checkers, State
from stolek.games.boards._shared.duel import CLAIM

HUFF = "huff"


class CheckersEncoding(InParts[Checkers, State]):
    def actions(self) -> Iterable[str]:
        return [*self.game.generator.board.squares, HUFF, CLAIM, *([STOP] if self.game.may_halt() else [])]

    def parts(self, move: str) -> Sequence[str]:
        return move.replace("x", " ").replace("-", " ").split()

    def fields(self, view: State, seat: int) -> Fields:
        position, squares, seats = view.position, self.game.generator.board.cells, self.seats(seat)
        planes = [
            position.pieces(side) & kind for side in seats for kind in (~position.kings, position.kings)
        ]
        pieces = [bytes(plane >> square & 1 for square in squares) for plane in planes]
        limit = 2 * self.game.idle_moves
        yield "pieces", "Own men, own kings, their men, their kings; by square, as in `actions`.", pieces
        yield "huffed", "By seat: how often it has been huffed, over 2.", counts(view.huffed, seats, 2)
        yield "idle", "Single moves without progress, over those that draw.", shares([len(view.idle)], limit)
        yield (
            "countdown",
            "Single moves left against a lone king, likewise.",
            shares([view.countdown or 0], limit),
        )
        yield "repeated", "The position has been there before.", [position in view.idle]
        yield "warned", "The mover has already tried to dodge a capture.", [view.warned]
