"""Keeps the dice that promise most, and stops when another throw risks more than it should bring."""

from stolek.bots.brain import Brain, Seen
from stolek.games.dice.notation import ROLL, naming
from stolek.games.dice.ten_thousand.rules import BANK, DICE, KEEP, State, TenThousand
from stolek.games.dice.ten_thousand.scoring import Triple

#: By the number of dice to throw: the chance that nothing scores.
RISK = {1: 4 / 6, 2: 16 / 36, 3: 60 / 216, 4: 204 / 1296, 5: 600 / 7776}
#: By the number of dice to throw: a rough guess at the points that throwing on adds.
PROMISE = {1: 120, 2: 90, 3: 120, 4: 190, 5: 330}


class Thrower(Brain[TenThousand, State]):
    def sensible(self, seen: Seen[State]) -> str:
        state = seen.view
        if state.keeping:
            return naming(KEEP, max(state.keeps, key=lambda faces: self.prospect(state, faces)))
        if BANK not in seen.moves:
            return ROLL
        hope = throwing_on(state.points, len(state.hand.loose), state.triple)
        return BANK if self.wins(state, state.points) or state.points >= hope else ROLL

    def prospect(self, state: State, faces: tuple[int, ...]) -> float:
        gain, triple = state.keeps[faces]
        points = state.points + gain
        banking = points if self.game.may_bank(state, points) else 0
        if banking and self.wins(state, points):
            return float("inf")
        return max(banking, throwing_on(points, len(state.hand.loose) - len(faces), triple))

    def wins(self, state: State, points: int) -> bool:
        return sum(state.sheet[state.turn]) + points >= self.game.target


def throwing_on(points: int, loose: int, triple: Triple | None) -> float:
    if not loose or not triple:
        return points * (1 - RISK[loose or DICE]) + PROMISE[loose or DICE]
    risk = RISK[loose] if triple.face in (1, 5) else 0.5**loose
    return points * (1 - risk) + PROMISE[loose] + triple.points * loose / 6
