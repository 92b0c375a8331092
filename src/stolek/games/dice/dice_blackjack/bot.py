"""The weaker players go by rules of thumb. The strong one solves the round, and for two the game."""

from functools import lru_cache

import numpy as np

from stolek.bots.brain import Brain, Seen
from stolek.bots.solved import Array
from stolek.core.text import Text, _
from stolek.games.dice._shared.notation import ROLL, STOP
from stolek.games.dice._shared.tokens import Tokens
from stolek.games.dice.dice_blackjack import solver
from stolek.games.dice.dice_blackjack.reasons import why_stop, why_throw
from stolek.games.dice.dice_blackjack.rules import DICE, GOAL, ROLLS, TOKENS, DiceBlackjack, State
from stolek.games.dice.dice_blackjack.solver import MOST_ROUNDS, Showdown, Standing

MOVES = (STOP, *ROLLS)
#: The total at which the weaker players stop, if it leads.
CONTENT = 16
#: In chances of winning. Tokens decide only where the result is sure.
TOKEN = 1e-9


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
        results, held = state.round.results, tuple(state.tokens.held[seat] for seat in state.round.seats)
        leader = results.index(state.to_beat) if state.to_beat else None
        rounds = game.rounds - state.finished_rounds - 1 if game.rounds else MOST_ROUNDS
        is_duel = len(held) == 2 and solver.DUEL.table(TOKENS * game.players, waits=self.waits) is not None
        showdown = _showdown(
            Tokens(held, state.tokens.middle), rounds if is_duel else min(rounds, 1), is_duel
        )
        # Fines that are paid are in the tokens already, so nobody counts as having gone over.
        return MOVES[showdown.dice_to_throw(len(results), (leader, frozenset()), state.to_beat, state.total)]

    def why(self, seen: Seen[State], move: str) -> Text:
        if not seen.view.total:
            return _("Start by throwing all three dice.")
        return why_stop(seen.view) if move == STOP else why_throw(seen.view, ROLLS[move])


def safe_throw(total: int) -> str:
    """As many dice as cannot go over, but at least one."""
    return MOVES[min(DICE, max(1, (GOAL - total) // 6))]


@lru_cache(maxsize=64)
def _showdown(tokens: Tokens, rounds: int, is_duel: bool) -> Showdown:
    """With more than two in the game it plays for tokens, and in the last round for the most of them."""

    def worth(standing: Standing) -> Array:
        after = solver.settled(tokens, standing)
        held = np.array(after.tokens.held, float)
        if is_duel:
            table = solver.DUEL.table(sum(tokens.held) + tokens.middle, waits=True)
            assert table is not None
            winning = solver.duel_worth(table[rounds], after)
        else:
            winning = (
                held + after.tokens.middle / len(held)
                if rounds
                else (held == held.max()) / sum(held == held.max())
            )
        return np.asarray(winning + TOKEN * held)[None]

    return Showdown(len(tokens.held), worth)
