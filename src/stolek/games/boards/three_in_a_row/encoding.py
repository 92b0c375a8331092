from collections.abc import Iterable

from stolek.core.encoding import Fields, Named, bits
from stolek.games.boards.three_in_a_row.rules import State, ThreeInARow


class ThreeInARowEncoding(Named[ThreeInARow, State]):
    def actions(self) -> Iterable[str]:
        return self.game.names

    def fields(self, view: State, seat: int) -> Fields:
        squares = len(self.game.names)
        stones = [bits(view.stones[seat], squares), bits(view.stones[1 - seat], squares)]
        yield "stones", "By seat, and by square as in `actions`.", stones
