"""A rule of thumb: save up for the animal that adds most to the zoo for the turns that it takes."""

from functools import lru_cache

from stolek.games.cards._shared.decks import Cards
from stolek.games.cards.animazoo.bonuses import BONUS, COLLECTIONS, MAJORITIES, PENALTY, lacking, most_alike
from stolek.games.cards.animazoo.deck import ANIMALS, DIETS
from stolek.games.cards.animazoo.rules import PASS, TAKE_BLIND, View, can_pay, unclaimed

#: A collection is worth this share of its stars for each animal that it still lacks.
HOPE = 0.55
#: What an animal's worth shrinks to for each food card that is missing.
PATIENCE = 0.6
#: The stars that each animal of the zoo's commonest class or diet is hoped to bring.
ALIKE = 0.8


def thrifty_move(view: View) -> str:
    table, hand = view.table, view.hand
    zoo, bonuses = table.zoos[table.turn], tuple(unclaimed(table))
    gains = {
        name: ANIMALS[name].cost + hopes((*zoo, name), bonuses) - hopes(zoo, bonuses)
        for name in filter(None, table.zone)
    }
    if catches := [name for name in gains if not table.taken and can_pay(hand, name)]:
        return f"catch {max(catches, key=gains.__getitem__)}"
    if not table.wild:
        return PASS

    def prospects(food: str, change: int) -> float:
        held = {diet: hand.count(diet) + change * (diet == food) for diet in DIETS}
        likely = [
            gain * PATIENCE ** max(0, ANIMALS[name].cost - held[ANIMALS[name].diet])
            for name, gain in gains.items()
        ]
        # Food of one kind also helps with the animals that are still to come.
        return max(likely, default=0) + 0.2 * sum(likely) + 0.05 * sum(min(n, 4) ** 2 for n in held.values())

    if table.stage == "discarding":
        return f"discard {max(hand, key=lambda food: prospects(food, -1))}"
    worth = {food: prospects(food, 1) for food in DIETS}
    takes = {f"take {place}": worth[food] for place, food in enumerate(table.market) if food}
    takes[TAKE_BLIND] = sum(worth.values()) / len(worth)
    return max(takes, key=takes.__getitem__)


@lru_cache(maxsize=1024)
def hopes(zoo: Cards, open_bonuses: Cards) -> float:
    """The stars that a zoo may expect from bonuses, and from avoiding the penalty."""
    stakes = {
        bonus: BONUS * (bonus in open_bonuses) + PENALTY * (bonus == "continents") for bonus in COLLECTIONS
    }
    collecting = sum(stars * HOPE ** lacking(zoo, bonus) for bonus, stars in stakes.items())
    return collecting + ALIKE * sum(most_alike(zoo, bonus) for bonus in MAJORITIES)
