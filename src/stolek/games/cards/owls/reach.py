"""Which piles each hand of three owls can win, worked out for every hand and every row of owls."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, product
from math import comb

import numpy as np

from stolek.bots.solved import Array, Solved
from stolek.games.cards._shared.decks import Cards, without
from stolek.games.cards.owls.deck import KINDS, OWLS
from stolek.games.cards.owls.rules import HAND, PLACES, Tops, lays

ROWS = {tops: number for number, tops in enumerate(product((*KINDS, None), repeat=len(PLACES)))}
HANDS = list(combinations_with_replacement(KINDS, HAND))


@cache
def _copies() -> Array:
    """By hand and kind."""
    return np.array([[hand.count(kind) for kind in KINDS] for hand in HANDS])


@cache
def _ways() -> Array:
    return np.array([[comb(cards, some) for some in range(HAND + 1)] for cards in range(len(OWLS))])


def solve() -> Array:
    """By row, hand and place: the most owls that the hand can add to that pile as it wins it, or 0."""
    fits = {owl: np.zeros((len(ROWS), len(PLACES)), bool) for owl in KINDS}
    for tops, row in ROWS.items():
        for owl, place in lays(KINDS, tops):
            fits[owl][row, place] = True
    following = {
        (owl, place): np.array([ROWS[(*tops[:place], owl, *tops[place + 1 :])] for tops in ROWS])
        for owl, place in product(KINDS, PLACES)
    }
    added: dict[Cards, Array] = {(owl,): fits[owl].astype(np.int8) for owl in KINDS}
    for hand in [*combinations_with_replacement(KINDS, HAND - 1), *HANDS]:
        best = np.zeros((len(ROWS), len(PLACES)), np.int8)
        for owl, place in product(set(hand), PLACES):
            rest = added[without(hand, [owl])][following[owl, place]] * fits[owl][:, place, None]
            rest[:, place] += rest[:, place] > 0
            np.maximum(best, rest, out=best)
        added[hand] = best
    return np.stack([added[hand] for hand in HANDS], axis=1)


REACH = Solved("owls", 1, solve)


def winnings(reach: Array, tops: Tops, heights: tuple[int, ...]) -> Array:
    """By hand: the biggest pile that it can win."""
    added = reach[ROWS[tops]]
    return np.asarray(((added + np.array(heights)) * (added > 0)).max(axis=1))


def chances(kept: Cards, unseen: Counter[str]) -> Array:
    """By hand: the chance of holding it, when these owls are made up to three from the unseen ones."""
    drawn = _copies() - [kept.count(kind) for kind in KINDS]
    ways = (_ways()[[unseen[kind] for kind in KINDS], np.maximum(drawn, 0)] * (drawn >= 0)).prod(axis=1)
    return np.asarray(ways / max(1, ways.sum()))
