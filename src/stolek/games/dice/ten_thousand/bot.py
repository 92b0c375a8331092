"""The weaker players write down at a round number. The strong one plays for the chance of winning."""

import numpy as np

from stolek.bots.brain import BriskBrain, Seen
from stolek.core.text import Text, _
from stolek.games.dice._shared.notation import ROLL, Faces, named_faces, naming
from stolek.games.dice._shared.turns import THROW_FIRST
from stolek.games.dice.ten_thousand.outlook import Race, for_points, for_winning
from stolek.games.dice.ten_thousand.reasons import why_bank, why_keep, why_throw
from stolek.games.dice.ten_thousand.rules import BANK, DICE, KEEP, State, TenThousand
from stolek.games.dice.ten_thousand.solver import FIFTY, HORIZON, Loose, Turn, fifties, left_by

#: By the number of dice to throw: the points that the medium player does not risk.
ENOUGH = {1: 300, 2: 300, 3: 400, 4: 1000, 5: 2000}
#: The points that a child does not risk, however many dice it has.
TREASURE = 200


class Thrower(BriskBrain[TenThousand, State]):
    def naive(self, seen: Seen[State]) -> str:
        return self.stopping_at(seen.view, TREASURE)

    def careless(self, seen: Seen[State]) -> str:
        """It overlooks dice that score, or is carried away."""
        return self.at_random(seen) if seen.view.keeping else self.stopping_at(seen.view, self.game.target)

    def sensible(self, seen: Seen[State]) -> str:
        return self.stopping_at(seen.view, ENOUGH[len(seen.view.hand.loose) or DICE])

    def stopping_at(self, state: State, enough: int) -> str:
        if state.keeping:
            return naming(KEEP, max(state.keeps, key=lambda faces: state.keeps[faces].points))
        return BANK if state.points >= enough or self.wins(state, state.points) else ROLL

    def wins(self, state: State, points: int) -> bool:
        return self.game.may_bank(state, points) and sum(state.sheet[state.turn]) + points >= self.game.target

    def expert(self, seen: Seen[State]) -> str:
        state, turn = seen.view, self.turn(seen.view)
        if turn is None:
            return self.sensible(seen)

        def worths(points: int, loose: Loose) -> dict[str, float]:
            if self.wins(state, points):
                return {BANK: np.inf}
            at = min(fifties(points), len(turn.throwing[loose]) - 1)
            return {BANK: turn.banking[at], ROLL: turn.throwing[loose][at]}

        def keeping(faces: Faces) -> tuple[float, int]:
            gain = state.keeps[faces].points
            return max(worths(state.points + gain, left_by(state, faces)).values()), gain

        if state.keeping:
            return naming(KEEP, max(state.keeps, key=keeping))
        now = worths(state.points, Loose.of(len(state.hand.loose), state.triple))
        return max(now, key=now.__getitem__)

    def turn(self, state: State) -> Turn | None:
        """None while the table is not ready."""
        race = Race.of(self.game, state)
        if race.needs[race.seat] > HORIZON:
            return for_points(race.least)
        return None if race.table(self.waits) is None else for_winning(race)

    def why(self, seen: Seen[State], move: str) -> Text:
        state = seen.view
        if not state.hand.throws:
            return THROW_FIRST
        if state.keeping:
            return why_keep(state, named_faces(move))
        if move == BANK and self.wins(state, state.points):
            return _("Write these {points} points down, and you win.", points=state.points)
        if BANK not in seen.moves:
            return self.game.too_few()
        loose = Loose.of(len(state.hand.loose), state.triple)
        throwing = for_points(0).throwing[loose]
        mean = FIFTY * float(throwing[min(fifties(state.points), len(throwing) - 1)])
        return why_bank(state, loose, mean) if move == BANK else why_throw(self.game, state, loose, mean)
