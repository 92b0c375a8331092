"""The animals, and the food cards, which are named by the diet that they feed."""

from collections import Counter
from typing import NamedTuple

from stolek.games.cards._shared.decks import DataFile

CONTINENTS = ("africa", "america", "asia", "europe", "oceania")
CLASSES = ("mammal", "bird", "reptile")
DIETS = ("carnivore", "herbivore", "omnivore")
FOOD = tuple(sorted(DIETS * 10))


class Animal(NamedTuple):
    continent: str
    kind: str
    diet: str
    cost: int


def load(file: DataFile) -> dict[str, Animal]:
    lines = file.under("animal")
    file.require(
        all(len(line) == 5 and line[4] in ("2", "3", "4") for line in lines),
        "a name, a continent, a class, a diet and a cost from 2 to 4 for each animal",
    )
    animals = {name: Animal(home, kind, diet, int(cost)) for name, home, kind, diet, cost in sorted(lines)}
    homes, kinds, diets = (Counter(animal[trait] for animal in animals.values()) for trait in range(3))
    file.require(homes == Counter(CONTINENTS * 4), "four animals from each continent")
    file.require(sorted(kinds[kind] for kind in CLASSES) == [6, 7, 7], "the classes spread evenly")
    file.require(sorted(diets[diet] for diet in DIETS) == [6, 7, 7], "the diets spread evenly")
    return animals


ANIMALS = load(DataFile(__file__, "deck.txt"))
