"""Ludo players: a child with a favourite piece, one with rules of thumb, and one who looks ahead."""

from stolek.bots.brain import BriskBrain, Seen
from stolek.bots.expectimax import Expectimax
from stolek.core.text import Text, _
from stolek.games.race._shared.horses.paths import STABLE
from stolek.games.race._shared.horses.prospects import PAIRS, Prospects
from stolek.games.race._shared.horses.reasons import why_move
from stolek.games.race._shared.horses.rules import Horses, State, move_of

#: How many throws the strong player looks ahead, if it has the time.
THROWS = 2


class HorsesBrain(BriskBrain[Horses, State]):
    def naive(self, seen: Seen[State]) -> str:
        """A child loves a capture, and otherwise pushes the piece in front."""
        rivals, paths = self.game.rivals(seen.view, seen.seat), self.game.paths(seen.view)
        return move_of(max(paths, key=lambda place: (paths[place].places[-1] in rivals, place)))

    def sensible(self, seen: Seen[State]) -> str:
        course = self.game.course
        rivals, paths = self.game.rivals(seen.view, seen.seat), self.game.paths(seen.view)

        def merit(place: int) -> tuple[int, ...]:
            end = paths[place].places[-1]
            climbs = end >= course.horseshoe and not course.is_home(place)
            return end in rivals, climbs, place == STABLE, end - place, place

        return move_of(max(paths, key=merit))

    def expert(self, seen: Seen[State]) -> str:
        if (prospects := self.prospects()) is None:
            return self.sensible(seen)
        return Expectimax(self.game, prospects.chances).best(seen.view, THROWS, self.seconds)

    def prospects(self) -> Prospects | None:
        """None while the table is not ready."""
        pairs = PAIRS.table(*map(int, self.game.course), waits=self.waits)
        return None if pairs is None else Prospects(self.game, pairs)

    def why(self, seen: Seen[State], move: str) -> Text:
        if seen.view.stage != "moving":
            return _("Throw the die first.")
        if len(seen.moves) == 1:
            return _("This is the only move that you have.")
        (place,) = (place for place in self.game.paths(seen.view) if move_of(place) == move)
        return why_move(self.game, seen.view, place, self.prospects())
