"""The weaker players go by rules of thumb. The strong one solves each round for the chance of winning."""

from stolek.bots.brain import Brain, Seen
from stolek.core.text import Text, _
from stolek.games.dice._shared.notation import ROLL, STOP
from stolek.games.dice.dice_blackjack.outlook import showdown_of, situation
from stolek.games.dice.dice_blackjack.reasons import why_stop, why_throw
from stolek.games.dice.dice_blackjack.rules import DICE, GOAL, ROLLS, TOKENS, DiceBlackjack, State
from stolek.games.dice.dice_blackjack.solver import DUEL

MOVES = (STOP, *ROLLS)
#: The total at which the weaker players stop, if it leads.
CONTENT = 16


class CardSharp(Brain[DiceBlackjack, State]):
    def choose(self, seen: Seen[State]) -> str:
        return super().choose(seen) if seen.view.total else ROLL

    def naive(self, seen: Seen[State]) -> str:
        """A child chases any total, even 21."""
        total = seen.view.total
        return STOP if total >= CONTENT and total > seen.view.to_beat else safe_throw(total)

    def careless(self, seen: Seen[State]) -> str:
        """It forgets the others' totals, and grabs a handful of dice."""
        return STOP if seen.view.total >= CONTENT else self.rng.choice(list(ROLLS))

    def sensible(self, seen: Seen[State]) -> str:
        state = seen.view
        has_won = not state.round.followers and state.total > state.to_beat
        return STOP if has_won or state.to_beat == GOAL else self.naive(seen)

    def expert(self, seen: Seen[State]) -> str:
        state, game = seen.view, self.game
        if DUEL.table(TOKENS * game.players, waits=self.waits) is None:
            return self.sensible(seen)
        return MOVES[showdown_of(game, state).dice_to_throw(*situation(state))]

    def why(self, seen: Seen[State], move: str) -> Text:
        if not seen.view.total:
            return _("Start by throwing all three dice.")
        return why_stop(seen.view) if move == STOP else why_throw(seen.view, ROLLS[move])


def safe_throw(total: int) -> str:
    """As many dice as cannot go over, but at least one."""
    return MOVES[min(DICE, max(1, (GOAL - total) // 6))]
