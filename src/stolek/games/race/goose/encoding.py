from collections.abc import Iterable, Sequence

from stolek.core.encoding import Encoding, counts, shares
from stolek.games.race._shared.track.rules import ROLL
from stolek.games.race.goose.rules import GOAL, Goose, State


class GooseEncoding(Encoding[Goose, State]):
    def actions(self) -> Iterable[str]:
        return [ROLL]

    def features(self, view: State, seat: int) -> Sequence[float]:
        return [
            *shares(self.around(view.squares, seat), GOAL),
            *shares(self.around(view.turns_to_miss, seat), 2),
            *counts(view.held, self.seats(seat)),
        ]
