from collections.abc import Iterable, Sequence

from stolek.core.encoding import Encoding, shares
from stolek.games.dice._shared.encoding import namings, of_hand
from stolek.games.dice._shared.notation import REROLL, ROLL
from stolek.games.dice.yams.rules import DICE, Box, State, Yams
from stolek.games.dice.yams.scoring import BONUS_FROM, ROWS, upper_sum

#: The most that a column can score.
FULL_COLUMN = 375


class YamsEncoding(Encoding[Yams, State]):
    def actions(self) -> Iterable[str]:
        boxes = [Box(column, row) for column in range(len(self.game.columns)) for row in range(len(ROWS))]
        return [ROLL, *namings(REROLL, DICE), *map(self.game.writing, boxes)]

    def features(self, view: State, seat: int) -> Sequence[float]:
        columns = [column for sheet in self.around(view.sheets, seat) for column in sheet]
        return [
            *of_hand(view.hand),
            *(box is not None for column in columns for box in column),
            *shares(map(upper_sum, columns), BONUS_FROM),
            *shares(self.around(self.game.scores(view), seat), FULL_COLUMN * len(self.game.columns)),
        ]
