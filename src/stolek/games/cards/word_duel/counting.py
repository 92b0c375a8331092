"""Where the cards that have been face up are now: in the pot, or under the pile of whoever won them."""

from collections.abc import Sequence
from random import Random
from typing import TypeAlias

from stolek.games.cards._shared.decks import Cards, shuffled, without

#: Cards in an unknown order. One that is not known is empty.
Packet: TypeAlias = list[str]


class Count:
    def __init__(self, cards: Cards, players: int) -> None:
        each, left_over = divmod(len(cards), players)
        self._cards = cards
        #: Each seat's packets, the top one first.
        self._piles: list[list[Packet]] = [[[""] * each] for _seat in range(players)]
        self._pot: Packet = [""] * left_over

    def flip(self, shown: Cards) -> None:
        for seat, card in enumerate(shown):
            self._lay(seat, card)

    def shoot_out(self, seats: Sequence[int], shown: Cards) -> None:
        for seat in seats:
            # Any card of that packet may be the one that goes face down.
            self._piles[seat][0] = [""] * len(self._piles[seat][0])
            self._lay(seat, "")
            self._lay(seat, shown[seat])

    def collect(self, seat: int) -> None:
        self._piles[seat].append(self._pot)
        self._pot = []

    def guess(self, rng: Random) -> tuple[tuple[Cards, ...], Cards]:
        """The piles and the pot."""
        known = [*self._pot, *(card for pile in self._piles for packet in pile for card in packet)]
        unseen = iter(shuffled(without(self._cards, known), rng))

        def filled(packets: Sequence[Packet]) -> Cards:
            return tuple(card or next(unseen) for packet in packets for card in shuffled(packet, rng))

        return tuple(map(filled, self._piles)), filled([self._pot])

    def _lay(self, seat: int, card: str) -> None:
        top = self._piles[seat][0]
        top.remove(card if card in top else "")
        if not top:
            del self._piles[seat][0]
        self._pot.append(card)
