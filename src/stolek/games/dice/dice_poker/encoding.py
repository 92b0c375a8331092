from collections.abc import Iterable

from stolek.games.dice._shared.contest.encoding import ContestEncoding
from stolek.games.dice.dice_poker.rules import STAKES


class DicePokerEncoding(ContestEncoding):
    def actions(self) -> Iterable[str]:
        return [*super().actions(), *STAKES]
