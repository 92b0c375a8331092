"""Why to stop at this total, or to throw so many dice."""

from stolek.bots.chances import how_often
from stolek.core.text import Text, _, ngettext, sentences
from stolek.games.dice.dice_blackjack.rules import GOAL, State
from stolek.games.dice.dice_blackjack.solver import OVER, beating, next_totals


def why_stop(state: State) -> Text:
    over = next_totals()[state.total, 1, OVER]
    if state.to_beat == GOAL:
        return _("21 cannot be beaten. Just stay under.")
    if state.total > state.to_beat and not state.round.followers:
        return _("Your {total} is the best, and nobody throws after you.", total=state.total)
    if not over:
        return _("A higher total would not help you to win the game.")
    risk = _("Stop here: even one more die is too much {often}.", often=how_often(over))
    return (
        risk if state.total > state.to_beat else sentences(_("Give up the round, and save the fine."), risk)
    )


def why_throw(state: State, dice: int) -> Text:
    reaching, is_behind = next_totals()[state.total, dice], state.total <= state.to_beat
    if is_behind:
        need = _("You must beat {total}.", total=state.to_beat)
    else:
        beaten = how_often(beating(state.total))
        need = _(
            "You have {total}. The next player could beat that {often}.", total=state.total, often=beaten
        )
    if not reaching[OVER]:
        return sentences(
            need, ngettext("{n} die cannot take you over 21.", "{n} dice cannot take you over 21.", dice)
        )
    over = how_often(reaching[OVER])
    if not is_behind:
        return sentences(need, _("This throw is too much {often}.", often=over))
    often = how_often(reaching[state.to_beat + 1 : OVER].sum())
    return sentences(need, _("This throw does it {often}, and is too much {over}.", often=often, over=over))
