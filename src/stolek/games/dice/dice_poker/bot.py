"""Holds the dice that are likeliest to win the round, and as the leader stops early to bind the others."""

from stolek.bots.brain import Brain, Seen
from stolek.games.dice.contest import Contest
from stolek.games.dice.dice_poker.rules import DicePoker
from stolek.games.dice.notation import STOP, Faces
from stolek.games.dice.odds import Plan
from stolek.games.dice.rivals import Rivals


class Gambler(Brain[DicePoker, Contest]):
    def sensible(self, seen: Seen[Contest]) -> str:
        state, merit = seen.view, self.game.merit
        if not state.hand.throws:
            # The leader has the edge, so the highest stake.
            return seen.moves[-1]
        dice = len(state.hand.dice)
        rivals, to_beat = Rivals(dice, merit), max(map(merit, state.round.results), default=())

        def winning(faces: Faces, left: int) -> float:
            throws = state.allowed if state.round.results else state.allowed - left
            return rivals.holds_off(faces, throws) ** state.round.followers if merit(faces) > to_beat else 0

        return Plan(dice, winning).reroll(state.hand, self.game.throws_left(state)) or STOP
