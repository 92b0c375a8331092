"""The weaker players throw low miles again. The strong one watches the other ships, and plays to win."""

import numpy as np

from stolek.bots.brain import Brain, Seen
from stolek.bots.chances import how_often
from stolek.core.text import Text, _
from stolek.games.dice._shared.notation import ROLL, STOP
from stolek.games.dice._shared.odds import NOTICEABLE
from stolek.games.dice._shared.tally import Tally
from stolek.games.dice._shared.turns import MOST_THROWS
from stolek.games.dice.ship_captain_crew.rules import ShipCaptainCrew, miles, missing
from stolek.games.dice.ship_captain_crew.solver import CHANCES, MILES, throwing_on, winning

#: The fewest miles with which it sets sail.
CONTENT = {"easy": 5, "medium": 6}
#: In chances of winning. Miles decide only where the result is sure, or there is nobody to beat.
MILE = 1e-9


class Navigator(Brain[ShipCaptainCrew, Tally]):
    def sensible(self, seen: Seen[Tally]) -> str:
        return STOP if miles(seen.view.hand) >= CONTENT[self.level] else ROLL

    def expert(self, seen: Seen[Tally]) -> str:
        """With several rivals it wants to beat each, as if the two of them played alone."""
        state, hand = seen.view, seen.view.hand
        if missing(hand):
            return ROLL
        rounds, worth = self.game.rounds - state.finished_rounds - 1, np.ones(len(MILES))
        for rival, total in enumerate(state.totals):
            if rival != seen.seat:
                worth *= 1 - winning(
                    2 * rounds + (rival > seen.seat), total - state.totals[seen.seat] - MILES
                )
        worth += MILE * MILES
        return (
            STOP if worth[miles(hand)] + NOTICEABLE > throwing_on(worth, MOST_THROWS - hand.throws) else ROLL
        )

    def why(self, seen: Seen[Tally], move: str) -> Text:
        state, now = seen.view, miles(seen.view.hand)
        if missing(state.hand):
            return _("You cannot sail without a ship, a captain and a crew. Throw again.")
        more, fewer = how_often(CHANCES[now + 1 :].sum()), how_often(CHANCES[:now].sum())
        lead = (
            state.totals[seen.seat]
            + now
            - max(state.totals[: seen.seat] + state.totals[seen.seat + 1 :] or [0])
        )
        has_rivals = len(state.totals) > 1
        if move == STOP and has_rivals and lead > 0:
            return _("Sailing leaves you in the lead. Another throw gives fewer miles {often}.", often=fewer)
        if move == STOP:
            return _("Another throw gives fewer miles {often}.", often=fewer)
        if has_rivals and lead < 0:
            return _("Sailing leaves you behind. Another throw gives more miles {often}.", often=more)
        return _("Another throw gives more miles {often}.", often=more)
