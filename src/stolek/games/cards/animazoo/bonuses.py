"""What a zoo earns beyond its animals' own stars."""

from collections import Counter
from collections.abc import Callable, Sequence

from stolek.games.cards._shared.decks import Cards
from stolek.games.cards.animazoo.deck import ANIMALS, CLASSES, CONTINENTS, DIETS, Animal

BONUS, PENALTY = 5, 3

#: Won by the first zoo that has one of each.
COLLECTIONS: dict[str, tuple[Callable[[Animal], str], Sequence[str]]] = {
    "classes": (lambda animal: animal.kind, CLASSES),
    "diets": (lambda animal: animal.diet, DIETS),
    "continents": (lambda animal: animal.continent, CONTINENTS),
}
#: Won at the end, by the most animals that are alike in what that collection counts.
MAJORITIES = {"one-class": "classes", "one-diet": "diets"}


def tally(zoo: Cards, collection: str) -> Counter[str]:
    trait = COLLECTIONS[collection][0]
    return Counter(trait(ANIMALS[name]) for name in zoo)


def lacking(zoo: Cards, collection: str) -> int:
    return len(COLLECTIONS[collection][1]) - len(tally(zoo, collection))


def most_alike(zoo: Cards, majority: str) -> int:
    return max(tally(zoo, MAJORITIES[majority]).values(), default=0)


def leaders(zoos: Sequence[Cards], majority: str) -> list[int]:
    """Tied players all win it, but an empty zoo wins nothing."""
    counts = [most_alike(zoo, majority) for zoo in zoos]
    return [seat for seat, count in enumerate(counts) if count == max(counts) > 0]
