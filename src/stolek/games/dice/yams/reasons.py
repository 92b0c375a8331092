"""Why to hold these dice, or to write in that box."""

import numpy as np

from stolek.bots.chances import how_often
from stolek.core.game import with_item
from stolek.core.text import Text, _, ngettext
from stolek.games.dice._shared.notation import Faces
from stolek.games.dice._shared.odds import NOTICEABLE
from stolek.games.dice._shared.plan import Plan
from stolek.games.dice.yams.pad import NAMES
from stolek.games.dice.yams.rules import DICE, Box, State, Yams
from stolek.games.dice.yams.scoring import BONUS, UPPER, bonus, points, upper_sum
from stolek.games.dice.yams.solver import POINTS


def aiming(row: int, held: Faces, left: int) -> Text:
    """What these dice promise to one who plays for this row alone."""
    fits = Plan.towards(DICE, (POINTS[:, row] > 0).astype(float)).prospect(held, left)
    if row >= len(UPPER) and fits < 1 - NOTICEABLE:
        return _("If you aim for “{box}”, you get it {often}.", box=NAMES[row], often=how_often(fits))
    mean = Plan.towards(DICE, POINTS[:, row].astype(float)).prospect(held, left)
    return _(
        "If you aim for “{box}”, you get {points} on average.", box=NAMES[row], points=counted(round(mean))
    )


def why_write(game: Yams, state: State, box: Box) -> Text:
    column, scored = state.sheets[state.turn][box.column], points(state.hand.faces)
    rows, name, gain = [each.row for each in game.open_boxes(state).values()], NAMES[box.row], scored[box.row]
    if bonus(upper_sum(with_item(column, box.row, gain))) > bonus(upper_sum(column)):
        return _(
            "With {points} in “{box}” you earn the bonus of {bonus}.",
            points=counted(gain),
            box=name,
            bonus=BONUS,
        )
    if len(rows) == 1:
        return _("“{box}” is the only box that you can fill now.", box=name)
    richest = max(rows, key=scored.__getitem__)
    if gain and gain == scored[richest]:
        return _("“{box}” gives you {points}, and no open box gives more.", box=name, points=counted(gain))
    if box.row < len(UPPER) and gain >= 3 * (box.row + 1) and not bonus(upper_sum(column)):
        return _(
            "“{box}” gives you {points} towards the bonus, which takes three of each.",
            box=name,
            points=counted(gain),
        )
    if usual(richest) > scored[richest] > gain:
        return _(
            "This saves “{box}” for a better throw: a turn aimed at it brings {points} on average.",
            box=NAMES[richest],
            points=counted(usual(richest)),
        )
    return _(
        "This uses up “{box}”, where a whole turn aimed at it brings {points} on average.",
        box=name,
        points=counted(usual(box.row)),
    )


def usual(row: int) -> int:
    return int(np.rint(Plan.towards(DICE, POINTS[:, row].astype(float)).mean))


def counted(scored: int) -> Text:
    return ngettext("{n} point", "{n} points", scored)
