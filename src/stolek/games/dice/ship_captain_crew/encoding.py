from collections.abc import Iterable

from stolek.games.dice.encoding import TallyEncoding
from stolek.games.dice.notation import ROLL, STOP


class ShipCaptainCrewEncoding(TallyEncoding):
    good_round = 12

    def actions(self) -> Iterable[str]:
        return [ROLL, STOP]
