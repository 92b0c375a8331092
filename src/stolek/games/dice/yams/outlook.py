"""Each seat's share of the win, from the chance of each final score on its sheet.

The mean of a column is the solver's. The spread about it is an estimate: each empty box gets the best of some
turns that are aimed at it. A game's last turn is solved exactly.
"""

from functools import lru_cache, reduce
from typing import TypeAlias

import numpy as np

from stolek.bots.solved import Array
from stolek.core.game import with_item
from stolek.games.dice._shared.plan import Plan
from stolek.games.dice._shared.shares import carrying, facing, spread_from, unloaded
from stolek.games.dice.yams.rules import DICE, FREE, Column, Sheet, open_rows
from stolek.games.dice.yams.scoring import BONUS, BONUS_FROM, ROWS, UPPER, bonus, column_total, upper_sum
from stolek.games.dice.yams.solver import AHEAD, aiming_at, all_points, filled_rows, leeway

#: Each box gets the best of (open boxes * open columns) ** CHOICE turns. Fitted to play.
CHOICE = 0.45
#: In chances of winning. Points decide only where the result is sure.
POINT = 1e-6
#: More than a column can hold.
COLUMN = 400

#: All that matters for the rest of a column: its order, its filled rows, and its upper sum up to the bonus.
Rest: TypeAlias = tuple[str, int, int]


@lru_cache(maxsize=1024)
def _box(row: int, choices: int) -> Array:
    """The chance of each number of points."""
    turn = np.bincount(all_points()[:, row], aiming_at(row).endings((), 3))
    return np.asarray(np.diff(turn.cumsum() ** choices**CHOICE, prepend=0))


@lru_cache(maxsize=4096)
def _boxes(rows: tuple[int, ...], choices: int) -> Array:
    return np.convolve(_box(rows[0], choices), _boxes(rows[1:], choices)) if rows else np.ones(1)


@lru_cache(maxsize=1024)
def _column(rest: Rest, choices: int) -> Array:
    _order, filled, upper = rest
    empty = [row for row in range(len(ROWS)) if not filled >> row & 1]
    top = _boxes(tuple(row for row in empty if row < len(UPPER)), choices)
    if 0 < BONUS_FROM - upper < len(top):
        top = np.insert(top, BONUS_FROM - upper, np.zeros(BONUS))
    return np.convolve(top, _boxes(tuple(row for row in empty if row >= len(UPPER)), choices))


def _with_mean(chances: Array, mean: float) -> Array:
    """Makes high or low scores likelier, but none possible that was not."""
    scores = np.arange(len(chances)) - mean
    for _step in range(3):
        chances = chances / chances.sum()
        error = chances @ scores
        spread = chances @ (scores - error) ** 2
        chances = chances * np.exp(scores * max(-0.2, min(0.2, -error / (spread + 1e-9))))
    return np.asarray(chances / chances.sum())


@lru_cache(maxsize=1024)
def _to_come(rests: tuple[Rest, ...]) -> Array:
    """The chance of each number of points that a sheet has yet to bring."""
    empties = tuple(len(ROWS) - filled.bit_count() for _order, filled, _upper in rests)
    choices = sum(empty if rest[0] == FREE else empty > 0 for rest, empty in zip(rests, empties, strict=True))
    choices *= len(empties) - empties.count(0)
    mean = leeway(empties)
    for order, filled, upper in rests:
        ahead = AHEAD.table(order, waits=True)
        assert ahead is not None
        mean += float(ahead[filled, upper]) - bonus(upper)
    return _with_mean(reduce(np.convolve, (_column(rest, choices) for rest in rests)), mean)


@lru_cache(maxsize=256)
def _summary(order: str, column: Column) -> tuple[Rest, int]:
    return (order, filled_rows(column), min(upper_sum(column), BONUS_FROM)), column_total(column)


def _final(orders: tuple[str, ...], sheet: Sheet) -> Array:
    """The chance of each score."""
    rests, totals = zip(*map(_summary, orders, sheet), strict=True)
    return spread_from(sum(totals), _to_come(rests), COLUMN * len(orders))


@lru_cache(maxsize=16)
def _facing(orders: tuple[str, ...], rivals: tuple[Sheet, ...], seat: int) -> Array:
    imagined = ((None,) * len(ROWS),) * len(orders)
    return facing([_final(orders, sheet) for sheet in rivals or [imagined]], seat)


def between_turns(orders: tuple[str, ...], sheets: tuple[Sheet, ...], seat: int) -> Array:
    """Before this seat's turn."""
    if seat == len(sheets) - 1 and sum(column.count(None) for column in sheets[seat]) == 1:
        return unloaded(planned(orders, sheets, seat).mean)
    # Only the sheet of the one who has just played differs between the ways in which that turn could end.
    last = (seat - 1) % len(sheets)
    return np.asarray(
        _final(orders, sheets[last]) @ _facing(orders, sheets[:last] + sheets[last + 1 :], last)
    )


@lru_cache(maxsize=64)
def writing(orders: tuple[str, ...], sheets: tuple[Sheet, ...], seat: int) -> Array:
    """By open box and throw: what it is worth to write the one in the other, carrying the shares."""
    sheet, worths = sheets[seat], []
    for number, (order, column) in enumerate(zip(orders, sheet, strict=True)):
        for row in open_rows(order, column):
            possible, of_throw = np.unique(all_points()[:, row], return_inverse=True)
            after = (with_item(sheet, number, with_item(column, row, scored)) for scored in possible.tolist())
            following = (seat + 1) % len(sheets)
            shares = np.array(
                [between_turns(orders, with_item(sheets, seat, each), following) for each in after]
            )
            worths.append(carrying(shares[:, seat] + POINT * possible, shares)[of_throw])
    return np.array(worths)


@lru_cache(maxsize=64)
def planned(orders: tuple[str, ...], sheets: tuple[Sheet, ...], seat: int) -> Plan:
    return Plan.towards(DICE, writing(orders, sheets, seat).max(axis=0))
