from collections.abc import Iterable

from stolek.core.encoding import Fields, Named, counts, shares
from stolek.games.race._shared.track.rules import ROLL
from stolek.games.race.goose.rules import GOAL, Goose, State


class GooseEncoding(Named[Goose, State]):
    def actions(self) -> Iterable[str]:
        return [ROLL]

    def fields(self, view: State, seat: int) -> Fields:
        yield "squares", "By seat, over 63.", shares(self.around(view.squares, seat), GOAL)
        yield "missing", "By seat: turns to miss, over 2.", shares(self.around(view.turns_to_miss, seat), 2)
        yield "held", "By seat: it is in the well or the prison.", counts(view.held, self.seats(seat))
