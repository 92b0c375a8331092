from collections.abc import Iterable, Sequence

from stolek.core.encoding import Encoding, one_of, shares
from stolek.games.dice._shared.encoding import namings, of_hand
from stolek.games.dice._shared.notation import ROLL
from stolek.games.dice._shared.odds import SIDES
from stolek.games.dice.ten_thousand.rules import BANK, DICE, KEEP, State, TenThousand


class TenThousandEncoding(Encoding[TenThousand, State]):
    def actions(self) -> Iterable[str]:
        return [ROLL, BANK, *namings(KEEP, DICE)]

    def features(self, view: State, seat: int) -> Sequence[float]:
        face, points = view.triple or (0, 0)
        totals = self.around(self.game.scores(view), seat)
        return [
            *of_hand(view.hand),
            *one_of(face, SIDES),
            *shares([*totals, view.points, points], self.game.target),
            view.keeping,
        ]
