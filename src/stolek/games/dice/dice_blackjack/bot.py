"""Weighs the chance of winning the round, against the players still to come, with the fine for going over."""

from functools import cache

from stolek.bots.brain import Brain, Seen
from stolek.games.dice.dice_blackjack.rules import GOAL, ROLLS, DiceBlackjack, State
from stolek.games.dice.notation import ROLL, STOP
from stolek.games.dice.odds import sums


class CardSharp(Brain[DiceBlackjack, State]):
    def sensible(self, seen: Seen[State]) -> str:
        state = seen.view
        if not state.total:
            return ROLL
        # A win also saves the token that a loser pays.
        prize = state.tokens.middle + len(state.round.seats)

        @cache
        def prospects(total: int) -> dict[str, float]:
            if total > GOAL:
                return {STOP: -1}
            unbeaten = (1 - chance_to_beat(total)) ** state.round.followers if total > state.to_beat else 0
            throws = {
                move: sum(
                    chance * max(prospects(total + more).values()) for more, chance in sums(dice).items()
                )
                for move, dice in reversed(ROLLS.items())
            }
            return {STOP: prize * unbeaten, **throws}

        now = prospects(state.total)
        return max(now, key=lambda move: round(now[move], 9))


@cache
def chance_to_beat(target: int, total: int = 0) -> float:
    """For a player who cares for nothing else."""
    if total > target:
        return float(total <= GOAL)
    return max(
        sum(chance * chance_to_beat(target, total + more) for more, chance in sums(dice).items())
        for dice in ROLLS.values()
    )
