"""Why to keep these dice, to write the points down, or to risk them.

`mean` is what the turn brings on average to one who throws on, and plays for points alone.
"""

from stolek.bots.chances import how_often
from stolek.core.text import Text, _, ngettext, sentences
from stolek.games.dice._shared.notation import Faces
from stolek.games.dice.ten_thousand.rules import State, TenThousand
from stolek.games.dice.ten_thousand.solver import Loose, left_by, risk


def why_keep(state: State, kept: Faces) -> Text:
    points, most = state.keeps[kept].points, max(worth.points for worth in state.keeps.values())
    if points == most:
        return _("These score {points} points, the most in this throw.", points=points)
    left = left_by(state, kept)
    return ngettext(
        "Keep only {points} of the {most} points: that leaves {n} die, which scores {often}.",
        "Keep only {points} of the {most} points: that leaves {n} dice, which score {often}.",
        left.dice,
        points=points,
        most=most,
        often=how_often(1 - risk(left)),
    )


def why_bank(state: State, loose: Loose, mean: float) -> Text:
    losing = _(
        "Throwing again loses your {points} points {often}.",
        points=state.points,
        often=how_often(risk(loose)),
    )
    if mean <= state.points:
        return losing
    return sentences(losing, _("Sure points now help you more to win."))


def why_throw(game: TenThousand, state: State, loose: Loose, mean: float) -> Text:
    if (gain := round(mean - state.points)) > 0:
        return _(
            "Throwing on risks your {points} points, but ends with {mean} on average.",
            points=state.points,
            mean=state.points + gain,
        )
    scores, often = game.scores(state), how_often(1 - risk(loose))
    written = scores[state.turn] + state.points
    if max(scores) > written:
        return _(
            "Stopping leaves you {behind} points behind, so take the risk: the next throw scores {often}.",
            behind=max(scores) - written,
            often=often,
        )
    return _(
        "Stopping leaves you {short} points short of the target, "
        "so take the risk: the next throw scores {often}.",
        short=game.target - written,
        often=often,
    )
