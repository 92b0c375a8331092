from collections.abc import Iterable

from stolek.games.dice.dice_poker.rules import STAKES
from stolek.games.dice.encoding import ContestEncoding


class DicePokerEncoding(ContestEncoding):
    def actions(self) -> Iterable[str]:
        return [*super().actions(), *STAKES]
