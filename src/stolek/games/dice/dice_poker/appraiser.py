from stolek.bots.chances import how_often
from stolek.bots.solved import Array
from stolek.core.text import Text, _, sentences
from stolek.games.dice._shared.appraising import DiceAppraiser, by_seat, held_in
from stolek.games.dice._shared.contest.rules import Contest
from stolek.games.dice._shared.holder import held_by
from stolek.games.dice._shared.notation import STOP
from stolek.games.dice._shared.shares import unloaded
from stolek.games.dice._shared.words import is_rarer
from stolek.games.dice.dice_poker import outlook
from stolek.games.dice.dice_poker.chase import holding_up, plan_for, rank_of, to_beat
from stolek.games.dice.dice_poker.hands import kind_of
from stolek.games.dice.dice_poker.rules import DicePoker, is_staking
from stolek.games.dice.dice_poker.words import IN_A_SENTENCE


class Sheriff(DiceAppraiser[DicePoker, Contest]):
    def between_turns(self, state: Contest) -> Array:
        return by_seat(state.round, outlook.between_turns(state), self.game.players)

    def throwing(self, state: Contest) -> Array:
        answer = outlook.carried(state).prospects(held_in(state), self.game.throws_left(state))
        return by_seat(state.round, unloaded(answer), self.game.players)

    def flaw(self, state: Contest, move: str, best: str) -> Text | None:
        if is_staking(state):
            return None
        faces, own = state.hand.faces, self._taking_the_pot(state, move)
        if not is_rarer(own, self._taking_the_pot(state, best)):
            return None
        is_leading = rank_of(faces) > to_beat(state)
        if move == STOP:
            if is_leading:
                return _("If you stop now, somebody beats your hand {often}.", often=how_often(1 - own))
            return _("Your hand is not the best, so stopping loses the round for sure.")
        held, reason = held_by(state.hand, move), None
        if is_leading and not state.round.followers:
            reason = _("Your hand already wins the round.")
        elif kind_of(held) < kind_of(faces if best == STOP else held_by(state.hand, best)) == kind_of(faces):
            reason = _("You break up {hand}.", hand=IN_A_SENTENCE[kind_of(faces)])
        return sentences(reason, _("After this throw you lose the round {often}.", often=how_often(1 - own)))

    def _taking_the_pot(self, state: Contest, move: str) -> float:
        if move == STOP:
            return holding_up(state) * (rank_of(state.hand.faces) > to_beat(state))
        return plan_for(state).prospect(held_by(state.hand, move), self.game.throws_left(state))
