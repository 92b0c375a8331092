"""Animal Dice solved exactly: the stars of one player, and the chance of winning between two.

A card is a number here, with a bit for each filled box.
"""

from functools import cache

import numpy as np

from stolek.bots.solved import Array
from stolek.games.dice._shared.plan import Plan, cup_of
from stolek.games.dice.animal_dice.rules import BOXES, DICE, Card, fitting

FULL = 2 ** len(BOXES) - 1


@cache
def all_cards() -> Array:
    return np.arange(FULL + 1)


@cache
def _stars_on_cards() -> Array:
    return np.array(
        [sum(box.stars for at, box in enumerate(BOXES) if card >> at & 1) for card in all_cards()]
    )


@cache
def all_fits() -> Array:
    """By throw and box."""
    return np.array([[box in fitting(faces) for box in range(len(BOXES))] for faces in cup_of(DICE).throws])


def number_of(card: Card) -> int:
    return sum(1 << box for box, dice in enumerate(card) if dice)


def finishing(worth: Array) -> Array:
    """From what each card is worth after a turn: the best that a throw can make of a card, by both."""
    best = np.repeat(worth[None], len(all_fits()), axis=0)
    for box, fits in enumerate(all_fits().T):
        best[fits] = np.maximum(best[fits], worth[all_cards() | 1 << box])
    return best


def before_a_turn(worth: Array) -> Array:
    return Plan.towards(DICE, finishing(worth).reshape(len(all_fits()), -1)).mean.reshape(worth.shape)


@cache
def stars(turns: int) -> Array:
    """By card: the mean stars at the end, with so many turns to go."""
    return before_a_turn(stars(turns - 1)) if turns else _stars_on_cards().astype(float)


@cache
def duel(turns: int) -> Array:
    """By the cards of the one to throw and of the other: the chance of winning, with a draw as a half.

    The turns are those left to both together, so an even number starts a round.
    """
    result = (1 + np.sign(_stars_on_cards()[:, None] - _stars_on_cards())) / 2
    if not turns:
        return np.asarray(result)
    playing_on = before_a_turn(1 - duel(turns - 1).T)
    return np.where(
        (np.maximum.outer(all_cards(), all_cards()) == FULL) & (turns % 2 == 0), result, playing_on
    )
