"""A terrace above the roofs of a town, under the stars."""

from stolek.scene.materials import SHADE, shadow
from stolek.scene.palette import GOLD
from stolek.scene.svg import Point, Svg, circle, group, path, rect, stroke
from stolek.scene.world import band, planks, row, stars, world

NIGHT, ROOFS, DECK = "#2f3a6e", "#222a52", "#56568a"

#: 340 wide, standing on y = 0.
TOWN = group(
    path(
        "M0 0v-44l30-26 30 26v-18h14v-16h10v16h26v26h14v-40"
        "l18-44 18 44v46l36-30 36 30v-26l26-22 26 22v14h56V0z",
        ROOFS,
    ),
    path("M24-40h11v14H24zM82-48h11v14H82zM137-68h10v16h-10zM191-30h11v14h-11zM252-50h11v14h-11z", "#ffd97a"),
)
_LANTERN = group(
    circle(96, "#ffd97a1c", (0, -56)),
    circle(64, "#ffd97a26", (0, -56)),
    shadow(42),
    stroke("M-16-104q16-40 32 0", ROOFS, 5),
    rect(-28, -90, 56, 84, "#ffe6a0", 8, stroke=ROOFS, stroke_width=6),
    path("M-38-88l22-20h32l22 20zM-36-10h72V2h-72z", ROOFS),
    path("M0-70q22 30 0 40-22-10 0-40z", "#f58a2e"),
)
_TELESCOPE = group(
    shadow(70),
    stroke("M0-120-52 0M0-120 52 0M0-120V8", "#b9803f", 9),
    group(
        rect(-100, -11, 60, 22, GOLD, 4),
        rect(-56, -20, 130, 40, "#c4502f", 6),
        rect(-56, 6, 130, 14, SHADE, 6),
        rect(62, -26, 30, 52, GOLD, 6),
        at=(0, -138),
        turn=-28,
    ),
)


def moon(at: Point, scale: float = 1) -> Svg:
    crescent = path("M6-30a30 30 0 1 0 24 40A26 26 0 0 1 6-30z", "#ffeeb0")
    return group(circle(48, "#ffeeb018"), crescent, at=at, scale=scale)


def terrace(horizon: float, wide: bool) -> Svg:
    things = (
        [moon((1120, 54)), group(_LANTERN, at=(-110, 800)), group(_TELESCOPE, at=(1580, 590), scale=1.1)]
        if wide
        else [moon((680, 212), 0.75), group(_LANTERN, at=(-130, 700)), group(_TELESCOPE, at=(850, 600))]
    )
    return world(
        NIGHT,
        stars(),
        band("#7a6aa833", horizon - 110),
        band("#c98aa833", horizon - 56),
        row("town", horizon, (340, 124), TOWN),
        band(DECK, horizon),
        planks(horizon),
        band("#7473a6", horizon - 4, horizon + 10),
        band(SHADE, horizon + 10, horizon + 20),
        *things,
    )
