"""The coach's numbers for ludo: the strong player's own judgement."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from stolek.bots.appraisal import Appraiser
from stolek.bots.brain import Seen
from stolek.bots.expectimax import Expectimax
from stolek.core.moment import Moment
from stolek.core.text import Text
from stolek.games.race._shared.horses.faults import blow_after, fault_of
from stolek.games.race._shared.horses.outlook import THROWS, Outlook, outlook_of
from stolek.games.race._shared.horses.reasons import advantage, runner_up
from stolek.games.race._shared.horses.rules import Horses, State, move_of, place_of
from stolek.games.race._shared.track.rules import ROLL


class Tipster(Appraiser[Horses, State]):
    @cached_property
    def outlook(self) -> Outlook:
        outlook = outlook_of(self.game)
        assert outlook
        return outlook

    def chances(self, now: Moment) -> Sequence[float]:
        return self._shares(now.state)

    def values(self, seen: Seen[State], asked: Collection[str] = ()) -> Mapping[str, float]:
        """Once somebody has won, all moves are equal, and the first is the best one for the next place."""
        moves = seen.moves
        if seen.view.finished:
            best = self.brain().choose(seen)
            moves = [best, *moves]
        return {
            move: self._shares(self.game.play(seen.view, seen.seat, move)[0])[seen.seat] for move in moves
        }

    def fault(self, seen: Seen[State], move: str, values: Mapping[str, float]) -> Text:
        best = max(values, key=values.__getitem__)
        found = fault_of(self.game, seen.view, place_of(move), place_of(best), self.outlook)
        return found or super().fault(seen, move, values)

    def merit(self, seen: Seen[State], move: str) -> Text:
        """Only the very best move is said to be worth more than a tempting one."""
        values = self.values(seen)
        if move == max(values, key=values.__getitem__):
            return super().merit(seen, move)
        other = runner_up(self.game, seen.view, place_of(move), self.outlook)
        return advantage(self.game, seen.view, place_of(move), other, self.outlook)

    def punishment(self, seen: Seen[State], move: str) -> Sequence[str]:
        values = self.values(seen)
        best = max(values, key=values.__getitem__)
        blow = blow_after(self.game, seen.view, place_of(move), place_of(best), self.outlook)
        if blow is None or blow.seat != self.game.play(seen.view, seen.seat, move)[0].turn:
            return ()
        return f"{blow.seat} {ROLL}", f"* {blow.die}", f"{blow.seat} {move_of(blow.start)}"

    def _shares(self, state: State) -> Sequence[float]:
        if state.finished:
            return self.outlook.chances(state)
        return Expectimax(self.game, self.outlook.chances).values(state, THROWS)
