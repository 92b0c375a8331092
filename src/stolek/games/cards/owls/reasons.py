"""Why to lay this owl, or to stop, and why not."""

from collections.abc import Sequence

from stolek.bots.chances import how_often
from stolek.core.text import Text, _, ngettext, sentences
from stolek.games.cards.owls.prospects import Prospect, is_threat, ranked
from stolek.games.cards.owls.rules import DONE, HAND, View
from stolek.games.cards.owls.turns import Turn

TOO_MANY = _("Only a hand of three owls can win a pile, so get rid of the extra ones.")
#: In owls. Ways that differ by less are as good as each other.
TRIFLE = 1e-6


def weighed_reason(view: View, prospects: Sequence[Prospect]) -> Text:
    """What sets the best way apart from the one that wins most now, or else from the next best."""
    best, *others = ranked(prospects)
    richest = max([best, *others], key=lambda prospect: prospect.way.won)
    if richest.way.won > best.way.won:
        forgone = ngettext(
            "You could win {n} owl now, but there is a better way.",
            "You could win {n} owls now, but there is a better way.",
            richest.way.won,
        )
        return sentences(forgone, plan(view, best.way), advantage(best, richest))
    if best.way.won:
        return plan(view, best.way)
    if worse := [prospect for prospect in others if prospect.worth < best.worth - TRIFLE]:
        return sentences(plan(view, best.way), advantage(best, worse[0]))
    return sentences(plan(view, best.way), _("No other way is clearly better."))


def rough_reason(view: View, way: Turn) -> Text:
    """For a move that was chosen by rule of thumb."""
    if way.won:
        return plan(view, way)
    if len(view.hand) > HAND and way.first != DONE:
        return TOO_MANY
    if is_threat(view):
        return _("You cannot win a pile now, so leave the next player as little as you can.")
    return _("You cannot win a pile now, but every owl that you lay makes one bigger.")


def plan(view: View, way: Turn) -> Text:
    if way.won:
        return ngettext(
            "This way you can lay your whole hand, and win {n} owl.",
            "This way you can lay your whole hand, and win {n} owls.",
            way.won,
        )
    if way.first == DONE:
        return _("Stop now.")
    return ngettext("Lay just this owl.", "Lay {n} owls, this one first.", way.laid - view.laid)


def advantage(best: Prospect, other: Prospect) -> Text:
    safer = _("That leaves the next player less: a pile {often}.", often=how_often(best.danger))
    gains = [
        (other.clutter - best.clutter, TOO_MANY),
        (other.lost - best.lost, safer),
        (best.hope - other.hope, _("That gives you the better hope of a pile in your next turn.")),
        (TRIFLE, _("That gives you a better chance of winning the game.")),
    ]
    return max(gains, key=lambda gain: gain[0])[1]


def drawback(chosen: Prospect, best: Prospect) -> Text | None:
    """Where the best way to go on from a move falls furthest short of the best of all."""
    missed = ngettext("You miss a pile of {n} owl.", "You miss a pile of {n} owls.", best.way.won)
    if chosen.danger > best.danger:
        risky = _("After this, the next player can win a pile {often}.", often=how_often(chosen.danger))
    else:
        risky = _("After this, the next player can hope for a bigger pile.")
    lacks = [
        (TRIFLE, None),
        (best.way.won - chosen.way.won, missed),
        (chosen.clutter - best.clutter, _("You keep too many owls. Only a hand of three can win a pile.")),
        (chosen.lost - best.lost, risky),
        (best.hope - chosen.hope, _("This leaves you less hope of a pile in your next turn.")),
    ]
    return max(lacks, key=lambda lack: lack[0])[1]
