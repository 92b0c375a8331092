from collections.abc import Iterable, Sequence

from stolek.core.encoding import Fields, InParts, bits
from stolek.games.boards.four_in_a_row_3d.rules import LEVELS, NAMES, FourInARow3D, State


class FourInARow3DEncoding(InParts[FourInARow3D, State]):
    def actions(self) -> Iterable[str]:
        return NAMES

    def parts(self, move: str) -> Sequence[str]:
        return move.split("-")

    def fields(self, view: State, seat: int) -> Fields:
        stones = [bits(own, len(NAMES) * LEVELS) for own in self.around(view.position.stones, seat)]
        yield "stones", "By seat, and by 5 × square + level; squares as in `actions`.", stones
        yield "turns", "Since a stone was last placed, in binary.", bits(view.turns, 8)
        yield "repeated", "The position has been there before.", bytes([view.position in view.earlier])
