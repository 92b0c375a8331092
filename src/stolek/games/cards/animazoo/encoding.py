from collections.abc import Iterable, Sequence

from stolek.core.encoding import Encoding, counts, one_of, shares
from stolek.games.cards.animazoo.bonuses import COLLECTIONS
from stolek.games.cards.animazoo.deck import ANIMALS, DIETS, FOOD
from stolek.games.cards.animazoo.rules import FACE_UP, IDLE_ROUNDS, PASS, TAKE_BLIND, Animazoo, View


class AnimazooEncoding(Encoding[Animazoo, View]):
    def actions(self) -> Iterable[str]:
        yield from (f"take {place}" for place in range(FACE_UP))
        yield from (f"catch {animal}" for animal in ANIMALS)
        yield from (f"discard {food}" for food in DIETS)
        yield from (TAKE_BLIND, PASS)

    def features(self, view: View, seat: int) -> Sequence[float]:
        table, of_a_kind = view.table, len(FOOD) // len(DIETS)
        return [
            *(n for food in (view.hand, table.discards) for n in counts(food, DIETS, of_a_kind)),
            *(n for food in table.market for n in one_of(food, DIETS)),
            *(n for place in (table.zone, *self.around(table.zoos, seat)) for n in counts(place, ANIMALS)),
            *(n for won in self.around(table.bonuses, seat) for n in counts(won, COLLECTIONS)),
            *shares([*self.around(view.hand_sizes, seat), view.pile], len(FOOD)),
            table.taken > 0,
            table.idle / (IDLE_ROUNDS * self.game.players),
        ]
