from collections.abc import Iterable

from stolek.core.encoding import Fields, Named, shares
from stolek.games.dice._shared.encoding import namings, of_hand
from stolek.games.dice._shared.notation import REROLL, ROLL
from stolek.games.dice.yams.rules import DICE, Box, State, Yams
from stolek.games.dice.yams.scoring import BONUS_FROM, ROWS, upper_sum

#: The most that a column can score.
FULL_COLUMN = 375


class YamsEncoding(Named[Yams, State]):
    def actions(self) -> Iterable[str]:
        boxes = [Box(column, row) for column in range(len(self.game.columns)) for row in range(len(ROWS))]
        return [ROLL, *namings(REROLL, DICE), *map(self.game.writing, boxes)]

    def fields(self, view: State, seat: int) -> Fields:
        columns = [column for sheet in self.around(view.sheets, seat) for column in sheet]
        filled = [bytes(box is not None for box in column) for column in columns]
        totals = shares(self.around(self.game.scores(view), seat), FULL_COLUMN * len(self.game.columns))
        yield from of_hand(view.hand)
        yield "filled", "By each seat's columns, and by row as in `actions`.", filled
        yield (
            "upper",
            "By each seat's columns: the upper sum, over 63.",
            shares(map(upper_sum, columns), BONUS_FROM),
        )
        yield "totals", "By seat: points, over 375 a column.", totals
