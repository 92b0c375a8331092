"""The medium player throws for a fine hand. The strong one throws to win the round, and binds the others."""

from functools import cache, lru_cache

import numpy as np

from stolek.bots.brain import Seen
from stolek.bots.chances import how_often
from stolek.bots.solved import Array
from stolek.core.text import Text, _
from stolek.games.dice._shared.contest.rules import Contest
from stolek.games.dice._shared.holder import Holder, hold_for
from stolek.games.dice._shared.notation import STOP, Faces
from stolek.games.dice._shared.plan import Plan, cup_of
from stolek.games.dice._shared.turns import MOST_THROWS
from stolek.games.dice._shared.words import ROUND, rather_stop, rather_throw
from stolek.games.dice.dice_poker.chase import holding_off, ranks
from stolek.games.dice.dice_poker.hands import Kind, kind_of
from stolek.games.dice.dice_poker.rules import DICE, LAST_TOKEN, DicePoker, is_staking


class Gambler(Holder[DicePoker, Contest]):
    def choose(self, seen: Seen[Contest]) -> str:
        if is_staking(seen.view) and self.level in ("medium", "strong"):
            # The leader has the edge, so the highest stake.
            return seen.moves[-1]
        return self.at_random(seen) if is_staking(seen.view) else super().choose(seen)

    def fancy(self, state: Contest) -> Faces:
        faces = state.hand.faces
        return faces if kind_of(faces) in (Kind.STRAIGHT, Kind.FULL_HOUSE) else super().fancy(state)

    def plain_ending(self, state: Contest) -> str:
        return STOP

    def sensible(self, seen: Seen[Contest]) -> str:
        state = seen.view
        has_won = not state.round.followers and rank_of(state.hand.faces) > to_beat(state)
        return STOP if has_won else self.following(finest(), state)

    def expert(self, seen: Seen[Contest]) -> str:
        return self.following(plan_for(seen.view), seen.view)

    def why(self, seen: Seen[Contest], move: str) -> Text:
        if not is_staking(seen.view):
            return super().why(seen, move)
        if len(seen.moves) == 1:
            return LAST_TOKEN
        return _("As the leader you have the edge: you set the number of throws, and a tie is yours.")

    def why_hold(self, state: Contest, held: Faces) -> Text:
        throwing = plan_for(state).prospect(held, self.game.throws_left(state))
        if rank_of(state.hand.faces) > to_beat(state):
            return hold_for(held, rather_throw(ROUND, throwing, holding_up(state)))
        return hold_for(
            held, _("That is your best chance to win the round: {often}.", often=how_often(throwing))
        )

    def why_finish(self, state: Contest, move: str) -> Text:
        if rank_of(state.hand.faces) <= to_beat(state):
            return _("No throw can beat the best hand of this round.")
        if not state.round.followers:
            return _("Your hand is the best, and nobody throws after you.")
        throwing = plan_for(state).best_prospect(state.hand.faces, self.game.throws_left(state))
        return rather_stop(ROUND, holding_up(state), throwing)


def holding_up(state: Contest) -> float:
    """The chance that nobody who follows beats the dice as they lie."""
    throws = state.allowed if state.round.results else state.hand.throws
    return float(holding_off(throws)[cup_of(DICE).number[state.hand.faces]] ** state.round.followers)


def plan_for(state: Contest) -> Plan:
    return winning(to_beat(state), state.allowed, state.round.followers)


def rank_of(faces: Faces) -> float:
    return float(ranks()[cup_of(DICE).number[faces]])


def to_beat(state: Contest) -> float:
    """Below every hand, for the leader."""
    return max(map(rank_of, state.round.results), default=-1)


@cache
def finest() -> Plan:
    return Plan.towards(DICE, cup_of(DICE).each(kind_of) + ranks() / len(ranks()))


@lru_cache(maxsize=256)
def winning(target: float, allowed: int, followers: int) -> Plan:
    def standing(throws: int) -> Array:
        return np.where(target < ranks(), holding_off(throws) ** followers, 0)

    if target < 0:
        return Plan(DICE, [standing(MOST_THROWS - left) for left in range(MOST_THROWS)])
    return Plan.towards(DICE, standing(allowed), allowed)
