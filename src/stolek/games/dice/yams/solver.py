"""One column of Yams, solved exactly: the mean points still to come, however it has been filled so far."""

from collections.abc import Sequence
from functools import cache
from math import hypot

import numpy as np

from stolek.bots.solved import Array, Solved
from stolek.core.game import with_item
from stolek.games.dice._shared.plan import Plan, cup_of
from stolek.games.dice.yams.rules import DICE, DOWN, FREE, UP, Column, State, Yams, open_rows
from stolek.games.dice.yams.scoring import BONUS_FROM, ROWS, UPPER, bonus, points, upper_sum

FULL = 2 ** len(ROWS) - 1
#: In points; and the empty boxes with which a sheet has half of it. Both are fitted to play.
LEEWAY, CRAMPED = 12, 5


@cache
def all_points() -> Array:
    """By throw and row."""
    return np.array([points(faces) for faces in cup_of(DICE).throws])


@cache
def aiming_at(row: int) -> Plan:
    """For one who plays for this row alone."""
    return Plan.towards(DICE, all_points()[:, row].astype(float))


def filled_rows(column: Sequence[int | None]) -> int:
    """A bit for each."""
    return sum(1 << row for row, box in enumerate(column) if box is not None)


def solve(order: str) -> Array:
    """By the filled rows and the upper sum. The bonus counts as still to come until the column is full."""
    # Upper sums differ only as far as the bonus.
    uppers = np.arange(BONUS_FROM + 1)
    ahead = np.zeros((FULL + 1, len(uppers)), np.float32)
    ahead[FULL] = [bonus(upper) for upper in range(len(uppers))]
    scores = [np.unique(all_points()[:, row], return_inverse=True) for row in range(len(ROWS))]
    from_top = [2**count - 1 for count in range(len(ROWS))]
    reachable = {FREE: range(FULL), DOWN: from_top, UP: [FULL - 2 * rows - 1 for rows in from_top[::-1]]}
    for filled in reversed(reachable[order]):
        column = tuple(0 if filled >> row & 1 else None for row in range(len(ROWS)))
        best = np.zeros((len(all_points()), len(uppers)), np.float32)
        for row in open_rows(order, column):
            possible, of_throw = scores[row]
            worth = writing(ahead, filled, uppers, row, possible[:, None]).astype(np.float32)
            np.maximum(best, worth[of_throw], out=best)
        ahead[filled] = Plan.towards(DICE, best).mean
    return ahead


def writing(ahead: Array, filled: int, upper: Array | int, row: int, scored: Array) -> Array:
    """These points, and all that is to come after them."""
    upper_after = np.minimum(upper + scored * (row < len(UPPER)), BONUS_FROM)
    return np.asarray(scored + ahead[filled | 1 << row][upper_after])


def gains(ahead: Array, column: Column, row: int) -> Array:
    """For each throw: by how much writing it in this row changes the column's expected total."""
    filled, upper = filled_rows(column), min(upper_sum(column), BONUS_FROM)
    return np.asarray(writing(ahead, filled, upper, row, all_points()[:, row]) - float(ahead[filled, upper]))


AHEAD = Solved("yams", 1, solve)


def leeway(empties: tuple[int, ...]) -> float:
    """What columns with so many empty boxes bring beyond their own means, as a throw may suit any of them."""
    in_all = sum(empties)
    return LEEWAY * (in_all - hypot(*empties)) * in_all / (in_all + CRAMPED)


def gains_of(game: Yams, state: State, waits: bool) -> Array | None:
    """By open box and throw: the change in the sheet's expected total. None until its columns are solved."""
    tables = [AHEAD.table(order, waits=waits) for order in game.columns]
    ready, sheet = [table for table in tables if table is not None], state.sheets[state.turn]
    if len(ready) < len(tables):
        return None
    empties = tuple(column.count(None) for column in sheet)
    lost = [leeway(empties) - leeway(with_item(empties, at, empty - 1)) for at, empty in enumerate(empties)]
    boxes = game.open_boxes(state).values()
    return np.array([gains(ready[column], sheet[column], row) - lost[column] for column, row in boxes])
