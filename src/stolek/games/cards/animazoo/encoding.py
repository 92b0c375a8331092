from collections.abc import Iterable

from stolek.core.encoding import Fields, Named, counts, one_of, shares
from stolek.games.cards.animazoo.bonuses import COLLECTIONS
from stolek.games.cards.animazoo.deck import ANIMALS, DIETS, FOOD
from stolek.games.cards.animazoo.rules import FACE_UP, IDLE_ROUNDS, PASS, TAKE_BLIND, Animazoo, View


class AnimazooEncoding(Named[Animazoo, View]):
    def actions(self) -> Iterable[str]:
        yield from (f"take {place}" for place in range(FACE_UP))
        yield from (f"catch {animal}" for animal in ANIMALS)
        yield from (f"discard {food}" for food in DIETS)
        yield from (TAKE_BLIND, PASS)

    def fields(self, view: View, seat: int) -> Fields:
        table, of_a_kind = view.table, len(FOOD) // len(DIETS)
        zoos = [counts(zoo, ANIMALS) for zoo in self.around(table.zoos, seat)]
        bonuses = [counts(won, COLLECTIONS) for won in self.around(table.bonuses, seat)]
        sizes, idle = self.around(view.hand_sizes, seat), table.idle / (IDLE_ROUNDS * self.game.players)
        yield "hand", "By food, as in `actions`: cards, over 10.", counts(view.hand, DIETS, of_a_kind)
        yield "discards", "Likewise.", counts(table.discards, DIETS, of_a_kind)
        yield "market", "By place, and by food.", [one_of(food, DIETS) for food in table.market]
        yield "zone", "By animal, as in `actions`: it waits to be caught.", counts(table.zone, ANIMALS)
        yield "zoos", "By seat, and by animal.", zoos
        yield "bonuses", "By seat: for all classes, diets and continents.", bonuses
        yield "hand_sizes", "By seat, over 30.", shares(sizes, len(FOOD))
        yield "pile", "Food cards in it, over 30.", shares([view.pile], len(FOOD))
        yield "taken", "The mover has taken its first food card.", [table.taken > 0]
        yield "idle", "Turns since a catch, over those that end the game.", [idle]
