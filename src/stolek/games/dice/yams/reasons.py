"""Why to hold these dice, or to write in that box."""

import numpy as np

from stolek.bots.chances import how_often
from stolek.bots.solved import Array
from stolek.core.game import with_item
from stolek.core.text import Text, _, sentences
from stolek.games.dice._shared.holder import hold_for
from stolek.games.dice._shared.notation import Faces
from stolek.games.dice._shared.odds import NOTICEABLE
from stolek.games.dice._shared.plan import Plan
from stolek.games.dice._shared.words import in_points
from stolek.games.dice.yams.pad import NAMES
from stolek.games.dice.yams.rules import DICE, Box, Column, State, Yams
from stolek.games.dice.yams.scoring import BONUS, BONUS_FROM, FIXED, ROWS, UPPER, bonus, points, upper_sum
from stolek.games.dice.yams.solver import aiming_at, all_points

#: A second row is named if the turn scores in it so often.
LIKELY = 0.2


def has_last_word(state: State) -> bool:
    """Whether this turn ends a game against others."""
    empty = sum(column.count(None) for column in state.sheets[state.turn])
    return state.turn == len(state.sheets) - 1 > 0 and empty == 1


def why_hold(game: Yams, state: State, held: Faces, gains: Array) -> Text:
    """From the gains that the hold was chosen for, which are by open box and throw."""
    left, scored = game.throws_left(state), points(state.hand.faces)
    plan, open_rows = (
        Plan.towards(DICE, gains.max(axis=0)),
        [box.row for box in game.open_boxes(state).values()],
    )
    endings, written = plan.endings(held, left), np.array(open_rows)[gains.argmax(axis=0)]
    # In the last turn a victory gains about 1, and a draw at most a half.
    if has_last_word(state) and 0 < (victory := endings @ (gains[0] > 0.75)) < 1 - NOTICEABLE:
        return hold_for(
            held, _("This is your best chance to finish ahead: {often}.", often=how_often(victory))
        )
    made = [row for row in open_rows if ROWS[row] in FIXED and scored[row]]
    sure = max(made, key=scored.__getitem__, default=None)
    is_safe = sure is not None and float(endings @ (all_points()[:, sure] > 0)) > 1 - NOTICEABLE
    hopes = np.bincount(written, plan.hopes(held, left), len(ROWS))
    hoped = [row for row in sorted(set(open_rows), key=lambda row: -hopes[row]) if row not in made]
    filled = np.bincount(written, endings * (all_points()[np.arange(len(written)), written] > 0), len(ROWS))
    aims = [row for row in hoped if suits(row, held, left)]
    reserve = max((row for row in aims[1:] if filled[row] > LIKELY), key=filled.__getitem__, default=None)
    return hold_for(
        held,
        sentences(
            None if sure is None else passing_over(sure, is_safe),
            aiming(aims[0], held, left) if aims else hedging(hoped),
            None if reserve is None or is_safe else _("In reserve: “{box}”.", box=NAMES[reserve]),
        ),
    )


def passing_over(row: int, is_safe: bool) -> Text:
    if is_safe:
        return _("“{box}” stays safe.", box=NAMES[row])
    return _("“{box}” can wait, for this pays better.", box=NAMES[row])


def hedging(rows: list[int]) -> Text:
    """For dice that serve no one row alone."""
    boxes = [_("“{box}”", box=NAMES[row]) for row in rows[:2]]
    return _("That leaves the way open to {boxes}.", boxes=boxes)


def suits(row: int, held: Faces, left: int) -> bool:
    """Whether every held die is of use for this row."""
    prospect = aiming_at(row).prospect
    return all(
        prospect(held, left) + NOTICEABLE > prospect(held[:die] + held[die + 1 :], left)
        for die in range(len(held))
    )


def aiming(row: int, held: Faces, left: int) -> Text:
    """What these dice promise to one who plays for this row alone."""
    fits = Plan.towards(DICE, (all_points()[:, row] > 0).astype(float)).prospect(held, left)
    if row >= len(UPPER) and fits < 1 - NOTICEABLE:
        return _("Aim for “{box}”: you can get it {often}.", box=NAMES[row], often=how_often(fits))
    mean = in_points(round(aiming_at(row).prospect(held, left)))
    return _("Aim for “{box}”: you can get {points} on average.", box=NAMES[row], points=mean)


def why_write(game: Yams, state: State, box: Box) -> Text:
    column, scored = state.sheets[state.turn][box.column], points(state.hand.faces)
    rows, name, gain = [each.row for each in game.open_boxes(state).values()], NAMES[box.row], scored[box.row]
    if bonus(upper_sum(with_item(column, box.row, gain))) > bonus(upper_sum(column)):
        return _(
            "With {points} in “{box}” you earn the bonus of {bonus}.",
            points=in_points(gain),
            box=name,
            bonus=BONUS,
        )
    if len(rows) == 1:
        return _("“{box}” is the only box that you can fill now.", box=name)
    richest = max(rows, key=scored.__getitem__)
    if gain and gain == scored[richest]:
        return _("“{box}” gives you {points}, and no open box gives more.", box=name, points=in_points(gain))
    if box.row < len(UPPER) and gain >= 3 * (box.row + 1) and is_bonus_open(with_item(column, box.row, gain)):
        return _(
            "“{box}” gives you {points} towards the bonus. That is worth more than {more} in “{other}”.",
            box=name,
            points=in_points(gain),
            more=in_points(scored[richest]),
            other=NAMES[richest],
        )
    if usual(richest) > scored[richest] > gain:
        return _(
            "This saves “{box}” for a better throw: a turn aimed at it brings {points} on average.",
            box=NAMES[richest],
            points=in_points(usual(richest)),
        )
    if scored[richest] > gain:
        return _(
            "Write {points} in “{box}”. “{other}” would give {more}, but will be of more use later.",
            points=in_points(gain),
            box=name,
            other=NAMES[richest],
            more=in_points(scored[richest]),
        )
    return _("No open box scores. “{box}” is the easiest to spare.", box=name)


def is_bonus_open(column: Column) -> bool:
    """Not earned yet, and not out of reach."""
    upper = upper_sum(column)
    return (
        upper
        < BONUS_FROM
        <= upper + sum(DICE * (row + 1) for row in range(len(UPPER)) if column[row] is None)
    )


def usual(row: int) -> int:
    return int(np.rint(aiming_at(row).mean))
