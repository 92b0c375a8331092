"""Wins the biggest pile that it can. Otherwise it leaves the next player as little as it can."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from stolek.bots.brain import Brain, Seen
from stolek.core.game import with_item
from stolek.games.cards.decks import Cards
from stolek.games.cards.owls.rules import DONE, HAND, Owls, Tops, View, lays

#: How many hands of the next player it tries its turn against.
GUESSES = {"easy": 1, "medium": 4, "strong": 16}
#: What each card beyond three costs, since such a hand cannot win a pile.
CLUTTER = 2.0


class Turn(NamedTuple):
    """A way to play the rest of a turn, and what it leaves."""

    hand: Cards
    tops: Tops
    heights: tuple[int, ...]
    laid: int = 0
    first: str = DONE
    won: int = 0


def turns(so_far: Turn) -> Iterator[Turn]:
    if so_far.laid:
        yield so_far
    for owl, place in lays(so_far.hand, so_far.tops) if so_far.laid < HAND else ():
        at, height = so_far.hand.index(owl), so_far.heights[place] + 1
        hand = so_far.hand[:at] + so_far.hand[at + 1 :]
        wins = so_far.laid == HAND - 1 and not hand
        yield from turns(
            Turn(
                hand,
                with_item(so_far.tops, place, None if wins else owl),
                with_item(so_far.heights, place, 0 if wins else height),
                so_far.laid + 1,
                f"play {owl} {place}" if so_far.first == DONE else so_far.first,
                height if wins else 0,
            )
        )


class Birdwatcher(Brain[Owls, View]):
    def sensible(self, seen: Seen[View]) -> str:
        view = seen.view
        if len(seen.moves) == 1:
            return seen.moves[0]
        ways = list(turns(Turn(view.hand, view.tops, view.heights, view.laid)))
        if any(way.won for way in ways):
            return max(ways, key=lambda way: way.won).first
        rival = (seen.seat + 1) % self.game.players
        hands = [
            self.game.imagine(view, seen.seat, self.rng).hands[rival] for _ in range(GUESSES[self.level])
        ]

        def cost(way: Turn) -> float:
            replies = [turns(Turn(hand, way.tops, way.heights)) for hand in hands if len(hand) == HAND]
            lost = fmean([max((reply.won for reply in each), default=0) for each in replies] or [0])
            return lost + CLUTTER * max(0, len(way.hand) - HAND)

        return min(ways, key=lambda way: (cost(way), len(way.hand))).first
