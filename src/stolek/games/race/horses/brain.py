"""A ludo player: captures, gets pieces out and home, and keeps out of reach."""

from stolek.bots.brain import Brain, Seen
from stolek.games.race.horses.game import Horses, State, move_of
from stolek.games.race.horses.paths import SIX, STABLE

#: In squares walked: what a piece gains by entering, by each step up the rungs, and by reaching safety.
ENTERING, RUNG, SAFETY = 12, 14, 10


class HorsesBrain(Brain[Horses, State]):
    def sensible(self, seen: Seen[State]) -> str:
        if len(seen.moves) == 1:
            return seen.moves[0]
        after = {
            place: self.game.play(seen.view, seen.seat, move_of(place))[0]
            for place in self.game.paths(seen.view)
        }
        return move_of(max(after, key=lambda place: self.lead(after[place], seen.seat)))

    def lead(self, state: State, seat: int) -> float:
        rivals = self.game.rivals(state, seat)
        own = sum(self.worth(place) * self.survival(place, set(rivals)) for place in state.pieces[seat])
        others = sum(self.worth(state.pieces[other][piece]) for other, piece in rivals.values())
        return own - others / (self.game.players - 1)

    def worth(self, place: int) -> float:
        course = self.game.course
        if place == STABLE:
            return 0
        if course.rungs:
            return ENTERING + place + RUNG * max(0, place - course.horseshoe + 1)
        return ENTERING + place + SAFETY * course.is_home(place)

    def survival(self, place: int, rivals: set[int]) -> float:
        """Roughly the chance of not being captured in the next round."""
        if not self.game.course.is_on_track(place):
            return 1
        return (5 / 6) ** sum((place - behind) % self.game.track in rivals for behind in range(1, SIX + 1))
