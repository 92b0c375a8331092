"""The medium player throws for the most tokens. The strong one looks at who has them, and at what to beat."""

from functools import cache

from stolek.bots.brain import Seen
from stolek.bots.chances import how_often
from stolek.core.text import Text, _, ngettext
from stolek.games.dice._shared.contest.rules import Contest
from stolek.games.dice._shared.holder import Holder, hold_for
from stolek.games.dice._shared.notation import STOP, Faces
from stolek.games.dice._shared.plan import Plan, cup_of
from stolek.games.dice._shared.turns import MOST_THROWS
from stolek.games.dice.four_two_one.outlook import ranks, winning, without_stopping
from stolek.games.dice.four_two_one.rules import DICE, FourTwoOne
from stolek.games.dice.four_two_one.throws import NAMED, as_number, ladder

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
        state, runs = seen.view, self.game.all_runs
        tokens = tuple(state.tokens.held[seat] for seat in state.round.seats)
        earlier = tuple(cup_of(DICE).number[faces] for faces in state.round.results)
        if earlier:
            plan = without_stopping(winning(runs, tokens, earlier, state.allowed), state.allowed)
        else:
            plan = Plan(DICE, [winning(runs, tokens, (), MOST_THROWS - left) for left in range(MOST_THROWS)])
        return self.following(plan, state)

    def why_hold(self, state: Contest, held: Faces) -> Text:
        left, cup, rank = self.game.throws_left(state), cup_of(DICE), ranks(self.game.all_runs)
        shown = [rank[cup.number[faces]] for faces in state.round.results]
        if not shown:
            named = cup.each(lambda faces: as_number(faces) in NAMED)
            often = how_often(Plan.towards(DICE, named).prospect(held, left))
            return hold_for(held, _("Then you can get 421, two ones or three alike {often}.", often=often))
        best, not_worst = (
            without_stopping((rank > target).astype(float), state.allowed).prospect(held, left)
            for target in (max(shown), min(shown))
        )
        if best:
            return hold_for(
                held, _("Then you can beat the best throw so far {often}.", often=how_often(best))
            )
        if not_worst:
            return hold_for(
                held, _("Then you can beat the worst throw so far {often}.", often=how_often(not_worst))
            )
        return hold_for(held, _("You must throw, though it cannot beat any throw of this round."))

    def why_finish(self, state: Contest, move: str) -> Text:
        rank, throws = ranks(self.game.all_runs), state.hand.throws
        better = (rank > rank[cup_of(DICE).number[state.hand.faces]]).astype(float)
        return ngettext(
            "If you stop, the next player has {n} throw, and can beat yours {often}.",
            "If you stop, the next player has {n} throws, and can beat yours {often}.",
            throws,
            often=how_often(float(without_stopping(better, throws).mean)),
        )


@cache
def richest(all_runs: bool, may_stop: bool) -> Plan:
    tokens = cup_of(DICE).each(lambda faces: ladder(all_runs)[as_number(faces)]) * (ranks(all_runs) > 0)
    return Plan.towards(DICE, tokens) if may_stop else without_stopping(tokens, MOST_THROWS)
