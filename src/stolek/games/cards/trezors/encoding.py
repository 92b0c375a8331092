from collections.abc import Iterable

from stolek.core.encoding import Fields, Named, counts, one_of
from stolek.games.cards.trezors.loot import STARS
from stolek.games.cards.trezors.rules import HOOKS, LAID_OUT, WAIT, Pirate, Trezors, View

CARDS, PLACES = Pirate().hand, range(LAID_OUT)


class TrezorsEncoding(Named[Trezors, View]):
    def actions(self) -> Iterable[str]:
        return [*(f"pick {card}" for card in CARDS), *(f"tap {chest}" for chest in PLACES), WAIT]

    def fields(self, view: View, seat: int) -> Fields:
        chests, tapped = dict(enumerate(view.chests)), dict(view.answers)
        inside, pirates = [one_of(chests.get(place), STARS) for place in PLACES], []
        for other in self.seats(seat):
            pirate = view.pirates[other]
            owned = [*counts(pirate.loot, STARS, len(STARS)), pirate.hooks / HOOKS, pirate.has_map]
            pirates.append([*owned, *one_of(view.picks[other], CARDS), *one_of(tapped.get(other), PLACES)])
        yield "gone", "By treasure, the richest first: chests, over 6.", counts(view.gone, STARS, len(STARS))
        yield "chests", "By place, and by treasure, if it is open.", inside
        yield (
            "pirates",
            "By seat: loot as `gone` (6), hooks over 10, the map, its pick (7), its tap (3).",
            pirates,
        )
