from collections.abc import Iterable

from stolek.core.encoding import Fields, Named, counts
from stolek.games.race._shared.horses.paths import SIX, STABLE
from stolek.games.race._shared.horses.rules import TRIES, Horses, State, move_of
from stolek.games.race._shared.track.rules import ROLL


class HorsesEncoding(Named[Horses, State]):
    def actions(self) -> Iterable[str]:
        return [ROLL, *map(move_of, range(STABLE, self.game.course.last))]

    def fields(self, view: State, seat: int) -> Fields:
        places = range(STABLE, self.game.course.last + 1)
        pieces = [counts(own, places, self.game.pieces) for own in self.around(view.pieces, seat)]
        thrown = view.dice if view.stage == "moving" else ()
        yield (
            "pieces",
            "By seat, and by place on its own way from the stable: the share of its pieces.",
            pieces,
        )
        yield "die", "By face, while a piece is to be moved.", counts(thrown, range(1, SIX + 1))
        yield "tries", "Throws spent on trying for a six, over 3.", [view.tries / TRIES]
