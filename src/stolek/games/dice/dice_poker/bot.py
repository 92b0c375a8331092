"""The medium player throws for a fine hand. The strong one stakes and throws to win the game."""

from functools import cache

from stolek.bots.brain import Seen
from stolek.bots.chances import how_often
from stolek.core.text import Text, _
from stolek.games.dice._shared.contest.rules import Contest
from stolek.games.dice._shared.holder import Holder, hold_for
from stolek.games.dice._shared.notation import STOP, Faces
from stolek.games.dice._shared.plan import Plan, cup_of
from stolek.games.dice._shared.words import ROUND, rather_stop, rather_throw
from stolek.games.dice.dice_poker.chase import holding_up, plan_for, rank_of, ranks, to_beat
from stolek.games.dice.dice_poker.hands import Kind, kind_of
from stolek.games.dice.dice_poker.outlook import plan_to_win, staking
from stolek.games.dice.dice_poker.rules import DICE, LAST_TOKEN, STAKES, DicePoker, is_staking


class Gambler(Holder[DicePoker, Contest]):
    def choose(self, seen: Seen[Contest]) -> str:
        if not is_staking(seen.view):
            return super().choose(seen)
        if self.level == "strong":
            return max(seen.moves[::-1], key=lambda move: round(staking(seen.view, STAKES[move]), 9))
        # The leader has the edge, so the highest stake.
        return seen.moves[-1] if self.level == "medium" else self.at_random(seen)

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
        return self.following(plan_to_win(seen.view), seen.view)

    def why(self, seen: Seen[Contest], move: str) -> Text:
        state = seen.view
        if not is_staking(state):
            if not state.hand.throws or move == self.following(plan_for(state), state):
                return super().why(seen, move)
            return _("This is best for the whole game, for it matters who takes this pot.")
        if len(seen.moves) == 1:
            return LAST_TOKEN
        if move != seen.moves[-1]:
            return _("With the tokens as they lie, a small stake wins you the game more often.")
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


@cache
def finest() -> Plan:
    return Plan.towards(DICE, cup_of(DICE).each(kind_of) + ranks() / len(ranks()))
