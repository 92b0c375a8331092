from collections.abc import Iterable, Sequence

from stolek.core.encoding import Encoding, counts, shares
from stolek.games.dice._shared.encoding import of_tokens
from stolek.games.dice._shared.notation import ROLL, STOP
from stolek.games.dice.dice_blackjack.rules import GOAL, ROLLS, DiceBlackjack, State


class DiceBlackjackEncoding(Encoding[DiceBlackjack, State]):
    def actions(self) -> Iterable[str]:
        return [ROLL, *ROLLS, STOP]

    def features(self, view: State, seat: int) -> Sequence[float]:
        seats, rounds = self.seats(seat), self.game.rounds
        return [
            *of_tokens(view.tokens, seats),
            *shares([view.total, view.to_beat], GOAL),
            *counts(view.round.seats[len(view.round.results) :], seats),
            view.finished_rounds / rounds if rounds else 0,
        ]
