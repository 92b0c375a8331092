from collections.abc import Iterable

from stolek.games.dice.encoding import TallyEncoding
from stolek.games.dice.notation import ROLL


class NoFiveNoTwoEncoding(TallyEncoding):
    good_round = 80

    def actions(self) -> Iterable[str]:
        return [ROLL]
