from collections.abc import Iterable, Sequence

from stolek.core.encoding import Encoding
from stolek.games.dice._shared.encoding import namings, of_hand
from stolek.games.dice._shared.notation import REROLL, ROLL
from stolek.games.dice.animal_dice.rules import CLAIMS, DICE, PASS, AnimalDice, State


class AnimalDiceEncoding(Encoding[AnimalDice, State]):
    def actions(self) -> Iterable[str]:
        return [ROLL, *namings(REROLL, DICE), *CLAIMS, PASS]

    def features(self, view: State, seat: int) -> Sequence[float]:
        filled = [bool(dice) for card in self.around(view.cards, seat) for dice in card]
        return [*of_hand(view.hand), *filled, view.finished_rounds / self.game.rounds]
