from collections.abc import Iterable, Sequence

from stolek.core.encoding import Encoding, bits
from stolek.games.boards.three_in_a_row.rules import State, ThreeInARow


class ThreeInARowEncoding(Encoding[ThreeInARow, State]):
    def actions(self) -> Iterable[str]:
        return self.game.names

    def features(self, view: State, seat: int) -> Sequence[float]:
        squares = len(self.game.names)
        return bits(view.stones[seat] | view.stones[1 - seat] << squares, 2 * squares)
