"""A windmill, and the miller's bench in front of it."""

from stolek.games.boards._shared.places import Place
from stolek.games.boards._shared.wood import Woods
from stolek.scene.materials import SHADE, shadow
from stolek.scene.palette import PAPER
from stolek.scene.svg import Point, Svg, circle, ellipse, group, path, rect, stroke, symbol, use
from stolek.scene.world import band, planks, row

BURNT, TILES, STRAW, SKY = "#6a3d1a", "#c4502f", "#ecc25a", "#cfe8ee"
OAK = Woods("#dfb374", BURNT, "#8f4a2a")

#: Both about 100 across, around the hub.
TOWER = group(
    ellipse(32, 6, "#7fae5a", (0, 49)),
    path("M-21 49-13 2h26l8 47q-21 5-42 0z", PAPER),
    path("M6 2h7l8 47-11 2z", "#e2d2b4"),
    path("M-17 5Q-14-14 0-19 14-14 17 5q-17 4-34 0z", TILES),
    path("M0-19Q14-14 17 5L7 7Q8-8 0-19z", SHADE),
    path("M-6 51v-10a6 6 0 0 1 12 0v10z", BURNT),
    circle(3.4, "#5b8fb0", (0, 24)),
)
SAILS = group(
    *(
        group(
            rect(0, -46, 14, 33, "#fff8e6", 1.5, stroke="#a9763f", stroke_width=1.3),
            stroke("M0-38h14M0-30h14M0-22h14M7-46v33", "#c9a36c", 0.9),
            stroke("M0 0v-48", BURNT, 2.6),
            turn=turn,
        )
        for turn in (45, 135, 225, 315)
    ),
    circle(4.5, BURNT),
    circle(2, STRAW),
)
#: Of wheat, standing on the origin.
EAR = symbol(
    "ear",
    stroke("M0 0v-70", "#c99a36", 3),
    *(
        path(f"M0 {y}q-15-3-13-19Q0 {y - 15} 0 {y}q15-3 13-19Q0 {y - 15} 0 {y}z", STRAW, stroke="#c99a36")
        for y in (-44, -57, -70)
    ),
    ellipse(5, 11, STRAW, (0, -91), stroke="#c99a36"),
)


def hollow(at: Point, size: float) -> Svg:
    """A point of the board, scooped out of the wood."""
    return group(
        circle(21, "#fbe6bb", (1, 2)),
        circle(20, BURNT),
        circle(15.5, "#a86f38", (1.5, 2.5)),
        at=at,
        scale=size,
    )


_SACK = group(
    shadow(84),
    path("M-66 0Q-92-90-26-160l-22-44q26 10 48-4 22 14 48 4l-22 44Q92-90 66 0 0 14-66 0z", "#efe0bf"),
    path("M26-160Q92-90 66 0L34 5Q66-80 14-160z", SHADE),
    stroke("M-28-160h56m-10 0q24 10 20 34", TILES, 8),
    use("ear", (-6, -26), 0.9, -16),
    use("ear", (-6, -26), 0.9, 16),
)
_LOAF = group(
    shadow(84, (0, -6)),
    path("M-76-16Q-80-84 0-84t76 68Q0 8-76-16z", "#b96f30"),
    path("M-70-32Q-64-82 0-82t66 44Q0-16-70-32z", "#d99a4e"),
    stroke("M-44-44q4-18 18-26M-12-38q4-20 18-32M22-40q2-14 14-24", "#fbe6bb", 7),
)
_SHEAF = group(
    shadow(76, (0, -16)),
    *(use("ear", (-78, -34 - lean), 1.6, 90 + lean) for lean in (-14, 0, 14)),
    stroke("M-40-46v24", TILES, 9),
)

BENCH = Place(
    "#7f9a86",
    group(EAR, planks()),
    group(
        band(SKY, bottom=0),
        band(STRAW, -64, 0),
        row("wheat", 0, (64, 90), use("ear", (16, 0), 0.8), use("ear", (48, 8), 0.7)),
    ),
    _SACK,
    (_LOAF, _SHEAF),
)
