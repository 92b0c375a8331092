from collections.abc import Iterable

from stolek.core.encoding import Fields, Named
from stolek.games.dice._shared.encoding import namings, of_hand, of_rounds
from stolek.games.dice._shared.notation import REROLL, ROLL
from stolek.games.dice.animal_dice.rules import CLAIMS, DICE, PASS, AnimalDice, State


class AnimalDiceEncoding(Named[AnimalDice, State]):
    def actions(self) -> Iterable[str]:
        return [ROLL, *namings(REROLL, DICE), *CLAIMS, PASS]

    def fields(self, view: State, seat: int) -> Fields:
        filled = [bytes(map(bool, card)) for card in self.around(view.cards, seat)]
        yield from of_hand(view.hand)
        yield "filled", "By seat, and by claim as in `actions`.", filled
        yield of_rounds(view.finished_rounds, self.game.rounds)
