"""What the cards are called."""

from collections import Counter
from collections.abc import Iterable

from stolek.core.text import Text, _

ANIMAL_NAMES = {
    "boar": _("wild boar"),
    "cobra": _("cobra"),
    "crocodile": _("crocodile"),
    "eagle": _("eagle"),
    "flamingo": _("flamingo"),
    "iguana": _("iguana"),
    "kangaroo": _("kangaroo"),
    "koala": _("koala"),
    "lion": _("lion"),
    "macaw": _("macaw"),
    "owl": _("owl"),
    "panda": _("panda"),
    "peacock": _("peacock"),
    "penguin": _("penguin"),
    "raccoon": _("raccoon"),
    "skink": _("skink"),
    "swan": _("swan"),
    "tiger": _("tiger"),
    "tortoise": _("tortoise"),
    "turtle": _("turtle"),
}
CONTINENT_NAMES = {
    "africa": _("Africa"),
    "america": _("America"),
    "asia": _("Asia"),
    "europe": _("Europe"),
    "oceania": _("Oceania"),
}
CLASS_NAMES = {"mammal": _("mammal"), "bird": _("bird"), "reptile": _("reptile")}
DIET_NAMES = {"carnivore": _("carnivore"), "herbivore": _("herbivore"), "omnivore": _("omnivore")}
FOOD_NAMES = {
    "carnivore": _("meat"),
    "herbivore": _("greens"),
    "omnivore": _("mixed food"),
}
BONUS_NAMES = {
    "classes": _("a mammal, a bird and a reptile"),
    "diets": _("a carnivore, a herbivore and an omnivore"),
    "continents": _("all five continents"),
    "one-class": _("the most animals of one class"),
    "one-diet": _("the most animals of one diet"),
}


def food_listed(cards: Iterable[str]) -> list[Text]:
    """Each kind once."""
    kinds = [(FOOD_NAMES[food], count) for food, count in Counter(cards).items()]
    return [name if count == 1 else _("{n}× {food}", n=count, food=name) for name, count in kinds]
