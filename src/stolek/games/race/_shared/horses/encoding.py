from collections.abc import Iterable, Sequence

from stolek.core.encoding import Encoding, counts
from stolek.games.race._shared.horses.paths import SIX, STABLE
from stolek.games.race._shared.horses.rules import TRIES, Horses, State, move_of
from stolek.games.race._shared.track.rules import ROLL


class HorsesEncoding(Encoding[Horses, State]):
    def actions(self) -> Iterable[str]:
        return [ROLL, *map(move_of, range(STABLE, self.game.course.last))]

    def features(self, view: State, seat: int) -> Sequence[float]:
        places = range(STABLE, self.game.course.last + 1)
        return [
            *(n for own in self.around(view.pieces, seat) for n in counts(own, places, self.game.pieces)),
            *counts(view.dice if view.stage == "moving" else (), range(1, SIX + 1)),
            view.tries / TRIES,
        ]
