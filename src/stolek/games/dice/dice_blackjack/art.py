"""A circus at night: tents under strings of lamps, the ring, drums, balloons and a cannon."""

from stolek.games.dice._shared.heaps import token
from stolek.scene.materials import SHADE, cut, darker, lighter, rounded, shadow
from stolek.scene.palette import GOLD, PAPER
from stolek.scene.svg import Point, Svg, circle, ellipse, group, path, rect, stroke
from stolek.scene.world import band, hills, row, stars, tiled

NIGHT, DUSK, RED, TEAL, SAWDUST, LAMP = "#34407f", "#59559c", "#dc4b3e", "#3aa39a", "#f0cd8e", "#fff0b0"
TOKEN = token("#ffd257", "#cf8f1c")
STAR = "M0-20 6-7 19-6 9 3 12 16 0 10-12 16-9 3-19-6-6-7z"


def tent(x: float, scale: float, stripe: str) -> Svg:
    canvas = "#f3dfc4"
    return group(
        path("M-92 0-84-84H84L92 0z", canvas),
        path("M-92 0-84-84h28L-62 0zM62 0 56-84h28L92 0zM-32 0-28-84h56L32 0z", stripe),
        path("M-26 0Q-6-30 0-66 6-30 26 0z", LAMP),
        stroke("M0-170v-36", canvas, 3),
        path("M0-208l32 10-32 10z", GOLD),
        path("M-100-80Q-30-120 0-176 30-120 100-80z", canvas),
        path(
            "M-100-80Q-30-120 0-176-20-116-60-80zM100-80Q30-120 0-176 20-116 60-80zM-20-80 0-176 20-80z",
            stripe,
        ),
        stroke("M-96-79H98", GOLD, 13, stroke_dasharray="0 16"),
        at=(x, 0),
        scale=scale,
    )


def circus(ground: float) -> Svg:
    """Layers for a world: the night, tents and lamps, and sawdust from the ring's barrier at `ground`."""
    lamps = group(
        stroke("M0-70Q140 20 280-70", "#8d8fc4", 3),
        *(
            group(circle(17, "#fff0b02b"), circle(8, colour), at=(x, y))
            for x, y, colour in (
                (28, -46, LAMP),
                (84, -24, "#ff9d8a"),
                (140, -17, LAMP),
                (196, -24, "#8fe0d2"),
                (252, -46, LAMP),
            )
        ),
    )
    barrier = group(rect(0, 0, 120, 44, RED), path("M0 0h60L30 44zM60 0h60L90 44z", PAPER))
    specks = stroke("M20 30l12-4M110 70l10 5M190 20l11 2M60 130l9-6M170 150l12 2", "#c99a52", 3)
    return group(
        stars(),
        hills("#444a8e", ground - 250, 520, 26),
        hills(DUSK, ground - 130, 380, -22),
        row("lamps", 76, (280, 74), lamps),
        row(
            "tents",
            ground - 34,
            (560, 240),
            tent(112, 1.1, RED),
            tent(310, 0.7, TEAL),
            tent(470, 0.85, "#e8963a"),
        ),
        band(SAWDUST, ground),
        tiled("sawdust", (230, 180), specks, top=ground),
        tiled("barrier", (120, 44), barrier, top=ground - 44, bottom=ground),
        band(GOLD, ground - 52, ground - 42),
        band(SHADE, ground, ground + 10),
    )


def drum(colour: str) -> Svg:
    """A player stands on it, at the origin."""
    return group(
        shadow(88, (0, 74)),
        path("M-74 0-84 68Q0 96 84 68L74 0z", colour),
        path("M48 0 54 77 84 68 74 0z", SHADE),
        stroke("M-82 68Q0 95 82 68", PAPER, 7),
        ellipse(74, 15, lighter(colour, 0.6), stroke=PAPER, stroke_width=5),
    )


def carpet(across: float, down: float) -> Svg:
    outline = rounded(-across, -down, 2 * across, 2 * down, down)
    return group(
        cut(outline, RED), stroke(outline, GOLD, 12, stroke_dasharray="0 17"), stroke(outline, GOLD, 5)
    )


def top_hat(at: Point) -> Svg:
    """Upside down, for the bank."""
    return group(
        shadow(54, (0, 76)),
        path("M-50 10-46 72Q0 88 46 72L50 10z", NIGHT),
        ellipse(76, 24, DUSK, (0, 10)),
        ellipse(52, 14, darker(NIGHT, 0.4), (0, 10)),
        at=at,
    )


def glove() -> Svg:
    """It says stop."""
    fingers = "M-22 4-27-28M-7 0-9-38M8 0 10-37M22 6 28-24M-16 26-40 8"
    return group(
        circle(56, SHADE, (3, 5)),
        circle(56, TEAL, stroke=PAPER, stroke_width=4),
        stroke(fingers, "#fff", 14),
        ellipse(28, 25, "#fff", (0, 12)),
        rect(-20, 33, 42, 12, GOLD, 5),
    )


def pop(scale: float = 1, at: Point = (0, 0)) -> Svg:
    """The sign of going over."""
    rays = "M0-22 5-10 17-16 12-4 23 2 11 6 14 19 3 11-4 22-7 10-20 13-12 2-22-7-9-8z"
    return group(
        path(rays, RED, stroke=PAPER, stroke_width=2.5, stroke_linejoin="round"),
        circle(6, GOLD),
        at=at,
        scale=scale,
    )


def balloon(colour: str) -> Svg:
    """It is held at the origin."""
    return group(
        stroke("M0 0q-8-30 0-70", PAPER, 3),
        path("M-6-66 0-76 6-66z", colour),
        ellipse(26, 32, colour, (0, -104)),
        stroke("M-15-112q3-11 11-14", "#fff9", 5),
    )


def cannon() -> Svg:
    """Its muzzle points up and to the right."""
    barrel = group(
        cut("M-60-46 130-38v76L-60 46a46 46 0 0 1 0-92", TEAL),
        rect(118, -48, 24, 96, GOLD, 10),
        group(path(STAR, PAPER), at=(64, 0), scale=1.3),
        at=(0, -30),
        turn=-55,
    )
    spokes = stroke("M-40 0h80M0-40v80M-28-28 28 28M28-28-28 28", GOLD, 7)
    return group(
        shadow(90, (0, 50)), barrel, spokes, circle(44, "none", stroke=RED, stroke_width=14), circle(12, RED)
    )
