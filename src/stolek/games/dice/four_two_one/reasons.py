"""What the strong player is after when it holds these dice, or stops."""

import numpy as np

from stolek.bots.chances import how_often
from stolek.core.text import Text, _, ngettext, sentences
from stolek.games.dice._shared.contest.rules import Contest
from stolek.games.dice._shared.heaps import counted
from stolek.games.dice._shared.notation import Faces
from stolek.games.dice._shared.plan import cup_of
from stolek.games.dice.four_two_one.outlook import plan_for
from stolek.games.dice.four_two_one.rules import DICE, FourTwoOne
from stolek.games.dice.four_two_one.showing import ranks, without_stopping
from stolek.games.dice.four_two_one.throws import DWARF, DWARF_TOKENS, as_number


def why_go_on(game: FourTwoOne, state: Contest, held: Faces) -> Text:
    """For the leader, who could stop."""
    plan, left = plan_for(game, state), game.throws_left(state)
    cup, rank = cup_of(DICE), ranks(game.all_runs)
    better = rank > rank[cup.number[state.hand.faces]]
    aim = cup.throws[int((plan.hopes(held, left) * better).argmax())]
    return _(
        "Give up {hand} and try for {aim}, worth {tokens}. You end with a better throw {often}.",
        hand=as_number(state.hand.faces),
        aim=as_number(aim),
        tokens=counted(game.worth(aim)),
        often=how_often(plan.endings(held, left) @ better),
    )


def why_follow(game: FourTwoOne, state: Contest, held: Faces) -> Text:
    """For one who must throw as often as the leader: to be the best, not the worst, or the cheapest worst."""
    plan, left = plan_for(game, state), game.throws_left(state)
    cup, rank = cup_of(DICE), ranks(game.all_runs)
    endings, hopes = plan.endings(held, left), plan.hopes(held, left)
    shown = [rank[cup.number[faces]] for faces in state.round.results]
    best, not_worst, dwarf = rank > max(shown), rank > min(shown), rank == 0
    leader, top = state.round.standings(game.merit)[0]
    owed = min(game.worth(top), state.tokens.held[leader])
    aims = [
        (hopes @ best, _("Then you beat the best throw so far {often}.", often=how_often(endings @ best))),
        (
            hopes @ (not_worst & ~best),
            _("Then you beat the worst throw so far {often}.", often=how_often(endings @ not_worst)),
        ),
        (
            hopes @ (~not_worst & ~dwarf) * bool(state.round.followers),
            _("Throw as high as you can, so that a later player has the worst throw."),
        ),
        (
            hopes @ dwarf * (owed > DWARF_TOKENS),
            _(
                "Try for {dwarf}, the dwarf: then the best gives away {few} tokens, "
                "not {owed}. You get it {often}.",
                dwarf=DWARF,
                few=DWARF_TOKENS,
                owed=owed,
                often=how_often(endings @ dwarf),
            ),
        ),
    ]
    hope, aim = max(aims, key=lambda each: each[0])
    if not hope:
        return _("You must throw, though it cannot beat any throw of this round.")
    leads = best[cup.number[state.hand.faces]]
    return sentences(_("You lead, but may not stop yet.") if leads else None, aim)


def why_stop(game: FourTwoOne, state: Contest) -> Text:
    rank, throws = ranks(game.all_runs), state.hand.throws
    better = np.asarray(rank > rank[cup_of(DICE).number[state.hand.faces]], float)
    if not better.any():
        return _("No throw beats {throw}.", throw=as_number(state.hand.faces))
    return ngettext(
        "If you stop, the next player has {n} throw, and can beat yours {often}.",
        "If you stop, the next player has {n} throws, and can beat yours {often}.",
        throws,
        often=how_often(float(without_stopping(better, throws).mean)),
    )
