from collections.abc import Iterable

from stolek.core.encoding import Fields, Named, counts
from stolek.games.dice._shared.contest.rules import Contest, ContestGame
from stolek.games.dice._shared.encoding import namings, of_hand, of_tokens
from stolek.games.dice._shared.notation import REROLL, ROLL, STOP
from stolek.games.dice._shared.odds import SIDES
from stolek.games.dice._shared.turns import MOST_THROWS


class ContestEncoding(Named[ContestGame, Contest]):
    def actions(self) -> Iterable[str]:
        return [ROLL, STOP, *namings(REROLL, len(self.game.start().hand.dice))]

    def fields(self, view: Contest, seat: int) -> Fields:
        seats, dice = self.seats(seat), len(view.hand.dice)
        shown = [counts(view.round.by_seat.get(other, ()), SIDES, dice) for other in seats]
        yield from of_hand(view.hand)
        yield from of_tokens(view.tokens, seats)
        yield "shown", "By seat, and by face: its share of the dice that it ended with.", shown
        yield "allowed", "Throws, over 3.", [view.allowed / MOST_THROWS]
