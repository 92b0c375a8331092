from collections.abc import Iterable

from stolek.core.encoding import Fields, Named, counts, one_of, shares
from stolek.games.cards.owls.deck import KINDS, OWLS
from stolek.games.cards.owls.rules import DONE, DRAW, HAND, PLACES, Owls, View


class OwlsEncoding(Named[Owls, View]):
    def actions(self) -> Iterable[str]:
        return [*(f"play {owl} {place}" for owl in KINDS for place in PLACES), DONE, DRAW]

    def fields(self, view: View, seat: int) -> Fields:
        cards, alike = len(OWLS), len(OWLS) // len(KINDS)
        yield "hand", "By owl, as in `actions`: cards, over 4.", counts(view.hand, KINDS, alike)
        yield "tops", "By place, and by owl.", [one_of(top, KINDS) for top in view.tops]
        yield "hand_sizes", "By seat, over 60.", shares(self.around(view.hand_sizes, seat), cards)
        yield "won", "By seat: cards, over 60.", shares(self.around(view.won, seat), cards)
        yield "heights", "By place: cards, over 60.", shares(view.heights, cards)
        yield "stock", "Cards, over 60.", shares([view.stock], cards)
        yield "laid", "Cards laid in this turn, over 3.", [view.laid / HAND]
