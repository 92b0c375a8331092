"""Snakes, each with a colour and a pattern of its own."""

from functools import cache

from stolek.scene.materials import SHADE, blob, darker, lighter
from stolek.scene.palette import INK, PAPER
from stolek.scene.svg import Svg, ellipse, group, path, stroke, symbol, tag, through
from stolek.scene.trail import Trail

SKINS = (
    "#e4513a",
    "#2f86d6",
    "#8c52c7",
    "#2c9c52",
    "#ee6aa7",
    "#f28a1e",
    "#12a5a5",
    "#40509e",
    "#8fb522",
    "#a83262",
)
#: Spots, bands, a stripe, twin rings and dashes: the width, the dashes and their ends.
_PATTERNS = (
    (8, (0, 15), "round"),
    (15, (6, 11), "butt"),
    (4.5, (99, 0), "round"),
    (15, (2.5, 3.5, 2.5, 15), "butt"),
    (5.5, (8, 12), "round"),
)
_HEAD = "M-21 3Q-22-9-15-12a8.5 8.5 0 0 1 14-3h2a8.5 8.5 0 0 1 14 3Q22-9 21 3 19 16 0 16T-21 3z"

DEFINITIONS = symbol(
    "snake-head",
    group(path(_HEAD, SHADE), at=(2, 3)),
    path(_HEAD, "currentColor", stroke=PAPER, stroke_width=1.6),
    stroke("M0 10v9l-3 4m3-4 3 4", "#d6283b", 2.4),
    stroke("M-8-9h0M8-9h0", PAPER, 12),
    stroke("M-7-8h0M7-8h0", INK, 6),
    stroke("M-8-9.5h0M6-9.5h0", PAPER, 2),
    ellipse(4, 2.8, "#ffc0b0", (-14, 3)),
    ellipse(4, 2.8, "#ffc0b0", (14, 3)),
    stroke("M-8 5q8 8 16 0", INK, 2.2),
)


def skin_of(number: int) -> str:
    return SKINS[number % len(SKINS)]


def body(spine: Trail, number: int, size: float) -> Svg:
    skin, last = skin_of(number), spine.squares - 1
    taper = min(last * 0.45, 55 * size / spine.pitch)
    halves = [size * (1.5 + 8 * min(1, place / taper) ** 0.7) for place in range(last + 1)]
    right, left = ([spine.at(place, side * half) for place, half in enumerate(halves)] for side in (1, -1))
    name = f"snake-{number}-{round(spine.places[0][0])}"
    width, dashes, ends = _PATTERNS[(number + number // len(_PATTERNS)) % len(_PATTERNS)]
    back = through(spine.places[round(taper * 0.85) :])
    marks = lighter(skin, 0.72) if number % 3 else "#ffe27a"
    return group(
        symbol(name, tag("path", d=blob(spine.at(-0.5), *right, *reversed(left)))),
        tag("use", href=f"#{name}", x=2 * size, y=3.5 * size, fill=SHADE),
        tag("use", href=f"#{name}", fill=skin, stroke=darker(skin, 0.3), stroke_width=1.4 * size),
        stroke(
            back,
            marks,
            width * size,
            stroke_linecap=ends,
            stroke_dasharray=" ".join(f"{dash * size:.1f}" for dash in dashes),
        ),
    )


def head(spine: Trail, number: int, size: float) -> Svg:
    """It looks at the players, a little on one side."""
    face = tag("use", href="#snake-head", color=skin_of(number))
    return group(face, at=spine.places[-1], turn=8 * (-1) ** number, scale=size * 1.08)


def snake(spine: Trail, number: int, size: float) -> Svg:
    return group(body(spine, number, size), head(spine, number, size))


@cache
def dancer(number: int, side: int) -> Svg:
    """Upright on its tail, about 130 high."""
    bends = ((-26, 4), (8, 0), (16, -20), (-10, -42), (-8, -62), (12, -82), (0, -112))
    return snake(Trail([(x * side, y) for x, y in bends], 18), number, 1)
