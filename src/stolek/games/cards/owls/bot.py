"""Wins the biggest pile that it can. Otherwise it leaves the next player as little as it can."""

from collections import Counter
from itertools import dropwhile
from statistics import fmean

from stolek.bots.brain import BriskBrain, Seen
from stolek.core.text import Text, _
from stolek.games.cards.owls.deck import OWLS
from stolek.games.cards.owls.prospects import Prospect, Scales, clutter_of
from stolek.games.cards.owls.reach import REACH
from stolek.games.cards.owls.reasons import rough_reason, weighed_reason
from stolek.games.cards.owls.rules import DONE, DRAW, HAND, Owls, View, laid_in
from stolek.games.cards.owls.turns import Turn, turns

#: How many hands of the next player the medium one tries its turn against.
GUESSES = 4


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
            return lost + clutter_of(way)

        return min(ways, key=lambda way: (cost(way), len(way.hand))).first

    def expert(self, seen: Seen[View]) -> str:
        weighed = self.weighed(seen)
        return weighed[0].way.first if weighed else self.sensible(seen)

    def weighed(self, seen: Seen[View]) -> list[Prospect]:
        """It counts the owls. There is nothing to weigh with until the solver's table is ready."""
        reach = REACH.table(waits=self.waits)
        return (
            [] if reach is None else Scales(seen.view, unseen_by(seen), reach).prospects(ways_of(seen.view))
        )

    def why(self, seen: Seen[View], move: str) -> Text:
        if move == DRAW:
            return _("Nothing fits. Draw a card.")
        if weighed := self.weighed(seen):
            return weighed_reason(seen.view, list(dropwhile(lambda each: each.way.first != move, weighed)))
        ways = [way for way in ways_of(seen.view) if way.first == move]
        return rough_reason(seen.view, max(ways, key=lambda way: way.won))


def ways_of(view: View) -> list[Turn]:
    so_far = Turn(view.hand, view.tops, view.heights, view.laid)
    return list(turns(so_far)) or [so_far._replace(first=DRAW)]


def unseen_by(seen: Seen[View]) -> Counter[str]:
    return Counter(OWLS) - Counter(laid_in(seen.events)) - Counter(seen.view.hand)
