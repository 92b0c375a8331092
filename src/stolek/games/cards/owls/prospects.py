"""What a way to play the turn is worth, in owls, and what it is that makes it better than another."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from stolek.bots.solved import Array
from stolek.games.cards._shared.decks import Cards
from stolek.games.cards.owls.reach import chances, winnings
from stolek.games.cards.owls.rules import HAND, View
from stolek.games.cards.owls.turns import Turn

#: What each card beyond three costs, since such a hand cannot win a pile.
CLUTTER = 2.0
#: How much of a pile that it could win now is still to be had after the others' turns.
LASTING = 0.5


class Prospect(NamedTuple):
    way: Turn
    #: The chance that three unseen owls can win a pile afterwards.
    danger: float
    #: What the next player can expect to win, as far as that matters among all the rivals.
    lost: float
    #: What the player's next turn promises.
    hope: float

    @property
    def clutter(self) -> float:
        return clutter_of(self.way)

    @property
    def worth(self) -> float:
        return self.way.won - self.lost + self.hope - self.clutter


def clutter_of(way: Turn) -> float:
    return CLUTTER * max(0, len(way.hand) - HAND)


def is_threat(view: View) -> bool:
    """Whether the next player holds a hand that can win a pile."""
    return view.hand_sizes[(view.turn + 1) % len(view.hand_sizes)] == HAND


def prospects(view: View, unseen: Counter[str], reach: Array, ways: Sequence[Turn]) -> list[Prospect]:
    """It weighs every hand that the next player may hold, and that the player may draw."""
    threats = [size == HAND for seat, size in enumerate(view.hand_sizes) if seat != view.turn]

    @cache
    def holding(kept: Cards) -> Array:
        return chances(kept, unseen)

    def prospect(way: Turn) -> Prospect:
        piles = winnings(reach, way.tops, way.heights)
        lost, danger = holding(()) @ piles, holding(()) @ (piles > 0)
        refills = 0 <= HAND - len(way.hand) <= view.stock
        hope = holding(way.hand) @ piles * (1 - danger) ** sum(threats) if refills else 0
        return Prospect(
            way, float(danger), float(lost * is_threat(view) / len(threats)), float(LASTING * hope)
        )

    return [prospect(way) for way in {way._replace(first=""): way for way in ways}.values()]
