"""A table in the garden, laid for tea."""

from stolek.games.boards._shared.places import Place
from stolek.scene.materials import SHADE, shadow
from stolek.scene.palette import PAPER
from stolek.scene.scenery import DEEP_GREEN, GREEN
from stolek.scene.svg import Point, Svg, circle, ellipse, group, path, stroke, use
from stolek.scene.world import band, checks, row

LINEN, BLUE = "#f1ecd2", "#3f6fb0"


def _cake(at: Point, filling: str) -> Svg:
    dough = group(ellipse(31, 19, "#c98a3e", (0, 5)), ellipse(31, 18, "#eebd6c"))
    return group(dough, ellipse(20, 10.5, filling, (0, -1)), ellipse(6, 3.5, PAPER, (0, -2)), at=at)


def cherries(at: Point, scale: float = 1) -> Svg:
    return group(
        stroke("M-16-20Q-10-56 10-68 8-44 20-16", DEEP_GREEN, 4),
        path("M10-68q26-16 42 4-24 14-42-4z", GREEN),
        *(
            group(circle(17, "#c62f2f"), circle(4.5, "#fff8", (-6, -6)), at=fruit)
            for fruit in ((-17, -16), (20, -13))
        ),
        at=at,
        scale=scale,
    )


_CAKES = group(
    shadow(88, (0, -22)),
    ellipse(86, 36, "#c9cfd8", (0, -32)),
    ellipse(86, 35, PAPER, (0, -37)),
    ellipse(78, 30, "none", (0, -37), stroke=BLUE, stroke_width=4),
    _cake((0, -60), "#4a3a55"),
    _cake((-33, -36), "#b5322e"),
    _cake((33, -35), "#f3a632"),
)
_JUG = group(
    use("daisy", (-14, -110), 3, -24),
    use("daisy", (16, -110), 2.8, 26),
    use("poppy", (0, -120), 3.4),
    shadow(56),
    stroke("M34-104q48 0 36 40T42-32", BLUE, 12),
    path("M-34 0Q-68-50-30-98l-12-28h76l-4 28Q68-50 34 0 0 10-34 0z", BLUE),
    path("M18-126h16l-4 28Q68-50 34 0L12 4Q44-50 16-98z", SHADE),
    *(circle(7, PAPER, at) for at in ((-26, -62), (6, -72), (-8, -40), (24, -44), (-26, -20), (8, -14))),
)

GARDEN = Place(
    LINEN,
    checks(18, "#6f9f552e"),
    group(
        band("#bfe4f0", bottom=0),
        band("#8fc487", -70, 0),
        row("hedge", -14, (330, 170), use("apple-tree", (90, 0)), use("bush", (250, 0), 1.2)),
        row("paling", -12, (100, 56), use("fence", (50, 8))),
    ),
    _JUG,
    (_CAKES, group(shadow(72, (0, -4)), cherries((-42, -4), 1.1), cherries((40, 0), 1))),
)
