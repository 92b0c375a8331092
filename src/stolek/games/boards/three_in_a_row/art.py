"""A toy on the nursery's rug: a painted tray, and stones painted as chicks and tortoises."""

from stolek.games.boards._shared.places import Place
from stolek.games.boards._shared.wood import ALONG, Woods
from stolek.scene.materials import SHADE, darker, lighter, shadow
from stolek.scene.palette import GOLD, INK, PAPER
from stolek.scene.svg import (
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
    symbol,
    tag,
    use,
)
from stolek.scene.world import band, row, tiled

RUG, RED, BLUE, BEECH, LEAF = "#86c5d8", "#d9573f", "#3f7fc4", "#eccb94", "#3f9e54"
PAINTED = Woods(BEECH, "#fff6df", "#c94b36")


def _eyes(across: float, y: float, size: float, glad: bool) -> Svg:
    if glad:
        arcs = (f"M{x - size:g} {y + 1:g}q{size:g} {-2 * size:g} {2 * size:g} 0" for x in (-across, across))
        return stroke("".join(arcs), INK, size * 0.6)
    return join(
        group(circle(size, INK, (x, y)), circle(size * 0.35, "#fff", (x - size * 0.3, y - size * 0.35)))
        for x in (-across, across)
    )


def chick(glad: bool) -> Svg:
    """For a square 100 wide. It is round as a nought."""
    wing = "M-30-2q-16-16-15 0t15 18z" if glad else "M-31 0q-13 6-11 20 10 0 16-6z"
    return group(
        circle(37, SHADE, (3, 8)),
        circle(36, "#d08f0c", (0, 5)),
        path(wing, "#eeaa14"),
        tag("g", path(wing, "#eeaa14"), transform="scale(-1 1)"),
        stroke("M0-33v-9M-2-33l-7-7M2-33l7-7", "#eeaa14", 4.5),
        circle(36, "#ffcf33", (0, -1)),
        stroke("M-28-11A30 30 0 0 1-13-27", "#fff3b0", 4.5),
        circle(6, "#ff9d6b", (-22, 8)),
        circle(6, "#ff9d6b", (22, 8)),
        _eyes(13, -4, 4.4, glad),
        path("M-8 6Q0-1 8 6L0 17z" if glad else "M-7 5Q0 0 7 5L0 13z", "#e8622c"),
    )


def tortoise(glad: bool) -> Svg:
    """For a square 100 wide. Its legs and its shell make a cross."""
    legs = "M-29-19 29 33M29-19-29 33"
    return group(
        group(stroke(legs, SHADE, 18), circle(31, SHADE, (0, 8)), at=(3, 7)),
        group(stroke(legs, "#5d9a40", 17), at=(0, 4)),
        stroke(legs, "#8fcb62", 17),
        circle(30, "#1c6335", (0, 12)),
        circle(30, "#2f8f4a", (0, 7)),
        stroke("M-12-2 12 22M12-2-12 22", "#e6f6c4", 7),
        stroke("M-24 10q-1-9 4-15", "#7fcf8a", 3.5),
        ellipse(18, 15, "#5d9a40", (0, -25)),
        ellipse(18, 15, "#9fd670", (0, -28)),
        _eyes(7.5, -31, 3.2, glad),
        stroke("M-5-23q5 6 10 0" if glad else "M-4-23q4 3 8 0", INK, 1.8),
    )


PEBBLES = join(
    symbol(f"pebble-{seat}{'-glad' * glad}", painted(glad))
    for seat, painted in enumerate((chick, tortoise))
    for glad in (False, True)
)
STONES = (use("pebble-0"), use("pebble-1"))
GLAD_STONES = (use("pebble-0-glad"), use("pebble-1-glad"))


def sockets(size: int, side: float) -> Svg:
    """A beech tray from the origin, with a painted hollow for each stone."""
    hollow = group(
        box(92, 92, "#fbe7bf", 17, (0.6, 1)),
        box(91, 91, "#c9a46a", 16),
        box(89, 87, PAINTED.dark, 15, (1, 2)),
        scale=side / 100,
    )
    line = symbol("sockets", *(use("socket", ((n + 0.5) * side, 0)) for n in range(size)))
    span = size * side
    return group(
        symbol("socket", hollow),
        line,
        rect(0, 0, span, span, BEECH),
        rect(0, 0, span, span, ALONG),
        *(use("sockets", (0, (n + 0.5) * side)) for n in range(size)),
    )


def block(colour: str, at: Point, emblem: Svg) -> Svg:
    """It stands on `at`, and is 62 wide."""
    return group(
        rect(-31, -70, 62, 30, lighter(colour, 0.4), 7),
        rect(-31, -58, 62, 58, colour, 7),
        path("M24-58h7v51q0 7-7 7z", SHADE),
        group(emblem, at=(-2, -29)),
        at=at,
    )


NOUGHT = circle(14, "none", stroke=PAPER, stroke_width=7)
CROSS = stroke("M-12-12 12 12M12-12-12 12", PAPER, 7)
BUNTING = group(
    stroke("M0 0q90 30 180 0", PAPER, 3),
    *(
        path(outline, colour)
        for outline, colour in (
            ("M8 3l44 9-30 34z", RED),
            ("M68 14h44L90 54z", GOLD),
            ("M128 12l44-9-14 43z", BLUE),
        )
    ),
)
_RINGS = group(
    shadow(84),
    *(
        group(box(width, 38, darker(colour, 0.2), 19, (0, y)), box(width - 4, 30, colour, 15, (-1, y - 4)))
        for width, y, colour in ((160, -19, BLUE), (132, -55, LEAF), (104, -91, GOLD), (76, -127, PAPER))
    ),
    circle(28, RED, (0, -170)),
    circle(7, "#fff7", (-10, -180)),
)
_ENGINE = group(
    shadow(80),
    path("M-62-60l-6-34h30l-6 34z", GOLD),
    rect(-76, -64, 100, 44, RED, 16),
    rect(10, -92, 60, 72, BLUE, 6),
    rect(24, -80, 32, 26, PAPER, 5),
    rect(2, -101, 76, 13, RED, 6),
    *(group(circle(19, "#8a5a36"), circle(8, BEECH), at=(x, -17)) for x in (-48, -4, 46)),
)

NURSERY = Place(
    RUG,
    tiled("spots", (120, 120), circle(13, "#fff4", (30, 30)), circle(13, "#fff4", (90, 90))),
    group(band("#fbe3b8", bottom=0), row("bunting", -20, (180, 60), group(BUNTING, at=(0, -56)))),
    _RINGS,
    (_ENGINE, group(shadow(78), block(RED, (-36, 0), NOUGHT), block(LEAF, (34, -4), CROSS))),
)
