"""Ludo players: a child with a favourite piece, one with rules of thumb, and one who looks ahead."""

from stolek.bots.brain import BriskBrain, Seen
from stolek.bots.expectimax import Expectimax
from stolek.core.text import Text, _
from stolek.games.race._shared.horses.outlook import THROWS, Outlook, outlook_of
from stolek.games.race._shared.horses.paths import STABLE
from stolek.games.race._shared.horses.reasons import why_move
from stolek.games.race._shared.horses.rules import Horses, State, move_of, place_of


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
        if (outlook := self.outlook(seen)) is None:
            return self.sensible(seen)
        return Expectimax(self.game, outlook.chances).best(seen.view, THROWS, self.budget())

    def outlook(self, seen: Seen[State]) -> Outlook | None:
        """None while the table is not ready."""
        return outlook_of(self.game, len(seen.view.finished), self.waits)

    def why(self, seen: Seen[State], move: str) -> Text:
        if seen.view.stage != "moving":
            return _("Throw the die first.")
        if len(seen.moves) == 1:
            return _("This is the only move that you have.")
        return why_move(self.game, seen.view, place_of(move), self.outlook(seen))
