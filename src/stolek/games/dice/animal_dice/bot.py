"""Plays as the pointing hand advises."""

from stolek.bots.brain import Brain, Seen
from stolek.games.dice.animal_dice.advice import plan
from stolek.games.dice.animal_dice.rules import PASS, AnimalDice, State, claimable
from stolek.games.dice.notation import ROLL


class Farmer(Brain[AnimalDice, State]):
    def sensible(self, seen: Seen[State]) -> str:
        hand, card = seen.view.hand, seen.view.cards[seen.seat]
        if not hand.throws:
            return ROLL
        boxes = claimable(card, hand.faces)
        return plan(card).reroll(hand, self.game.throws_left(seen.view)) or (
            boxes[-1].claim if boxes else PASS
        )
