"""The playroom's table with its cloth, what lies about on it, and the lid."""

from collections.abc import Iterable
from functools import lru_cache

from stolek.games.cards.geomemorix import art
from stolek.games.cards.geomemorix.deck import SYMBOLS
from stolek.scene.materials import GRAIN, SHADE, WEAVE, WOOD_GRAIN, cut, pattern, rounded, shadow, slab
from stolek.scene.painter import COVER
from stolek.scene.palette import DARK_WOOD, PAPER, WOOD
from stolek.scene.svg import (
    REMEMBERED,
    Point,
    Svg,
    box,
    circle,
    ellipse,
    group,
    join,
    path,
    rect,
    stroke,
    use,
)
from stolek.scene.world import band, row, tiled, world

TABLE, WALL, LINEN, CHECK = "#d9a566", "#bfe0d8", "#fbf0da", "#e9784a38"


def table(edge: float) -> Svg:
    """A papered wall with bunting, and the table from `edge` down."""
    sprigs = stroke("M20 20h0M60 60h0", "#fff7", 9)
    flags = (
        path(f"M{x} {y}l46 {slope} {-23 - slope} 44z", colour)
        for x, y, slope, colour in (
            (14, -64, 10, "#f2a488"),
            (74, -52, 3, PAPER),
            (134, -49, -3, "#f7d679"),
            (194, -54, -10, "#84bfc0"),
        )
    )
    return world(
        TABLE,
        band(WALL, bottom=edge),
        tiled("wallpaper", (80, 80), sprigs, bottom=edge),
        row("bunting", edge - 70, (254, 76), stroke("M0-68Q127-30 254-68", PAPER, 3), *flags),
        band("#f0c88e", edge, edge + 7),
        band(WOOD_GRAIN, edge),
    )


def table_edge(edge: float, stretches: Iterable[Point]) -> Svg:
    """The table again, to hide the legs of those who sit at it."""
    layers = ((TABLE, 52), ("#f0c88e", 7), (WOOD_GRAIN, 52), (GRAIN, 52))
    return join(
        rect(left, edge, right - left, deep, fill) for left, right in stretches for fill, deep in layers
    )


def cloth(x: float, y: float, width: float, height: float) -> Svg:
    """It is the same under every card, and so helps nobody to remember."""
    outline = rounded(x, y, width, height, 18)
    return group(
        pattern("gingham", (56, 56), rect(0, 0, 28, 56, CHECK), rect(0, 0, 56, 28, CHECK)),
        stroke(outline, PAPER, 22, stroke_dasharray="0 19"),
        cut(outline, LINEN, 4, "url(#gingham)"),
        path(outline, WEAVE, stroke=art.CORAL, stroke_width=7),
    )


def easel() -> Svg:
    """For a task card, around whose middle it is drawn."""
    return group(
        shadow(70, (0, 112)),
        stroke("M-40 80-50 112M40 80 50 112M0-90v-13", DARK_WOOD, 9),
        slab(rounded(-68, -92, 136, 184, 14), WOOD, 3),
        box(118, 166, "#3f6660", 8),
        stroke("M-22-26C-22-58 24-58 24-28C24-10 0-10 0 14", "#fff7", 8),
        circle(6, "#fff7", (0, 38)),
        slab(rounded(-76, 94, 152, 8, 4), WOOD, 4),
    )


def card_tray() -> Svg:
    return group(
        slab(rounded(-80, -102, 160, 206, 22), WOOD, 5),
        box(142, 188, "#8a5a30", 15, (0, 1)),
        box(138, 181, "#b5804a", 14, (2, 4)),
        group(art.emblem("#9c6936"), at=(2, 4)),
    )


@lru_cache(REMEMBERED)
def winnings(count: int, colour: str) -> Svg:
    """A player's mat, with a pile that is as high as it has cards."""
    mat = group(
        ellipse(54, 21, SHADE, (2, 4)),
        ellipse(54, 21, colour),
        ellipse(48, 16, "none", stroke="#fff8", stroke_width=2),
    )
    if not count:
        return mat
    step = min(3.4, 40 / count)
    edges = "".join(f"M{-33 + number * 7 % 5} {9 - number * step:.1f}h62" for number in range(count))
    top = group(
        path("M-26-16H26L33 7H-33z", art.CORAL, stroke=PAPER, stroke_width=3.5, stroke_linejoin="round"),
        path("M-16 1-9-10-2 1zM5-9H15L16 1H5z", PAPER),
        at=(0, -(count - 1) * step),
    )
    return group(mat, stroke(edges, "#a8875a", 5.5), stroke(edges, PAPER, step * 0.65), top)


def _cocoa() -> Svg:
    return group(
        ellipse(70, 26, SHADE, (6, 8)),
        ellipse(68, 25, PAPER),
        stroke("M38-52q34-4 28 20T34-16", art.TEAL, 10),
        path("M-44-66Q-46 8 0 8T44-66z", art.TEAL),
        ellipse(44, 14, "#7a4526", (0, -66), stroke="#9fdcd2", stroke_width=6),
        stroke("M-24-30h0M0-22h0M24-30h0", PAPER, 10),
    )


def _crayon(colour: str) -> Svg:
    return group(
        stroke("M-56 6H60", SHADE, 16),
        path("M-62-8H46L68 0 46 8H-62z", colour),
        rect(-44, -8, 70, 16, "#fff8"),
    )


def near_things(width: float, height: float) -> Svg:
    """They lie well clear of the round cards."""
    return group(
        group(_cocoa(), at=(-100, 330)),
        art.figure("yellow-star", (-86, 560), 1, 14),
        art.figure("blue-square", (-130, 650), 1, -12),
        group(_crayon("#2c9c48"), at=(-100, 790), turn=-58),
        *(
            art.figure(name, (width + 70 + number * 74, 440 + number * 53 % 130), 0.8, number * 47 % 50 - 20)
            for number, name in enumerate(sorted(SYMBOLS)[::3])
        ),
        group(_crayon("#2779e0"), at=(width - 150, height + 62), turn=-8),
        group(_crayon("#e0392b"), at=(width - 250, height + 84), turn=10),
        art.figure("red-square", (110, height + 74), 0.9, 16),
        art.figure("blue-triangle", (200, height + 86), 0.9, -10),
    )


def lid(*behind: Svg) -> Svg:
    return group(
        art.blocks("red-triangle", "yellow-star", "blue-square", "green-circle"),
        art.DISCS,
        rect(0, 0, *COVER, WALL),
        circle(74, "#fff6", (92, 84)),
        *behind,
        rect(0, 116, 320, 104, TABLE),
        path("M-8 220 24 128H296L328 220", LINEN, stroke=art.CORAL, stroke_width=5),
        stroke(
            "M16 152H304M0 196H320M60 130 44 220M126 130 121 220M194 130 199 220M260 130 276 220",
            CHECK,
            20,
            stroke_linecap="butt",
        ),
        art.figure("blue-square", (258, 100), 0.72),
        art.figure("red-triangle", (258, 58), 0.72),
        art.figure("green-circle", (208, 104), 0.54),
        use("disc", (52, 172), 0.5),
        use("disc", (270, 174), 0.5),
        group(art.round_card("red-triangle+yellow-star"), at=(162, 152), scale=0.74, turn=-6),
    )
