from collections.abc import Iterable

from stolek.games.dice._shared.encoding import TallyEncoding
from stolek.games.dice._shared.notation import ROLL, STOP


class ShipCaptainCrewEncoding(TallyEncoding):
    good_round = 12

    def actions(self) -> Iterable[str]:
        return [ROLL, STOP]
