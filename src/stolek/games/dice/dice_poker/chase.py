"""How often a hand is beaten by a player who plays exactly for that."""

from functools import cache

import numpy as np

from stolek.bots.solved import Array
from stolek.games.dice._shared.plan import Plan, cup_of
from stolek.games.dice.dice_poker.hands import as_compared, kind_of
from stolek.games.dice.dice_poker.rules import DICE


@cache
def ranks() -> Array:
    """By throw: how many hands it beats."""
    rising = sorted(cup_of(DICE).throws, key=lambda faces: (kind_of(faces), as_compared(faces)))
    return cup_of(DICE).each(rising.index)


@cache
def holding_off(throws: int) -> Array:
    """By hand: the chance that one rival with so many throws does not beat it."""
    return 1 - Plan.towards(DICE, np.greater.outer(ranks(), ranks()).astype(float), throws).mean
