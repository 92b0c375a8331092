from collections.abc import Iterable, Sequence

from stolek.core.encoding import Encoding, shares
from stolek.games.race._shared.ladders.rules import LadderRace, State
from stolek.games.race._shared.track.rules import ROLL


class LadderEncoding(Encoding[LadderRace, State]):
    def actions(self) -> Iterable[str]:
        return [ROLL]

    def features(self, view: State, seat: int) -> Sequence[float]:
        return shares(self.around(view.squares, seat), self.game.length)
