"""Owls in patterned feathers."""

from functools import lru_cache

from stolek.core.text import Text, _
from stolek.games.cards._shared.patterns import pattern
from stolek.games.cards.owls.deck import colours_of
from stolek.games.cards.owls.wood import BARK
from stolek.scene.materials import SHADE, cut
from stolek.scene.palette import INK
from stolek.scene.svg import REMEMBERED, Svg, circle, ellipse, group, path, stroke, symbol, symmetric, use
from stolek.scene.things import card, star

CREAM, BEAK = "#fff3d6", "#f59a2e"
#: Each colour's name, paint, and the pattern that tells it without the colour.
FEATHERS = {
    "red": (_("red"), "#e0392b", "plain"),
    "yellow": (_("yellow"), "#ffcf26", "dots"),
    "green": (_("green"), "#2c9c48", "stripes"),
    "blue": (_("blue"), "#2779e0", "waves"),
    "purple": (_("purple"), "#8d45c9", "checks"),
    "white": (_("white"), "#ffffff", "specks"),
}

_LEFT_HALF = "M0-56Q-20-60-32-56Q-40-68-52-74Q-56-56-49-42Q-60-10-56 22Q-50 68 0 70z"
_RIGHT_HALF = "M0-56Q20-60 32-56Q40-68 52-74Q56-56 49-42Q60-10 56 22Q50 68 0 70z"

_FACE = group(
    cut("M0-40C-14-58-44-50-43-25-42-2-16 0 0-6 16 0 42-2 43-25 44-50 14-58 0-40z", CREAM, 3),
    symmetric(
        circle(15, "#f6cf6e", (20, -27)), circle(11, INK, (19, -27)), ellipse(6, 4, "#f7a08e", (31, -10))
    ),
    stroke("M-23-31h0M15-31h0", "#fff", 7),
    path("M-7-17Q0-23 7-17 5-6 0-1-5-6-7-17z", BEAK),
)
_FEATURES = group(
    symmetric(
        path("M54-4Q30 8 34 34q2 14 10 18Q62 28 54-4z", SHADE),
        stroke("M53-3Q30 8 34 34q2 14 9 18", "#fff8", 2),
    ),
    use("owl-face"),
    stroke("M-58 76Q0 70 58 75", BARK, 9),
    path("M44 74q2-16 16-16 0 14-16 16z", "#3f8a66"),
    symmetric(stroke("M12 68v8M19 67v9M26 66v9", BEAK, 6)),
)
_TAWNY = group(
    cut(_LEFT_HALF + _RIGHT_HALF, "#a8703f"),
    ellipse(34, 34, "#ecc98f", (0, 32)),
    stroke("M-20 24q6 8 12 0M8 24q6 8 12 0M-6 42q6 8 12 0", "#a8703f", 4),
    use("owl-face"),
    symmetric(stroke("M14 68v8M23 66v9", BEAK, 7)),
)
_WING = cut("M40-10Q90-70 170-60Q166-36 146-30 146-8 122-6 118 16 94 12 84 34 46 36z", "#80522f")
MOON = path("M12-40A42 42 0 1 0 42 14 34 34 0 0 1 12-40z", "#ffeaa0")

FEATHER_DEFINITIONS = group(
    *(pattern(colour, paint, kind) for colour, (_name, paint, kind) in FEATHERS.items()),
    symbol("owl-face", _FACE),
    symbol("features", _FEATURES),
)
DEFINITIONS = group(
    FEATHER_DEFINITIONS,
    symbol("tawny", _TAWNY),
    symbol("flying-owl", symmetric(_WING), use("tawny")),
    symbol("back", card(MOON, star(13, (30, -52)), star(9, (-34, 58)), star(7, (36, 60)), fill="#34478c")),
)


def owl(name: str) -> Svg:
    halves = zip((_LEFT_HALF, _RIGHT_HALF), colours_of(name), strict=True)
    # The plain colour under each pattern hides the seams between its tiles in print.
    body = [path(half, fill) for half, colour in halves for fill in (FEATHERS[colour][1], f"url(#{colour})")]
    return group(group(path(_LEFT_HALF + _RIGHT_HALF, SHADE), at=(2, 4)), *body, use("features"))


@lru_cache(REMEMBERED)
def owl_card(name: str) -> Svg:
    return card(owl(name), fill="#a9c6d4")


def owl_name(name: str) -> Text:
    first, second = (FEATHERS[colour][0] for colour in colours_of(name))
    return _("{first} and {second} owl", first=first, second=second)
