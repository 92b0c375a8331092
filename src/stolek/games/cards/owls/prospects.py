"""What a way to play the turn is worth, and what it is that makes it better than another."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, partial
from heapq import nlargest
from typing import NamedTuple

from stolek.bots.network import Features
from stolek.bots.solved import Array
from stolek.games.cards.owls.outlook import Piles, features, shares_after
from stolek.games.cards.owls.reach import chances, winnings
from stolek.games.cards.owls.rules import HAND, View
from stolek.games.cards.owls.turns import Turn

#: What each card beyond three costs, since such a hand cannot win a pile.
CLUTTER = 2.0
#: How much of a pile that it could win now is still to be had after the others' turns.
LASTING = 0.5
#: Of the ways that begin with one move, so many that look best in owls are judged by the chance of winning.
SHORTLIST = 3
#: Shares are compared to so many decimal places, so that a game which is decided is played for owls.
DECIMALS = 3


class Prospect(NamedTuple):
    way: Turn
    #: The chance that three unseen owls can win a pile afterwards.
    danger: float
    #: What the next player can expect to win, as far as that matters among all the rivals.
    lost: float
    #: What the player's next turn promises.
    hope: float
    #: Each seat's share of the win afterwards, and the player's own.
    shares: Sequence[float] = ()
    share: float = 0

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


class Scales:
    """Weighs every hand that the next player may hold, and that the player in turn may draw."""

    def __init__(self, view: View, unseen: Counter[str], reach: Array) -> None:
        self._view = view
        self._holding = cache(partial(chances, unseen=unseen))
        self._winnings = cache(partial(winnings, reach))
        self._threats = [size == HAND for seat, size in enumerate(view.hand_sizes) if seat != view.turn]

    def prospects(self, ways: Sequence[Turn]) -> list[Prospect]:
        """The best first. Every first move has one at least."""
        piles = cache(self._piles)
        by_move = defaultdict(list)
        for way in ways:
            by_move[way.first].append(self._in_owls(way, piles(way._replace(first=""))))

        @cache
        def shares(way: Turn) -> Sequence[float]:
            return shares_after(self._view, way, piles(way))

        judged = []
        for some in by_move.values():
            for each in nlargest(SHORTLIST, dict.fromkeys(some), key=lambda each: each.worth):
                found = shares(each.way._replace(first=""))
                judged.append(each._replace(shares=found, share=found[self._view.turn]))
        return ranked(judged)

    def features(self, way: Turn) -> Features:
        return features(self._view, way, self._piles(way))

    def _piles(self, way: Turn) -> Piles:
        piles, anyone = self._winnings(way.tops, way.heights), self._holding(())
        refills = 0 <= HAND - len(way.hand) <= self._view.stock and way.laid
        own = self._holding(way.hand) @ piles if refills else 0
        return Piles(float(anyone @ (piles > 0)), float(anyone @ piles), float(own))

    def _in_owls(self, way: Turn, piles: Piles) -> Prospect:
        lost = piles.anyone * is_threat(self._view) / len(self._threats)
        return Prospect(
            way, piles.danger, lost, LASTING * piles.own * (1 - piles.danger) ** sum(self._threats)
        )


def ranked(prospects: Sequence[Prospect]) -> list[Prospect]:
    return sorted(prospects, key=lambda each: (-round(each.share, DECIMALS), -each.worth))
