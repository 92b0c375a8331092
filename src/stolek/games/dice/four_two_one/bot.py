"""Holds the dice that should leave it with the fewest tokens after the round."""

from math import inf

from stolek.bots.brain import Brain, Seen
from stolek.games.dice.contest import Contest
from stolek.games.dice.four_two_one.rules import FourTwoOne
from stolek.games.dice.notation import ROLL, STOP, Faces
from stolek.games.dice.odds import Plan
from stolek.games.dice.rivals import Rivals

#: Guesses, in tokens: what a rival's winning throw is worth, and what winning the game is.
USUAL_PAYMENT, VICTORY = 4, 10


class Regular(Brain[FourTwoOne, Contest]):
    def sensible(self, seen: Seen[Contest]) -> str:
        game, state = self.game, seen.view
        if not state.hand.throws:
            return ROLL
        dice, held = len(state.hand.dice), state.tokens.held[seen.seat]
        rivals, followers = Rivals(dice, game.merit), state.round.followers
        earlier = sorted(state.round.results, key=game.merit)

        def relief(faces: Faces, left: int) -> float:
            if earlier and left:
                return -inf
            safe = rivals.holds_off(faces, state.allowed - left)
            tokens = 0.0
            if not earlier or game.merit(faces) > game.merit(earlier[-1]):
                given = game.owed(faces, earlier[0] if earlier else faces)
                tokens += safe**followers * (given if given < held else held + VICTORY)
            if not earlier or game.merit(faces) <= game.merit(earlier[0]):
                tokens -= (1 - safe) ** followers * (
                    game.owed(earlier[-1], faces) if earlier else USUAL_PAYMENT
                )
            return tokens

        return Plan(dice, relief).reroll(state.hand, game.throws_left(state)) or STOP
