from collections.abc import Iterable, Sequence

from stolek.core.encoding import InParts, bits
from stolek.games.boards.four_in_a_row_3d.rules import LEVELS, NAMES, FourInARow3D, State


class FourInARow3DEncoding(InParts[FourInARow3D, State]):
    def actions(self) -> Iterable[str]:
        return NAMES

    def parts(self, move: str) -> Sequence[str]:
        return move.split("-")

    def features(self, view: State, seat: int) -> Sequence[float]:
        stones = [bits(own, len(NAMES) * LEVELS) for own in self.around(view.position.stones, seat)]
        return b"".join([*stones, bits(view.turns, 8), bytes([view.position in view.earlier])])
