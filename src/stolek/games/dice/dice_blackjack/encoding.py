from collections.abc import Iterable

from stolek.core.encoding import Fields, Named, counts, shares
from stolek.games.dice._shared.encoding import of_rounds, of_tokens
from stolek.games.dice._shared.notation import ROLL, STOP
from stolek.games.dice.dice_blackjack.rules import GOAL, ROLLS, DiceBlackjack, State


class DiceBlackjackEncoding(Named[DiceBlackjack, State]):
    def actions(self) -> Iterable[str]:
        return [ROLL, *ROLLS, STOP]

    def fields(self, view: State, seat: int) -> Fields:
        seats, waiting = self.seats(seat), view.round.seats[len(view.round.results) :]
        yield from of_tokens(view.tokens, seats)
        yield "total", "The mover's, over 21.", shares([view.total], GOAL)
        yield "to_beat", "The round's best total, over 21.", shares([view.to_beat], GOAL)
        yield "waiting", "By seat: it has yet to finish this round.", counts(waiting, seats)
        yield of_rounds(view.finished_rounds, self.game.rounds)
