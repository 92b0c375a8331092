"""Animal and food cards, their signs, and the rosettes."""

from functools import lru_cache

from stolek.games.cards._shared.layout import in_row
from stolek.games.cards.animazoo import animals
from stolek.games.cards.animazoo.bonuses import BONUS, COLLECTIONS, MAJORITIES
from stolek.games.cards.animazoo.deck import ANIMALS, CLASSES, CONTINENTS, DIETS
from stolek.games.cards.animazoo.names import ANIMAL_NAMES, CONTINENT_NAMES
from stolek.language import Language
from stolek.scene.cast.cutting import oval, ovals
from stolek.scene.materials import mixed
from stolek.scene.palette import GOLD, PAPER
from stolek.scene.svg import REMEMBERED, Point, Svg, box, circle, group, join, path, stroke, symbol, text, use
from stolek.scene.things import card, star

#: Each continent's light and dark colour, and its outline, about 60 across.
LANDS = {
    "africa": (
        "#ffe2a0",
        "#c98a08",
        "M-16-28 0-29 4-24 17-24 24-6 31-7 20 7 19 18 9 30 2 29-2 10-5-1-20-1-28-12z",
    ),
    "america": (
        "#ffd3c4",
        "#c8502e",
        "M-30-27-8-31 14-27 8-19 1-11-6-9 0-2 9-2 24 7 17 17 9 24 7 32 2 29 3 13-3 4-3 0-14-8-19-21z",
    ),
    "asia": (
        "#fbd5ec",
        "#b8458a",
        "M-24-20 0-27 32-22 22-12 20 2 13 8 15 21 7 10 2 8-4 22-10 6-17 4-20 14-31 2-22-4z",
    ),
    "europe": (
        "#a5ccf7",
        "#3571bd",
        "M-29 14-17 11-19 3 8-7 9-19 2-9-7-13 6-29 28-24 30 8 17 10 15 23 5 10 9 23-3 11-17 25-28 24z",
    ),
    "oceania": (
        "#cdf3e4",
        "#1f8a6c",
        "M-29-3-15-11-6-19 3-18 3-12 9-9 12-21 27 2 20 17 9 17-1 9-25 14zM13 22h7l-3 7z",
    ),
}
FOOD_TINTS = {"carnivore": "#ffc9bd", "herbivore": "#d9f0b4", "omnivore": "#ffe48f"}

#: Each about 100 across.
_SIGNS = {
    "carnivore": group(
        stroke("M8 8 32 32", "#d9c39a", 17),
        path(oval(40, 29, 10) + oval(29, 40, 10), PAPER, stroke="#d9c39a", stroke_width=3),
        stroke("M8 8 33 33", PAPER, 12),
        path("M24 14 14 24C-2 22-16 28-34 14L14-34C28-16 22-2 24 14z", "#a8502a"),
        group(
            path(oval(0, 0, 37, 22), "#a8502a"),
            path(oval(0, -2, 32, 17), "#ee7f78"),
            stroke("M-20-2q4-8 12-9M20-2q-4 8-12 8", "#fbc9bd", 3),
            circle(6.5, PAPER, (0, -2)),
            at=(-13, -13),
            turn=-45,
        ),
    ),
    "herbivore": group(
        path("M0 34Q-52 20-46-26Q-6-20 0 34zM0 34Q52 20 46-26Q6-20 0 34z", "#37884a"),
        path("M0 34Q-42-10 0-50Q42-10 0 34z", "#62b84e"),
        stroke("M0 46V-28M0 0l-11-12M0 0l11-12M-14 18-34-12M14 18 34-12", "#cfe38a", 3.5),
        stroke("M0 32v15", "#37884a", 7),
    ),
    "omnivore": group(
        path("M-40 6C-46-16-36-34-22-44C-8-32-4-12-12 6z", "#62b84e"),
        stroke("M-25 4V-28", "#cfe38a", 3),
        stroke("M22-18 33-36", PAPER, 9),
        path(oval(31, -41, 6) + oval(39, -35, 6), PAPER),
        path("M-8 6C-14-26 24-40 34-14L36 6z", "#a8502a"),
        path(oval(7, -9, 12, 11), "#ee7f78"),
        path("M-48 0H48Q46 32 22 38v6h-44v-6Q-46 32-48 0z", "#2f7fd0"),
        stroke("M-47 1H47", "#8cc4f5", 7),
        stroke("M-22 21h0M0 24h0M22 21h0", PAPER, 8),
    ),
    "mammal": path(
        "M0-4C18-4 40 34 18 38Q0 32-18 38C-40 34-18-4 0-4z" + ovals(14, -27, 11, 15) + ovals(36, -4, 10, 13),
        "#7c4f33",
    ),
    "bird": group(
        path("M-28 28Q-34-30 42-44Q42-14 26 2L12 4 18 12Q0 30-28 28z", "#2f7fd0"),
        stroke("M-40 42 20-22", "#17457e", 6),
    ),
    "reptile": group(
        stroke("M0-16V14Q0 44 26 40M-26-22l8 12h36l8-12M-26 28l8-14h36l8 8", "#37884a", 9),
        path(oval(0, -32, 12, 15) + oval(0, 2, 12, 24), "#37884a"),
    ),
}


def sign(name: str, size: float, at: Point = (0, 0)) -> Svg:
    """Of a diet or a class."""
    return use(f"sign-{name}", at, size / 100)


def land(continent: str, at: Point, scale: float) -> Svg:
    return use(f"land-{continent}", at, scale)


def _back(colour: str, *emblem: Svg) -> Svg:
    return card(
        box(106, 156, "none", 8, stroke="#fff6", stroke_width=3), circle(45, "#fbeccb"), *emblem, fill=colour
    )


def _rosette(bonus: str) -> Svg:
    kinds, corners = CLASSES if "class" in bonus else DIETS, ((0, -18), (-18, 12), (18, 12))
    if bonus == "continents":
        places = ((0, -22), (-22, -6), (22, -6), (-13, 19), (13, 19))
        face = join(land(continent, at, 0.42) for continent, at in zip(CONTINENTS, places, strict=True))
    else:
        shown = [kinds[0]] * 3 if bonus.startswith("one-") else kinds
        face = join(sign(kind, 35, at) for kind, at in zip(shown, corners, strict=True))
    return group(
        path("M-27 20-33 78 0 71 33 78 27 20z", "#c4321f"),
        circle(
            41, "none", stroke="#eda51f", stroke_width=14, stroke_dasharray="0 12.88", stroke_linecap="round"
        ),
        circle(40, PAPER, stroke=GOLD, stroke_width=4),
        face,
        text(BONUS, 25, (-11, 60), PAPER),
        star(11, (11, 60)),
    )


DEFINITIONS = group(
    animals.definitions(*ANIMALS),
    *(symbol(f"sign-{name}", drawn) for name, drawn in _SIGNS.items()),
    *(symbol(f"land-{name}", path(outline, dark)) for name, (_light, dark, outline) in LANDS.items()),
    *(
        symbol(f"dish-{diet}", circle(50, FOOD_TINTS[diet], stroke=PAPER, stroke_width=8), sign(diet, 90))
        for diet in DIETS
    ),
    *(
        symbol(f"food-{diet}", card(circle(56, "#fff7"), sign(diet, 112), fill=FOOD_TINTS[diet]))
        for diet in DIETS
    ),
    *(symbol(f"rosette-{bonus}", _rosette(bonus)) for bonus in (*COLLECTIONS, *MAJORITIES)),
    symbol(
        "food-back",
        _back(
            "#c9772b",
            stroke("M-24-4C-24-42 24-42 24-4", "#7c4f33", 5),
            path("M-29-8H29L22 30H-22z", "#7f9aa8"),
            stroke("M-29-8H29M-24 16H24", "#5b7684", 5),
        ),
    ),
    symbol("animal-back", _back("#2f7d4a", sign("mammal", 68))),
)


def animal_card(name: str, say: Language) -> Svg:
    animal = ANIMALS[name]
    light, dark, _outline = LANDS[animal.continent]
    price = [in_row(number, animal.cost, (0, 72), 31) for number in range(animal.cost)]
    return card(
        path("M-62 8Q-30-10 4 4T62 0V36H-62z", mixed(light, dark, 0.35)),
        land(animal.continent, (-47, -73), 0.38),
        text(say(CONTINENT_NAMES[animal.continent]), 16, (-2, -75), within=62),
        animals.animal(name, 92, (0, 31)),
        box(126, 54, PAPER, 0, (0, 62)),
        circle(14, PAPER, (-51, 22)),
        sign(animal.kind, 23, (-51, 22)),
        star(20, (51, -74)),
        text(animal.cost, 19, (51, -73)),
        text(say(ANIMAL_NAMES[name]), 17, (0, 45), within=122),
        *(use(f"dish-{animal.diet}", at, 0.32) for at in price),
        fill=light,
    )


@lru_cache(REMEMBERED)
def food_card(diet: str) -> Svg:
    return use(f"food-{diet}")


def rosette(bonus: str) -> Svg:
    """About 96 wide, with what it is given for."""
    return use(f"rosette-{bonus}")
