from collections.abc import Iterable

from stolek.core.encoding import Fields, Named, one_of, shares
from stolek.games.dice._shared.encoding import namings, of_hand
from stolek.games.dice._shared.notation import ROLL
from stolek.games.dice._shared.odds import SIDES
from stolek.games.dice.ten_thousand.rules import BANK, DICE, KEEP, State, TenThousand


class TenThousandEncoding(Named[TenThousand, State]):
    def actions(self) -> Iterable[str]:
        return [ROLL, BANK, *namings(KEEP, DICE)]

    def fields(self, view: State, seat: int) -> Fields:
        face, points = view.triple or (0, 0)
        totals, target = self.around(self.game.scores(view), seat), self.game.target
        yield from of_hand(view.hand)
        yield "triple", "By face: the three alike that can be added to.", one_of(face, SIDES)
        yield "totals", "By seat: points, over `target`.", shares(totals, target)
        yield "at_stake", "Points of this turn, over `target`.", shares([view.points], target)
        yield "triple_points", "Those of the triple, over `target`.", shares([points], target)
        yield "keeping", "Dice have yet to be kept.", [view.keeping]
