"""The country that the road winds through. Its things stand on their origin."""

from functools import cache

from stolek.games.race.goose.art import ROOF, WATER
from stolek.scene.materials import SHADE, blob, pool, shadow
from stolek.scene.palette import DARK_WOOD, GOLD, INK, PAPER
from stolek.scene.svg import Svg, circle, ellipse, group, join, path, rect, stroke, symbol, use
from stolek.scene.world import countryside, world

MEADOW, WOODLAND, WHEAT, SKY = "#93c765", "#5fa05a", "#ecc95f", "#bfe4f0"
ROAD = ("#fff4d8", "#f8e3b2")
HORIZON = 104


@cache
def land(width: float) -> Svg:
    beside = [
        use(name, (width + x if x > 0 else x, y), size)
        for name, x, y, size in (
            ("cottage", 150, 330, 1.9),
            ("apple-tree", 300, 360, 1),
            ("windmill", 520, 420, 1.7),
            ("haystack", 90, 560, 1.7),
            ("sheep", 220, 600, 2),
            ("sheep", 380, 700, 2),
            ("fence", 130, 760, 1),
            ("fence", 230, 760, 1),
            ("fir", -110, 300, 1.1),
            ("tree", -260, 400, 1.2),
            ("fir", -420, 520, 1.2),
            ("toadstool", -130, 470, 1.2),
            ("sheep", -170, 660, 2),
            ("bush", -320, 800, 1.1),
            ("poppy", -80, 850, 1.2),
        )
    ]
    return world(MEADOW, countryside(HORIZON, MEADOW, SKY), *beside)


def lake() -> Svg:
    """The pond from close by, about 260 wide."""
    outline = blob((-140, -20), (-80, -84), (70, -88), (142, -24), (128, 80), (0, 104), (-130, 78))
    reeds = [use("reeds", at, 0.8) for at in ((-104, -34), (-84, -54), (96, -44), (112, -22))]
    lilies = [use("lily", at, 0.8) for at in ((-92, 62), (98, 58), (52, -50))]
    return group(group(pool(outline), scale=0.92), *reeds, *lilies)


def _house(wall: str, roof: str) -> Svg:
    return group(
        shadow(26),
        rect(8, -50, 7, 16, "#9c3a2a"),
        rect(-20, -26, 40, 27, wall, 2),
        path("M-26-23-14-45H14L26-23z", roof),
        path("M14-45 26-23H12z", SHADE),
        path("M3 1v-12a5 5 0 0 1 10 0V1z", DARK_WOOD),
        rect(-14, -17, 10, 9, WATER, 1),
    )


DEFINITIONS = group(
    symbol("cottage", _house(PAPER, ROOF)),
    symbol("thatched", _house("#ffd9c0", "#c99a45")),
    symbol(
        "church",
        rect(-28, -24, 40, 25, PAPER),
        path("M-32-22-24-38H8v16z", ROOF),
        rect(4, -48, 20, 49, "#fff1d0"),
        path("M1-47 14-76 27-47z", "#3f8f83"),
        circle(5, GOLD, (14, -37)),
        path("M9 1v-11a5 5 0 0 1 10 0V1zM-20-6v-8a3 3 0 0 1 6 0v8zM-8-6v-8a3 3 0 0 1 6 0v8z", DARK_WOOD),
    ),
    symbol(
        "windmill",
        shadow(28),
        path("M-22 1-13-58H13L22 1z", PAPER),
        path("M6-58h7L22 1H10z", SHADE),
        path("M-17-56q17-32 34 0z", ROOF),
        path("M-6 1v-12a6 6 0 0 1 12 0V1z", DARK_WOOD),
        join(
            group(
                rect(0, -46, 12, 34, "#f6e7bd", 1, stroke=DARK_WOOD),
                stroke("M0 0v-46", DARK_WOOD, 2.5),
                at=(0, -60),
                turn=turn,
            )
            for turn in range(35, 360, 90)
        ),
    ),
    symbol(
        "sheep",
        shadow(17),
        stroke("M-8-8V0M7-8V0", INK, 3),
        stroke("M-11-15h0M-4-21h0M5-21h0M9-14h0M-2-12h0", PAPER, 16),
        ellipse(6, 7.5, "#6b5648", (16, -19)),
        stroke("M11-23l-4 3M21-23l4 2", "#6b5648", 3),
        stroke("M14-20h0M19-20h0", PAPER, 2),
    ),
    symbol(
        "haystack",
        shadow(22),
        path("M-20 1q-2-36 20-38Q22-35 20 1z", "#d99a3a"),
        stroke("M-10-6l2-10M2-20l1-9M9-5 8-14M0-37v-6", "#fbe28a", 2),
    ),
    symbol(
        "wheat",
        stroke("M-9 0l-3-16M0 0v-20M9 0l3-16", "#a87a22", 1.8),
        stroke("M-12-16l-1-8M0-20v-9M12-16l1-8", "#c98f2a", 5.5),
    ),
    symbol("lily-pad", path("M0 0 15-4A17 8 0 1 0 16 3z", "#4a9a52")),
    symbol(
        "lily",
        use("lily-pad"),
        path("M0 1Q-12 0-12-10l7 3 5-9 5 9 7-3Q12 0 0 1z", "#ffc4d6"),
        circle(2.5, GOLD, (0, -4)),
    ),
    # The small life on plain squares.
    symbol(
        "ladybird",
        circle(3.5, INK, (6, -5)),
        path("M-8-1a7 8 0 0 1 14 0z", ROOF),
        stroke("M-4-4h0M1-6h0M2-3h0", INK, 2),
    ),
    symbol(
        "snail",
        stroke("M-9 0H7l2-8", "#c9a578", 3.5),
        circle(6, "#e39a55", (-2, -6)),
        stroke("M-2-6q3 0 2-3-5-2-5 3", PAPER, 1.2),
    ),
    symbol("clover", stroke("M0 1v-6", WOODLAND, 1.5), stroke("M-4-6h0M4-6h0M0-11h0", MEADOW, 7.5)),
    symbol("acorn", ellipse(4.5, 6, "#d6a25a", (0, -5)), path("M-6-7a6 5 0 0 1 12 0z", "#8a5a36")),
    symbol(
        "feather",
        path("M-9 0Q-6-13 9-12 7 0-9 0z", "#fff", stroke="#c9b48a"),
        stroke("M-11 2 4-8", "#c9b48a", 1),
    ),
    symbol("pebbles", ellipse(6, 4, "#d8c8a4", (-4, -3)), ellipse(4, 3, "#c9b48a", (6, -1))),
    symbol(
        "buttercup",
        stroke("M0 1v-7", WOODLAND, 1.5),
        stroke("M0-13h0M4-10h0M2-6h0M-2-6h0M-4-10h0", "#f6a6b8", 5),
        circle(2, GOLD, (0, -9)),
    ),
)
