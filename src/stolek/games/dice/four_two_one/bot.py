"""The medium player throws for the most tokens. The strong one looks at who has them, and at what to beat."""

from functools import cache

from stolek.bots.brain import Seen
from stolek.core.text import Text
from stolek.games.dice._shared.contest.rules import Contest
from stolek.games.dice._shared.holder import Holder, hold_for
from stolek.games.dice._shared.notation import STOP, Faces
from stolek.games.dice._shared.plan import Plan, cup_of
from stolek.games.dice._shared.turns import MOST_THROWS
from stolek.games.dice.four_two_one import reasons
from stolek.games.dice.four_two_one.outlook import plan_for
from stolek.games.dice.four_two_one.rules import DICE, FourTwoOne
from stolek.games.dice.four_two_one.showing import ranks, without_stopping
from stolek.games.dice.four_two_one.throws import as_number, ladder

#: The best throw, in rising order.
FAMOUS = (1, 2, 4)


class Regular(Holder[FourTwoOne, Contest]):
    def fancy(self, state: Contest) -> Faces:
        """A child knows the throw that the game is named after, and that three alike are good."""
        faces = state.hand.faces
        return faces if len(set(faces)) == 1 else tuple(face for face in FAMOUS if face in faces)

    def plain_ending(self, state: Contest) -> str:
        return STOP

    def sensible(self, seen: Seen[Contest]) -> str:
        return self.following(richest(self.game.all_runs, not seen.view.round.results), seen.view)

    def expert(self, seen: Seen[Contest]) -> str:
        return self.following(plan_for(self.game, seen.view), seen.view)

    def why_hold(self, state: Contest, held: Faces) -> Text:
        reason = reasons.why_follow if state.round.results else reasons.why_go_on
        return hold_for(held, reason(self.game, state, held))

    def why_finish(self, state: Contest, move: str) -> Text:
        return reasons.why_stop(self.game, state)


@cache
def richest(all_runs: bool, may_stop: bool) -> Plan:
    tokens = cup_of(DICE).each(lambda faces: ladder(all_runs)[as_number(faces)]) * (ranks(all_runs) > 0)
    return Plan.towards(DICE, tokens) if may_stop else without_stopping(tokens, MOST_THROWS)
