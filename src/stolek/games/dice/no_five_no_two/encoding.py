from collections.abc import Iterable

from stolek.games.dice._shared.encoding import TallyEncoding
from stolek.games.dice._shared.notation import ROLL


class NoFiveNoTwoEncoding(TallyEncoding):
    good_round = 80

    def actions(self) -> Iterable[str]:
        return [ROLL]
