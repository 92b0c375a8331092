"""Games in which everyone has the same number of turns, and each turn adds to a player's total."""

from typing import NamedTuple

from stolek.core.game import ranks_by, with_item
from stolek.core.options import Number
from stolek.core.text import _
from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.turns import DiceGame


class Tally(NamedTuple):
    totals: tuple[int, ...]
    hand: Hand
    #: How many turns have been finished, by all players together.
    turns: int = 0
    #: What this turn has added so far.
    gained: int = 0

    @property
    def turn(self) -> int:
        return self.turns % len(self.totals)

    @property
    def finished_rounds(self) -> int:
        return self.turns // len(self.totals)

    def adding(self, points: int) -> "Tally":
        totals = with_item(self.totals, self.turn, self.totals[self.turn] + points)
        return self._replace(totals=totals, gained=self.gained + points)

    def passed_on(self) -> "Tally":
        return Tally(self.totals, self.hand.passed_on(), self.turns + 1)


class TallyGame(DiceGame[Tally]):
    rounds = Number(_("Rounds"), 10, least=1, most=50)

    def round(self, state: Tally) -> int:
        return state.finished_rounds

    def scores(self, state: Tally) -> tuple[int, ...]:
        return state.totals

    def ranks(self, state: Tally) -> tuple[int, ...] | None:
        return ranks_by(state.totals) if state.finished_rounds == self.rounds else None
