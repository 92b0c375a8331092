"""A garden party: the table, the chairs of the sun's team and the moon's, and the cup."""

from math import cos, sin, tau

from stolek.scene.materials import SHADE, cut, pattern
from stolek.scene.palette import GOLD, PAPER
from stolek.scene.svg import Point, Svg, circle, ellipse, group, path, rect, stroke, symbol, through, use
from stolek.scene.things import star
from stolek.scene.world import band, clouds, grass, hills, row, world

CLOTH, LAWN, SKY, NIGHT, CORAL = "#2f8577", "#93c46a", "#cdeaf0", "#34427e", "#e8654f"
#: The symbol of each team's chair backs, which are about 130 across, and the paint of its place cards.
TEAMS = (("sun-chair", "#ffe9a6"), ("moon-chair", "#d5dcff"))

_RAYS = through(
    ((56 + n % 2 * 13) * sin(n * tau / 32), (56 + n % 2 * 13) * cos(n * tau / 32)) for n in range(32)
)
_CUP = "M-42-128H42Q44-66 9-56V-34H26V-20H-26V-34H-9V-56Q-44-66-42-128z"
SUN = symbol(
    "sun-chair",
    cut(f"{_RAYS}z", GOLD, 3),
    circle(54, "#fff3c4"),
    stroke("M-11-4v3M11-4v3M-11 13Q0 23 11 13", "#e08a12", 5),
)
DEFINITIONS = group(
    SUN,
    symbol(
        "moon-chair",
        circle(65, SHADE, (2, 3)),
        circle(65, NIGHT),
        circle(57, "#5566ad"),
        path("M6-27A26 26 0 1 0 25 16 23 23 0 0 1 6-27z", "#fff3c4"),
        cut("M-44-72A24 24 0 1 0-24-38 20 20 0 0 1-44-72z", "#fff3c4", 2),
        *(star(size, at) for size, at in ((6, (24, -52)), (5, (50, -29)), (6, (56, 4)), (4, (49, 31)))),
    ),
    symbol(
        "cup",
        stroke("M-40-114C-80-120-68-72-28-72M40-114C80-120 68-72 28-72", "#e8a317", 9),
        cut(_CUP, GOLD),
        stroke("M-30-116Q-29-88-18-74", "#fff9", 6),
        use("suit-h", (2, -96), 0.6),
        rect(-38, -22, 76, 22, "#8a5527", 5),
    ),
    symbol(
        "tea",
        circle(46, SHADE, (3, 5)),
        circle(46, PAPER),
        circle(39, "none", stroke=CORAL, stroke_width=3),
        stroke("M24 14l20 12", "#e3d3b4", 11),
        circle(30, "#e3d3b4"),
        circle(23, "#b5672e"),
        path("M-12 4a12 12 0 0 1 22-12z", GOLD),
    ),
    symbol(
        "tarts",
        circle(66, SHADE, (3, 5)),
        circle(66, PAPER),
        circle(57, "none", stroke="#9cc8ea", stroke_width=4),
        *(
            group(circle(23, "#e2a85a"), circle(15, jam), circle(4, "#fff8", (-5, -5)), at=at)
            for jam, at in ((CORAL, (-24, -14)), (NIGHT, (24, -14)), (GOLD, (0, 27)))
        ),
    ),
)


def garden(horizon: float) -> Svg:
    flags = [
        cut(f"M{x} {y}l40 {lean}-{20 + lean // 2} 42z", paint, 3)
        for x, y, lean, paint in (
            (10, -82, 12, CORAL),
            (70, -66, 4, PAPER),
            (130, -62, -4, GOLD),
            (190, -70, -12, CLOTH),
        )
    ]
    trees = use("apple-tree", (110, 0), 1.1), use("fir", (290, 0), 0.9), use("tree", (450, 0), 1)
    hedge = (
        use("bush", (70, 0), 1.1),
        use("poppy", (150, 6)),
        use("bush", (220, 0), 0.8),
        use("daisy", (290, 6)),
    )
    return world(
        LAWN,
        band(SKY, bottom=horizon),
        clouds(horizon - 120),
        hills("#b2d8b4", horizon - 90, 380, 26),
        row("orchard", horizon - 20, (570, 230), *trees),
        hills(LAWN, horizon - 24, 520, 6),
        grass(horizon),
        row("hedge", horizon + 10, (320, 100), *hedge),
        row("bunting", 92, (240, 92), stroke("M0-86Q120-38 240-86", "#8a5527", 3), *flags),
    )


def table(top: Point, across: float, down: float) -> Svg:
    """An oval under a checked cloth with a lace edge."""
    at = top[0], top[1] + down
    return group(
        pattern("gingham", (90, 90), rect(0, 0, 45, 90, "#ffffff14"), rect(0, 0, 90, 45, "#ffffff14")),
        ellipse(across + 16, down + 16, SHADE, (at[0] + 8, at[1] + 16)),
        ellipse(
            across,
            down,
            "none",
            at,
            stroke=PAPER,
            stroke_width=26,
            stroke_dasharray="0 24",
            stroke_linecap="round",
        ),
        ellipse(across, down, CLOTH, at, stroke=PAPER, stroke_width=10),
        ellipse(across - 5, down - 5, "url(#gingham)", at),
    )
