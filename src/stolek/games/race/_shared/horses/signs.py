"""What a ludo shows for a moment: where a piece would land, what it needs, and that one throws again."""

from stolek.scene.dice import die
from stolek.scene.materials import SHADE
from stolek.scene.palette import BAD, GOLD, INK, PAPER, Colour
from stolek.scene.svg import Svg, circle, ellipse, group, path, stroke

_FOOT = group(ellipse(6.5, 9, "inherit"), ellipse(4.5, 4, "inherit", (0, 15)))
BANG = group(
    path(
        "M0-30 7-14 23-21 17-5 31 3 15 9 19 26 3 17-7 30-11 14-29 15-18 1-28-13-11-13z",
        BAD,
        stroke=PAPER,
        stroke_width=3,
        stroke_linejoin="round",
    ),
    path("M0-15 4-6 13-7 8 1 12 10 2 8-4 15-6 6-15 4-8-2-9-10z", GOLD),
)
AGAIN = group(circle(40, PAPER), stroke("M20 9A22 22 0 1 1 17-14M20-27v16H4", INK, 7))


def target(colour: Colour, captures: bool) -> Svg:
    """A ring 64 across, with footprints in it, or a bang beside the piece that stands there."""
    ring = group(
        circle(29, "none" if captures else colour.light, stroke=PAPER, stroke_width=12),
        circle(29, "none", stroke=colour.main, stroke_width=7),
    )
    feet = group(group(_FOOT, at=(-8, 0), turn=-10), group(_FOOT, at=(8, -8), turn=10), fill=colour.dark)
    return group(ring, group(BANG, at=(24, -26), scale=0.75) if captures else feet)


def wish(face: int, colour: Colour, towards: float) -> Svg:
    """A die in a speech bubble, whose tip points so many degrees clockwise from the right."""
    tip = group(path("M28-15 54 0 28 15z", colour.main, stroke=PAPER, stroke_width=3), turn=towards)
    bubble = circle(38, colour.main, stroke=PAPER, stroke_width=3)
    return group(circle(39, SHADE, (3, 5)), tip, bubble, group(die(face), scale=0.52))
