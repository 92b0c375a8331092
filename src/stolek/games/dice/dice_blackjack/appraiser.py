from stolek.bots.chances import how_often
from stolek.bots.solved import Array
from stolek.core.text import Text, _
from stolek.games.dice._shared.appraising import DiceAppraiser, by_seat
from stolek.games.dice._shared.notation import STOP
from stolek.games.dice._shared.words import is_rarer
from stolek.games.dice.dice_blackjack.outlook import (
    before_a_round,
    by_place,
    rounds_of,
    showdown_of,
    situation,
)
from stolek.games.dice.dice_blackjack.rules import ROLLS, DiceBlackjack, State
from stolek.games.dice.dice_blackjack.solver import OVER, beating, next_totals


class Croupier(DiceAppraiser[DiceBlackjack, State]):
    def between_turns(self, state: State) -> Array:
        if state.round.results:
            return self.throwing(state)
        return by_seat(
            state.round, before_a_round(by_place(state), *rounds_of(self.game, state)), self.game.players
        )

    def throwing(self, state: State) -> Array:
        shares = showdown_of(self.game, state).throwing(*situation(state), len(state.hand.loose))
        return by_seat(state.round, shares, self.game.players)

    def flaw(self, state: State, move: str, best: str) -> Text | None:
        total, to_beat = state.total, state.to_beat
        if move == STOP and total <= to_beat:
            return _("Your {total} does not beat {best}, so you lose the round.", total=total, best=to_beat)
        if move == STOP:
            if not state.round.followers:
                return None
            return _(
                "You stop at {total}, which the next player can beat {often}.",
                total=total,
                often=how_often(beating(total)),
            )
        own, other = (next_totals()[total, ROLLS.get(each, 0)] for each in (move, best))
        if is_rarer(other[OVER], own[OVER]):
            if total > to_beat and not state.round.followers:
                return _(
                    "Your {total} already wins the round, and this throw is too much {often}.",
                    total=total,
                    often=how_often(own[OVER]),
                )
            return _(
                "You have {total}, so this throw is too much {often}.",
                total=total,
                often=how_often(own[OVER]),
            )
        return None
