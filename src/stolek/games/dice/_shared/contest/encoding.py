from collections.abc import Iterable, Sequence

from stolek.core.encoding import Encoding, counts
from stolek.games.dice._shared.contest.rules import Contest, ContestGame
from stolek.games.dice._shared.encoding import namings, of_hand, of_tokens
from stolek.games.dice._shared.notation import REROLL, ROLL, STOP
from stolek.games.dice._shared.odds import SIDES
from stolek.games.dice._shared.turns import MOST_THROWS


class ContestEncoding(Encoding[ContestGame, Contest]):
    def actions(self) -> Iterable[str]:
        return [ROLL, STOP, *namings(REROLL, len(self.game.start().hand.dice))]

    def features(self, view: Contest, seat: int) -> Sequence[float]:
        shown, seats = view.round.by_seat, self.seats(seat)
        return [
            *of_hand(view.hand),
            *of_tokens(view.tokens, seats),
            *(n for other in seats for n in counts(shown.get(other, ()), SIDES, len(view.hand.dice))),
            view.allowed / MOST_THROWS,
        ]
