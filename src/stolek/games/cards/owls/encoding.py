from collections.abc import Iterable, Sequence

from stolek.core.encoding import Encoding, counts, one_of, shares
from stolek.games.cards.owls.deck import KINDS, OWLS
from stolek.games.cards.owls.rules import DONE, DRAW, HAND, PLACES, Owls, View


class OwlsEncoding(Encoding[Owls, View]):
    def actions(self) -> Iterable[str]:
        return [*(f"play {owl} {place}" for owl in KINDS for place in PLACES), DONE, DRAW]

    def features(self, view: View, seat: int) -> Sequence[float]:
        sizes = [*self.around(view.hand_sizes, seat), *self.around(view.won, seat), *view.heights, view.stock]
        return [
            *counts(view.hand, KINDS, len(OWLS) // len(KINDS)),
            *(n for top in view.tops for n in one_of(top, KINDS)),
            *shares(sizes, len(OWLS)),
            view.laid / HAND,
        ]
