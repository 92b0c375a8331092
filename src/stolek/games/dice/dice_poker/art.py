"""A saloon: windows on the desert, a card table, a poster, hats, a sheriff's star and a horse."""

from math import cos, pi, sin

from stolek.games.dice._shared.heaps import token
from stolek.games.dice._shared.props import table_top
from stolek.scene.materials import SHADE, WEAVE, cut, darker, lighter, rounded, shadow
from stolek.scene.palette import GOLD, INK, PAPER
from stolek.scene.svg import Point, Svg, circle, ellipse, group, path, rect, stroke, symbol, through
from stolek.scene.world import band, planks, row

WALL, TIMBER, BAIZE, CLAY = "#d99a5b", "#8a5230", "#2f8a80", "#c9553a"
POSTER, POSTER_INK, CACTUS, SKY = "#f6e3b4", "#5b3218", "#7dbb5e", "#a9dbe6"
TOKEN = token("#ffd257", "#cf8f1c")


def cactus(at: Point, scale: float) -> Svg:
    arms = stroke("M0 0v-86M0-30q-28 2-26-34M0-42q26 0 24-30", CACTUS, 18)
    return group(arms, stroke("M-3-8v-76", lighter(CACTUS), 3), at=at, scale=scale)


def potted_cactus(at: Point) -> Svg:
    pot = group(path("M-32-44h64L24 0h-48z", CLAY), rect(-37, -52, 74, 16, lighter(CLAY, 0.2), 5))
    return group(shadow(40), cactus((0, -44), 1.1), circle(10, "#f08fa6", (5, -146)), pot, at=at)


def lemonade(at: Point) -> Svg:
    return group(
        shadow(42),
        stroke("M28-66q30 0 28 24t-28 20", "#d7eef5", 9),
        stroke("M-4-60-14-116l-20-6", CLAY, 7),
        rect(-32, -88, 64, 90, "#d7eef5", 10),
        rect(-26, -72, 52, 66, "#ffe27a", 7),
        circle(17, "#fff0b0", (24, -86), stroke=GOLD, stroke_width=5),
        at=at,
    )


def saloon(edge: int) -> Svg:
    """Layers for a world: bunting, a plank wall with windows and lamps down to `edge`, and the floor."""
    top = 56 - edge
    window = group(
        rect(24, top, 260, -30 - top, SKY),
        circle(26, "#fff0b0", (232, top + 48)),
        path("M24-60v-50l18-34h54l16 50 60 6 12-32h44l18 36 38 4v20z", "#df8560"),
        path("M24-30v-44q70-16 130-2t130-8v54z", "#f5d08a"),
        cactus((150, -48), 0.62),
        rect(24, top, 260, -30 - top, "none", 4, stroke=TIMBER, stroke_width=12),
        path(f"M14 {top - 10}h84q-8 70-62 100l10 70H14zM294 {top - 10}h-84q8 70 62 100l-10 70h32z", CLAY),
        stroke(f"M8 {top - 10}H300", darker(TIMBER), 9),
    )
    lamp = group(
        circle(44, "#ffe9a855"),
        stroke("M0-30v-50", darker(TIMBER), 4),
        ellipse(18, 26, "#fff0b0"),
        ellipse(6, 11, "#f59a2c", (0, 6)),
        path("M-20-20 0-38 20-20zM-18 22h36v10h-36z", darker(TIMBER)),
        at=(354, top + 54),
    )
    flags = (
        cut(f"M{6 + 50 * n} -50h44l-22 42z", colour, 3) for n, colour in enumerate((CLAY, PAPER, BAIZE, GOLD))
    )
    balusters = path("M22-110h16q-8 20 4 50t-4 60H22q-16-30-4-60t4-50", TIMBER)
    return group(
        planks(bottom=edge + 50, standing=True),
        row("windows", edge, (400, edge), window, lamp),
        band("#b5763f", edge + 50),
        planks(edge + 50),
        band(TIMBER, edge + 10, edge + 52),
        band(SHADE, edge + 52, edge + 66),
        row("balcony", -40, (60, 110), balusters),
        band(darker(TIMBER, 0.15), -166, -146),
        row("bunting", 34, (200, 52), *flags),
        band(darker(TIMBER, 0.15), -44, -12),
    )


def card_table(width: float, edge: float) -> Svg:
    """Baize in a studded leather rail, which it defines as the rim."""
    outline, far = table_top(width, edge)

    def rail(line: str) -> Svg:
        leather = stroke(line, "#6b3b22", 30, stroke_linecap="butt")
        return group(leather, stroke(line, GOLD, 7, stroke_dasharray="0 40"))

    return group(
        group(stroke(outline, SHADE, 44), at=(10, 22)),
        path(outline, BAIZE),
        path(outline, WEAVE),
        group(stroke(far, SHADE, 30), at=(5, 9)),
        rail(outline),
        symbol("rim", rail(far)),
    )


def lasso(at: Point, across: float, down: float) -> Svg:
    """The dice are thrown into its loop."""
    loop = rounded(-across, -down, 2 * across, 2 * down, down)
    rope = f"{loop}M{across - 40} {down - 20}q30 10 20 36t24 22"
    return group(
        path(loop, "#00000018"),
        group(stroke(rope, SHADE, 13), at=(3, 5)),
        stroke(rope, "#ecc985", 12),
        stroke(rope, "#c2934e", 12, stroke_dasharray="3 11", stroke_linecap="butt"),
        at=at,
    )


def pan(at: Point) -> Svg:
    """A gold digger's, for the pot."""
    return group(
        ellipse(86, 40, SHADE, (4, 8)), ellipse(86, 40, "#b9c3c6"), ellipse(72, 29, "#7f8f96", (0, 2)), at=at
    )


def poster(x: float, y: float, width: float, height: float) -> Svg:
    torn = (
        f"M{x} {y}h{width}v{height * 0.4:g}l-9 8 9 7V{y + height - 18}"
        f"l-20 18H{x}V{y + height * 0.7:g}l8-9-8-6z"
    )
    nails = (circle(4, TIMBER, (at, y + 10)) for at in (x + 10, x + width - 10))
    return group(cut(torn, POSTER, 6), *nails)


def hat(ribbon: str) -> Svg:
    felt = "#f3dcae"
    return group(
        cut("M-27 0Q-28-40-14-40-6-40 0-34 6-40 14-40 28-40 27 0z", felt, 2),
        path("M-27-14Q0-6 27-14V0H-27z", ribbon),
        cut("M-58-20Q-44-2 0-3 44-2 58-20 62 14 0 14-62 14-58-20", darker(felt, 0.12), 3),
    )


def sheriffs_star() -> Svg:
    corners = [
        ((25 if n % 2 else 46) * sin(n * pi / 6), -(25 if n % 2 else 46) * cos(n * pi / 6)) for n in range(12)
    ]
    tips = "".join(f"M{x:.0f} {y:.0f}h.1" for x, y in corners[::2])
    return group(
        cut(through(corners) + "z", GOLD, 5),
        stroke(tips, GOLD, 15),
        circle(15, "#ffe493", stroke="#cf8f1c", stroke_width=3),
    )


def horseshoe() -> Svg:
    iron = "M-22-30Q-46 28 0 30 46 28 22-30"
    return group(
        group(stroke(iron, SHADE, 18), at=(3, 5)),
        stroke(iron, "#c9d2d4", 18),
        stroke(iron, "#6d7b82", 5, stroke_dasharray="0 19"),
    )


def horse(rider: Svg) -> Svg:
    """At a gallop to the right. The rider is drawn around the saddle."""
    coat, mane = "#c9793f", "#fbe9c4"
    return group(
        shadow(130, (0, 16)),
        stroke("M-50-80-84-50-84-16M56-84 100-84 112-52", darker(coat), 22),
        cut("M-84-128Q-140-170-176-104-150-116-160-80-112-84-88-108z", mane),
        cut("M36-140Q30-230 96-246L104-200z", mane),
        stroke("M-62-84-104-60-140-48M50-80 84-48 126-30", coat, 24),
        stroke("M-140-48h.1M126-30h.1M-84-14h.1M112-50h.1", POSTER_INK, 25),
        path(
            "M-96-104q0-44 50-44h84Q52-200 84-226l4-32 22 26q34 6 62 58"
            " 2 30-30 26l-34-14Q104-60 40-58h-86q-50 0-50-46",
            coat,
        ),
        ellipse(24, 21, mane, (152, -168)),
        stroke("M120-202h.1", INK, 11),
        stroke("M160-174h.1M138-160q8 6 16 4", POSTER_INK, 4),
        path("M-88-116q20-16 28 6t-24 22zM52-110q22-12 26 8t-22 16z", mane),
        path("M-46-150h76v46q-38 16-76 0z", CLAY, stroke=GOLD, stroke_width=5),
        group(rider, at=(-8, -128)),
    )
