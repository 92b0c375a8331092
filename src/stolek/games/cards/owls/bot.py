"""Wins the biggest pile that it can. Otherwise it leaves the next player as little as it can."""

from collections import Counter
from functools import cache
from statistics import fmean

from stolek.bots.brain import BriskBrain, Seen
from stolek.bots.chances import how_often
from stolek.bots.solved import Array
from stolek.core.text import Text, _, ngettext
from stolek.games.cards._shared.decks import Cards
from stolek.games.cards.owls.deck import OWLS
from stolek.games.cards.owls.reach import REACH, chances, winnings
from stolek.games.cards.owls.rules import DONE, DRAW, HAND, Dealt, Laid, Owls, View
from stolek.games.cards.owls.turns import Turn, turns

#: How many hands of the next player the medium one tries its turn against.
GUESSES = 4
#: What each card beyond three costs, since such a hand cannot win a pile.
CLUTTER = 2.0
#: How much of a pile that it could win now is still to be had after the others' turns.
LASTING = 0.5


class Birdwatcher(BriskBrain[Owls, View]):
    remembers = True

    def naive(self, seen: Seen[View]) -> str:
        """A child lays all that it can, whatever that leaves for the others."""
        return max(ways_of(seen.view), key=lambda way: (way.laid, way.won)).first

    def careless(self, seen: Seen[View]) -> str:
        """It lays the first owl that fits, without thinking of the rest."""
        return self.rng.choice([move for move in seen.moves if move != DONE])

    def sensible(self, seen: Seen[View]) -> str:
        view, ways = seen.view, ways_of(seen.view)
        if any(way.won for way in ways):
            return max(ways, key=lambda way: way.won).first
        rival = (seen.seat + 1) % self.game.players
        hands = [self.game.imagine(view, seen.seat, self.rng).hands[rival] for _guess in range(GUESSES)]

        def cost(way: Turn) -> float:
            replies = [turns(Turn(hand, way.tops, way.heights)) for hand in hands if len(hand) == HAND]
            lost = fmean([max((reply.won for reply in each), default=0) for each in replies] or [0])
            return lost + CLUTTER * max(0, len(way.hand) - HAND)

        return min(ways, key=lambda way: (cost(way), len(way.hand))).first

    def expert(self, seen: Seen[View]) -> str:
        reach = REACH.table(waits=self.waits)
        return self.sensible(seen) if reach is None else self.best_way(seen, reach, ways_of(seen.view)).first

    def best_way(self, seen: Seen[View], reach: Array, ways: list[Turn]) -> Turn:
        """It counts the owls, and weighs every hand that the next player may hold and that it may draw."""
        view, unseen, rivals = seen.view, unseen_by(seen), self.game.players - 1
        threats = [size == HAND for seat, size in enumerate(view.hand_sizes) if seat != seen.seat]
        is_threat = view.hand_sizes[(seen.seat + 1) % self.game.players] == HAND

        @cache
        def holding(kept: Cards) -> Array:
            return chances(kept, unseen)

        def worth(way: Turn) -> float:
            piles = winnings(reach, way.tops, way.heights)
            lost, taken = holding(()) @ piles, holding(()) @ (piles > 0)
            refills = 0 <= HAND - len(way.hand) <= view.stock
            hope = holding(way.hand) @ piles * (1 - taken) ** sum(threats) if refills else 0
            clutter = CLUTTER * max(0, len(way.hand) - HAND)
            return float(way.won - lost * is_threat / rivals + LASTING * hope - clutter)

        return max({way._replace(first=""): way for way in ways}.values(), key=worth)

    def why(self, seen: Seen[View], move: str) -> Text:
        view = seen.view
        if move == DRAW:
            return _("Nothing fits. Draw a card.")
        reach, ways = REACH.table(waits=self.waits), [way for way in ways_of(view) if way.first == move]
        way = max(ways, key=lambda way: way.won) if reach is None else self.best_way(seen, reach, ways)
        if way.won:
            return ngettext(
                "This way you can lay your whole hand, and win {n} owl.",
                "This way you can lay your whole hand, and win {n} owls.",
                way.won,
            )
        if len(view.hand) > HAND:
            return _("Only a hand of three owls can win a pile, so get rid of the extra ones.")
        if view.hand_sizes[(seen.seat + 1) % self.game.players] != HAND:
            return _("The next player does not hold three owls, and so cannot win a pile.")
        unseen = unseen_by(seen)
        if reach is None:
            return _("You cannot win a pile this way, but every owl that you lay makes one bigger.")
        often = how_often(float(chances((), unseen) @ (winnings(reach, way.tops, way.heights) > 0)))
        if move == DONE:
            return _(
                "If you stop now, three unseen owls can win the next player a pile {often}.", often=often
            )
        return ngettext(
            "Lay just this owl, and three unseen owls can win the next player a pile {often}.",
            "Lay {n} owls, this one first, and three unseen owls can win the next player a pile {often}.",
            way.laid - view.laid,
            often=often,
        )


def ways_of(view: View) -> list[Turn]:
    return list(turns(Turn(view.hand, view.tops, view.heights, view.laid)))


def unseen_by(seen: Seen[View]) -> Counter[str]:
    laid = Counter(event.owl for event in seen.events if isinstance(event, Laid))
    laid.update(event.first for event in seen.events if isinstance(event, Dealt))
    return Counter(OWLS) - laid - Counter(seen.view.hand)
