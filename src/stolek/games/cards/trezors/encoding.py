from collections.abc import Iterable, Sequence

from stolek.core.encoding import Encoding, counts, one_of
from stolek.games.cards.trezors.loot import STARS
from stolek.games.cards.trezors.rules import HOOKS, LAID_OUT, WAIT, Pirate, Trezors, View

CARDS, PLACES = Pirate().hand, range(LAID_OUT)


class TrezorsEncoding(Encoding[Trezors, View]):
    def actions(self) -> Iterable[str]:
        return [*(f"pick {card}" for card in CARDS), *(f"tap {chest}" for chest in PLACES), WAIT]

    def features(self, view: View, seat: int) -> Sequence[float]:
        chests, tapped = dict(enumerate(view.chests)), dict(view.answers)
        numbers = counts(view.gone, STARS, len(STARS))
        numbers += [n for place in PLACES for n in one_of(chests.get(place), STARS)]
        for other in self.seats(seat):
            pirate = view.pirates[other]
            numbers += [*counts(pirate.loot, STARS, len(STARS)), pirate.hooks / HOOKS, pirate.has_map]
            numbers += [*one_of(view.picks[other], CARDS), *one_of(tapped.get(other), PLACES)]
        return numbers
