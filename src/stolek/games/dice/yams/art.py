"""A kitchen: a tiled wall with a shelf, a chequered cloth, a bread board, a pencil and pancakes."""

from stolek.scene.materials import SHADE, cut, darker, lighter, rounded, shadow, slab
from stolek.scene.palette import GOLD, PAPER, PENCIL, WOOD
from stolek.scene.svg import Point, Svg, circle, ellipse, group, path, rect, stroke, symbol, use
from stolek.scene.world import band, row, tiled

WALL, CLOTH, JAM, LEAF, BATTER, CHINA = "#fbe8b8", "#6fa8cf", "#d24a3a", "#5fa36a", "#f2c069", "#3f74b5"


def jar(x: float, filling: str, high: float) -> Svg:
    return group(
        rect(-20, -high, 40, high, filling, 10),
        rect(-13, -high * 0.6, 26, high * 0.36, PAPER, 4),
        path(f"M-18 {-high - 6}h36l6 15h-48z", PAPER),
        at=(x, 0),
    )


def kitchen(edge: float) -> Svg:
    """Layers for a world: the wall down to the table's far `edge`, and the cloth from there."""
    teapot = group(
        stroke("M-30-44q-28 0-16 22t20 8M30-22q18 0 22-26", CHINA, 8),
        ellipse(36, 29, CHINA, (0, -29)),
        circle(7, JAM, (0, -62)),
        stroke("M-18-30h.1M0-22h.1M18-30h.1M0-42h.1", PAPER, 8),
        at=(190, 0),
    )
    herb = group(
        stroke("M0-30v-34M0-30-18-56M0-30 18-56", LEAF, 15),
        path("M-22-34h44L16 0h-32z", "#d9814f"),
        at=(290, 0),
    )
    shelf = group(
        jar(50, JAM, 50),
        jar(98, GOLD, 62),
        teapot,
        herb,
        rect(16, 4, 318, 12, SHADE, 5),
        rect(12, 0, 318, 11, WOOD, 5),
    )
    window = group(
        rect(390, -170, 220, 176, "#bfe4f0", 6),
        path("M390 6v-44q60-34 110-8t110-14V6z", "#8fc487"),
        circle(20, GOLD, (545, -106)),
        stroke("M390-170h220V6H390zM500-170V6M390-76h220", "#fff", 9),
        cut("M376-182h84q-6 76-58 108l8 76h-34zM624-182h-84q6 76 58 108l-8 76h34z", "#ee8f7a"),
    )
    tile = group(rect(1, 1, 42, 42, PAPER, 4), path("M22 13l9 9-9 9-9-9z", "#bcd8e8"))
    gingham = (rect(0, 0, 44, 88, "#fff5"), rect(0, 0, 88, 44, "#fff5"))
    return group(
        tiled("stripes", (64, 64), rect(0, 0, 32, 64, "#fff5"), bottom=edge),
        band("#dfd3b8", edge - 44, edge),
        tiled("tiles", (44, 44), tile, top=edge - 44, bottom=edge),
        row("shelves", edge - 72, (660, 190), shelf, window),
        band(f"{WALL}66", bottom=edge),
        band(CLOTH, edge),
        tiled("gingham", (88, 88), *gingham, top=edge),
        band(SHADE, edge - 5, edge + 3),
    )


def bread_board(x: float, y: float, width: float, height: float) -> Svg:
    groove = stroke(rounded(x + 12, y + 12, width - 24, height - 24, 26), "#b9803f", 4)
    return group(slab(rounded(x, y, width, height, 36), "#d9a560", 7), groove)


def pencil() -> Svg:
    """It points left, with its tip at the origin, and is 230 long."""
    return group(
        cut("M0 0 38-13H220q10 0 10 13t-10 13H38z", "#f3d9ae"),
        path("M0 0 14-5V5z", PENCIL),
        path("M38-13H196v26H38l5-6-5-7 5-6z", GOLD),
        path("M42 5H196v8H38z", darker(GOLD, 0.16)),
        path("M206-13h14q10 0 10 13t-10 13h-14z", "#ee8f8a"),
        rect(194, -13, 15, 26, "#b9c3c6"),
    )


def cocoa(at: Point) -> Svg:
    return group(
        shadow(50, (0, 44)),
        stroke("M38-18q32-2 28 22t-30 18", JAM, 11),
        path("M-42-34v60q0 22 42 22t42-22v-60z", JAM),
        stroke("M-24 0h.1M4 6h.1M28-2h.1M-12 28h.1M18 28h.1", PAPER, 11),
        ellipse(40, 14, "#8a5230", (0, -34), stroke=PAPER, stroke_width=6),
        at=at,
    )


def biscuits(at: Point) -> Svg:
    tarts = (
        group(circle(27, darker(BATTER, 0.2), (1, 4)), circle(27, BATTER), circle(11, JAM), at=to)
        for to in ((-26, -12), (28, -14), (2, 24))
    )
    return group(circle(72, SHADE, (4, 7)), circle(70, "#fff", stroke=CHINA, stroke_width=5), *tarts, at=at)


PANCAKE = symbol(
    "pancake",
    ellipse(74, 24, darker(BATTER, 0.22), (0, 7)),
    ellipse(74, 23, lighter(BATTER, 0.2)),
    ellipse(56, 16, "#e3a04a"),
)
BERRY = group(path("M-15-8Q0-16 15-8 16 10 0 19-16 10-15-8", JAM), stroke("M-9-13 0-9 9-13M0-9v-9", LEAF, 5))


def plate() -> Svg:
    return group(
        ellipse(108, 36, SHADE, (5, 14)), ellipse(105, 34, "#fff", (0, 6), stroke=CHINA, stroke_width=5)
    )


def topping() -> Svg:
    syrup = path("M-46 0q0-14 46-14T46 0q0 8-10 10v20q-6 8-12 0V14H-8v30q-7 8-14 0V12q-24-2-24-12", JAM)
    return group(syrup, stroke("M-16-8h32M-8-20h16", "#fff", 20), group(BERRY, at=(0, -42)))


def pancakes(count: int) -> Svg:
    stack = (use("pancake", (4 * (-1) ** n, -14 * n)) for n in range(count))
    return group(plate(), *stack, group(topping(), at=(0, 14 - 14 * count)))


def doily() -> Svg:
    lace = circle(
        290, "none", stroke=PAPER, stroke_width=56, stroke_dasharray="0 50.6", stroke_linecap="round"
    )
    holes = circle(
        292, "none", stroke=JAM, stroke_width=12, stroke_dasharray="0 50.95", stroke_linecap="round"
    )
    return group(
        circle(322, SHADE, (6, 10)), lace, circle(280, "#bfe4f0", stroke=PAPER, stroke_width=24), holes
    )


def frying_pan() -> Svg:
    return group(
        stroke("M90 0h50", PENCIL, 16),
        stroke("M140 0h80", JAM, 26),
        path("M-100-6q4 48 100 48T100-6z", darker(PENCIL, 0.4)),
        ellipse(100, 30, PENCIL, (0, -6), stroke="#7d8796", stroke_width=6),
    )
