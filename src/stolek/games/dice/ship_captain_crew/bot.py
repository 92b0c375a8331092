"""The weaker players throw low miles again. The strong one watches the other ships, and plays to win."""

import numpy as np

from stolek.bots.brain import Brain, Seen
from stolek.bots.chances import how_often
from stolek.bots.solved import Array
from stolek.core.text import Text, _
from stolek.games.dice._shared.notation import ROLL, STOP
from stolek.games.dice._shared.odds import NOTICEABLE
from stolek.games.dice._shared.tally import Tally
from stolek.games.dice._shared.turns import MOST_THROWS, THROW_FIRST
from stolek.games.dice._shared.words import GAME, rather_stop, rather_throw
from stolek.games.dice.ship_captain_crew.outlook import MILE, sailing
from stolek.games.dice.ship_captain_crew.rules import ShipCaptainCrew, miles, missing
from stolek.games.dice.ship_captain_crew.solver import MOST_MILES, all_miles, throwing_on

#: The fewest miles with which it sets sail.
CONTENT = {"easy": 5, "medium": 6}


class Navigator(Brain[ShipCaptainCrew, Tally]):
    def sensible(self, seen: Seen[Tally]) -> str:
        return STOP if miles(seen.view.hand) >= CONTENT[self.level] else ROLL

    def expert(self, seen: Seen[Tally]) -> str:
        hand = seen.view.hand
        if missing(hand):
            return ROLL
        worth = self.chances(seen.view) + MILE * all_miles()
        return (
            STOP if worth[miles(hand)] + NOTICEABLE > throwing_on(worth, MOST_THROWS - hand.throws) else ROLL
        )

    def chances(self, state: Tally) -> Array:
        """Of winning, by the miles sailed now. Alone, it sails as far as it can."""
        if self.game.players == 1:
            return np.ones(len(all_miles()))
        return sailing(state.totals, state.turns, self.game.rounds)[:, state.turn]

    def why(self, seen: Seen[Tally], move: str) -> Text:
        """By the miles, unless the race with the others says otherwise."""
        state, now, left = seen.view, miles(seen.view.hand), MOST_THROWS - seen.view.hand.throws
        if not state.hand.throws:
            return THROW_FIRST
        if missing(state.hand):
            return _("You cannot sail without a ship, a captain and a crew. Throw again.")
        if state.turns + 1 == self.game.rounds * self.game.players > self.game.rounds:
            needed = max(state.totals[:-1]) - state.totals[-1] + 1
            if 2 < needed <= MOST_MILES + 1:
                return why_at_last(move, now, needed, left)
        mean, chances = float(throwing_on(all_miles(), left)), self.chances(state)
        if move == STOP and now + NOTICEABLE > mean:
            return _(
                "Throwing on brings {mean} miles on average, and you have {now} already.",
                mean=round(mean),
                now=now,
            )
        if move == ROLL and now + NOTICEABLE < mean:
            return _(
                "Throwing on brings {mean} miles on average, and you have only {now}.",
                mean=round(mean),
                now=now,
            )
        throwing = float(throwing_on(chances, left))
        return (
            rather_stop(GAME, chances[now], throwing)
            if move == STOP
            else rather_throw(GAME, throwing, chances[now])
        )


def why_at_last(move: str, now: int, needed: int, left: int) -> Text:
    """In the game's last turn, where so many miles get ahead of everyone."""
    if now >= needed:
        return _("These miles put you ahead, and nobody throws after you.")
    if move == STOP:
        return _("These miles draw level with the leader. Throwing on is no likelier to win than to lose.")
    aim = min(needed, MOST_MILES)
    often = how_often(float(throwing_on((aim <= all_miles()).astype(float), left)))
    if aim < needed:
        return _("It takes {miles} miles to draw level. You can get them {often}.", miles=aim, often=often)
    return _("It takes {miles} miles to get ahead. You can get them {often}.", miles=aim, often=often)
