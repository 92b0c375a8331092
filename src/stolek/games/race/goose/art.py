"""The geese, and the pictures of the special squares, each about 64 across and drawn around its middle."""

from stolek.scene import cast
from stolek.scene.cast import Pose
from stolek.scene.materials import SHADE
from stolek.scene.palette import DARK_WOOD, GOLD, INK, PAPER, WOOD
from stolek.scene.players import Player
from stolek.scene.svg import Svg, circle, ellipse, group, path, rect, stroke, symbol, use

BEAK, DOWN, ROOF, STONE, SLATE, WATER = (
    "#f58a24",
    "#d5dfe8",
    "#d9553c",
    "#c4c2bb",
    "#6d7480",
    "#62b8dc",
)

_GOOSE = (
    "M-34-4"
    "Q-22 0-10-4 4-8 10-2 14-6 10-18 6-36 19-38 30-38 30-28 29-23 23-22 22-16 27-6 34 18 6 22-26 26-34-4z"
)


def rider(player: Player, pose: Pose, flying: bool = False) -> Svg:
    """On the back of a goose, in the place of a pawn."""
    mount = use("flying-goose", (4, 12), 1.1) if flying else use("swimming-goose", (6, 10), 1.1)
    return group(cast.figure(player, pose, 70, (-10, 14)), mount)


DEFINITIONS = group(
    symbol(
        "goose-body",
        path("M27-34 41-28 27-24z", BEAK, stroke=BEAK, stroke_width=2, stroke_linejoin="round"),
        path(_GOOSE, "#fff", stroke="#9fb2c4", stroke_width=1.2),
        path("M-21 3Q0-4 13 6 7 18-7 15q-4-2-3-4-6 0-6-4-4 0-5-4z", DOWN),
        circle(2.3, INK, (22, -31)),
        circle(2.8, "#ffc0b0", (19, -25)),
    ),
    symbol("goose", stroke("M-4 20v11h8M8 20v10h8", BEAK, 3.5), use("goose-body")),
    symbol("swimming-goose", ellipse(42, 8, "#c8ecf8", (0, 20)), use("goose-body")),
    symbol(
        "flying-goose",
        stroke("M-14 18l-16 7M-8 21l-15 9", BEAK, 3.5),
        use("goose-body"),
        path(
            "M12 8Q0-6-24-8-40-10-54-22q0 10 6 15h-5q3 9 12 11l-5 2q7 7 16 6-2 3-3 4Q0 24 12 8z",
            "#fff",
            stroke="#9fb2c4",
            stroke_width=1.2,
        ),
    ),
    symbol(
        "gosling",
        ellipse(14, 3.5, "#c8ecf8", (0, 1)),
        path("M-12-11q6 3 12 1-3-11 6-11t5 10Q14 1 0 1t-12-12z", "#ffdd55"),
        path("M12-17l6 2-6 3z", BEAK),
        circle(1.4, INK, (8, -16)),
    ),
    symbol(
        "bridge",
        path("M-17 26V2h34v24z", WATER),
        path("M-34 24V0Q0-28 34 0V24H17a17 20 0 0 0-34 0z", "#c9a578"),
        stroke("M-19 23a19 22 0 0 1 38 0", "#f1dfbd", 6, stroke_dasharray="6 2", stroke_linecap="butt"),
        stroke("M-32-14Q0-42 32-14M-32-14V-2M-17-24v12M0-28v13M17-24v12M32-14V-2", ROOF, 3.5),
        stroke("M-34 0Q0-28 34 0", DARK_WOOD, 4),
    ),
    symbol(
        "inn",
        rect(9, -34, 8, 16, "#9c3a2a"),
        rect(-25, -8, 46, 36, PAPER, 2),
        stroke("M-24-6V27H20V-6M-24 9H20M21-2h14", DARK_WOOD, 2.5),
        path("M-32-4-18-28H14L28-4z", ROOF),
        path("M-2 28V18a6 6 0 0 1 12 0V28z", DARK_WOOD),
        path("M-19-2h9v8h-9zM6-2h9v8H6zM-18 14h9v8h-9z", "#ffb52e"),
        circle(8, "#40509e", (30, 8)),
        path("M31 2a6 6 0 1 0 4 9 6 6 0 0 1-4-9z", GOLD),
    ),
    symbol(
        "well-wall",
        path("M-26 6q26 9 52 0V27q-26 10-52 0z", STONE, stroke=SLATE, stroke_width=1.5),
        stroke("M-26 17q26 9 52 0M-10 10v10M10 10v10M0 22v9M-18 20v9M18 20v9", SLATE, 1.5),
    ),
    symbol(
        "well",
        ellipse(25, 7, "#2c4460", (0, 6), stroke=STONE, stroke_width=4),
        stroke("M-21 6v-24M21 6v-24M-21-11H28v6", DARK_WOOD, 3.5),
        stroke("M0-11v7", DARK_WOOD, 1.5),
        path("M-6-5H6L4 5H-4z", WOOD),
        path("M-31-16-18-33H18L31-16z", ROOF),
        use("well-wall"),
    ),
    symbol(
        "maze",
        rect(-27, -27, 54, 54, "#f6e7bd", 6),
        group(stroke("M-4 26H-26V-26H26V26H10M-13 26V-13H13V13H0V0", "#1d4f30", 7.5), at=(0, 2.5)),
        stroke("M-4 26H-26V-26H26V26H10M-13 26V-13H13V13H0V0", "#4a9a52", 7.5),
        stroke("M-26-10h0M8-26h0M26 8h0M-6-13h0", "#ffd9df", 4),
    ),
    symbol("bars", stroke("M-24-2V28M-8-2V28M8-2V28M24-2V28M-26 26H26M-26 2H26", "#3c4350", 3.5)),
    symbol(
        "prison",
        path("M-22 29V-12l-4-4v-16h11v7h9v-7H6v7h9v-7h11v16l-4 4V29z", STONE, stroke=SLATE, stroke_width=1.5),
        path("M14-14h8V29h-8z", SHADE),
        path("M-13 20V2a13 13 0 0 1 26 0V20z", "#2c4460"),
        stroke("M-6-9V20M1-11V20M8-8V20M-13 6h26", DOWN, 2.2),
    ),
    symbol(
        "skull",
        stroke("M-24 24 24 4M24 24-24 4", PAPER, 6),
        stroke("M-27 22h0M-24 28h0M27 22h0M24 28h0M-28 6h0M-25 0h0M28 6h0M25 0h0", PAPER, 7.5),
        path(
            "M-12 10Q-22 5-22-8a22 21 0 0 1 44 0Q22 5 12 10v6q-12 8-24 0z",
            PAPER,
            stroke="#8a6fb0",
            stroke_width=1.5,
        ),
        stroke("M-9-7h0M9-7h0", "#54407a", 11),
        stroke("M-10-9h0M8-9h0", PAPER, 4),
        stroke("M-8 8q8 7 16 0M-3 11v3M3 11v3M0 1v1", "#54407a", 2),
        stroke("M-16 2h1M16 2h-1", "#ffc0b0", 5),
        stroke("M15-31h0M21-26h0M18-19h0M11-20h0M9-27h0", "#f58ab0", 7),
        circle(3, GOLD, (15, -25)),
    ),
    # Over a piece that sleeps at the inn.
    symbol(
        "quilt",
        path("M-28 30q-2-22 10-22h36q12 0 10 22z", "#40509e", stroke=PAPER, stroke_width=2),
        stroke("M-16 16h0M0 23h0M16 16h0", GOLD, 5),
        stroke("M24-38h9l-9 10h9M35-54h7l-7 8h7", "#40509e", 2.8),
    ),
)
