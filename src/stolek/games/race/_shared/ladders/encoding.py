from collections.abc import Iterable

from stolek.core.encoding import Fields, Named, shares
from stolek.games.race._shared.ladders.rules import LadderRace, State
from stolek.games.race._shared.track.rules import ROLL


class LadderEncoding(Named[LadderRace, State]):
    def actions(self) -> Iterable[str]:
        return [ROLL]

    def fields(self, view: State, seat: int) -> Fields:
        yield "squares", "By seat, over the last.", shares(self.around(view.squares, seat), self.game.length)
