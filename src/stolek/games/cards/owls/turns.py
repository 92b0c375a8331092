"""Every way to play the rest of a turn."""

from collections.abc import Iterator
from typing import NamedTuple

from stolek.core.game import with_item
from stolek.games.cards._shared.decks import Cards
from stolek.games.cards.owls.rules import DONE, HAND, Tops, lays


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
