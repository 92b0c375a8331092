"""Each seat's chance when a turn has been played and its cards are yet to be drawn, from a fitted network."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from stolek.bots.appraisal import shares_of
from stolek.bots.network import Features, Network, leads
from stolek.core.game import ranks_by, with_item
from stolek.games.cards._shared.decks import clockwise
from stolek.games.cards.owls.rules import HAND, View
from stolek.games.cards.owls.turns import Turn

#: The cards that a turn draws, on average.
DRAWN = 2
NETWORK = Network(__file__)


class Piles(NamedTuple):
    """What a turn leaves on the table."""

    #: The chance that three unseen owls can win a pile, and the owls that they win on average.
    danger: float
    anyone: float
    #: What the player's own next hand would win on average.
    own: float


class Standing(NamedTuple):
    won: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    stock: int


def standing_after(view: View, way: Turn) -> Standing:
    drawn = min(view.stock, max(0, HAND - len(way.hand)) if way.laid else 1)
    won = with_item(view.won, view.turn, view.won[view.turn] + way.won)
    return Standing(won, with_item(view.hand_sizes, view.turn, len(way.hand) + drawn), view.stock - drawn)


def shares_after(view: View, way: Turn, piles: Piles) -> Sequence[float]:
    won, sizes, stock = standing_after(view, way)
    if not stock and max(sizes) < HAND:
        return shares_of(ranks_by(won))
    return NETWORK.shares(features(view, way, piles))


def features(view: View, way: Turn, piles: Piles) -> Features:
    """A lead counts for more, the less is left to chance."""
    won, sizes, stock = standing_after(view, way)
    players, tallest = len(won), max(way.heights) + 1
    amounts: list[list[float]] = [[]] * players
    outlooks, untouched, doubt = [0.0] * players, 1.0, 0.0
    for order, seat in enumerate(clockwise(view.turn, players)):
        is_next, is_own, is_ready = not order, seat == view.turn, sizes[seat] == HAND
        pile = is_ready * (piles.own if is_own else piles.anyone)
        soon, extra = pile * untouched, max(0, sizes[seat] - HAND)
        turns = max(0, min(1, (stock - DRAWN * order) / HAND))
        amounts[seat] = [
            won[seat],
            soon * is_next,
            soon * is_own,
            soon,
            pile * is_own,
            tallest * is_ready / 2,
        ]
        amounts[seat] += [2 * is_ready, 2 * (extra > 0), extra, 2 * is_next, 2 * is_own, 2 * turns]
        outlooks[seat] = won[seat] + (soon if is_next else soon / 2) - extra
        untouched *= 1 - is_ready * piles.danger
        doubt += is_ready * piles.danger * (1 - piles.danger) if is_next else (sizes[seat] >= HAND) / 5
    spread = sqrt(0.5 + 6 * stock / players + doubt * tallest**2)
    table = [stock / 50, 2 / (2 + stock), 2 / spread, sum(way.heights) / 10, piles.danger, 2 / players]
    rows = leads(amounts, 1 / spread)
    for seat, row in enumerate(rows):
        margin = outlooks[seat] - max(outlooks[:seat] + outlooks[seat + 1 :])
        row += [margin / spread / 2, margin / 20, seat == view.turn, sizes[seat] == HAND, *table]
    return rows
