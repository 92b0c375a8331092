"""Things that stand in many landscapes, to `use` by name. Each stands with its foot on the origin."""

from stolek.scene.materials import SHADE, cut, shadow
from stolek.scene.palette import GOLD, PAPER
from stolek.scene.svg import Svg, circle, ellipse, group, path, stroke, symbol

BARK = "#8a5a36"
DEEP_GREEN, GREEN, FRESH_GREEN = "#3d7f4c", "#57a057", "#80bd63"

_CROWN = (
    "M-44-52a32 32 0 0 1-16-56a38 38 0 0 1 44-44a36 36 0 0 1 58 18"
    "a36 36 0 0 1 20 56a30 30 0 0 1-36 28q-36 10-70-2z"
)


def _dots(outline: str, colour: str, size: float) -> Svg:
    """Each point of the outline is a dot."""
    return stroke("".join(f"M{point}h0" for point in outline.split(",")), colour, size)


def _tree(dark: str, light: str, *fruit: Svg) -> Svg:
    return group(
        shadow(48),
        path("M-13 2Q-6-24-8-70H8Q7-24 14 2q-14 5-27 0z", BARK),
        path("M3-70h5Q7-24 14 2l-9 2z", SHADE),
        cut(_CROWN, dark),
        group(path(_CROWN, light), at=(-8, -30), scale=0.76),
        stroke("M-34-104q7 8 14 0M-4-126q7 8 14 0M8-88q7 8 14 0", dark, 3.5),
        *fruit,
    )


def _flower(petal: str, heart: str) -> Svg:
    return group(
        stroke("M0 0q-3-12 0-24", DEEP_GREEN, 3),
        path("M0-3q2-13 14-13Q12-3 0-3z", GREEN),
        _dots("0-36,8-30,5-21,-5-21,-8-30", petal, 11),
        circle(4.5, heart, (0, -28)),
    )


DEFINITIONS = [
    symbol("tree", _tree(DEEP_GREEN, GREEN)),
    symbol(
        "apple-tree", _tree(GREEN, FRESH_GREEN, _dots("-42-78,-18-132,26-112,40-74,-6-70", "#dd4b39", 14))
    ),
    symbol(
        "fir",
        shadow(40),
        path("M-7 2v-26H7V2z", BARK),
        cut("M0-104 48-22Q0-8-48-22z", "#2f6d4f"),
        cut("M0-132 38-60Q0-48-38-60z", "#38805a"),
        cut("M0-160 27-98Q0-88-27-98z", "#459266"),
    ),
    symbol(
        "bush",
        shadow(46),
        path("M-38 2a19 19 0 0 1 0-36a26 26 0 0 1 46-12a22 22 0 0 1 30 16a17 17 0 0 1 0 32z", DEEP_GREEN),
        path("M-36-8a13 13 0 0 1 2-24a22 22 0 0 1 38-10a18 18 0 0 1 12 26Q-8-4-36-8z", GREEN),
        _dots("-24-22,-4-34,22-16", "#ffd9df", 8),
    ),
    symbol("daisy", _flower(PAPER, GOLD)),
    symbol("poppy", _flower("#e8553f", "#5b2a1e")),
    symbol("tuft", path("M-13 0q0-12-7-20Q-8-16-5-7-6-20 0-30 5-19 4-7 9-17 19-20 12-11 12 0z", "#3d7f4c66")),
    symbol(
        "toadstool",
        shadow(16),
        path("M-7 1l2-19H5L7 1z", PAPER),
        path("M-20-15a20 21 0 0 1 40 0q-20 6-40 0z", "#dd4b39"),
        _dots("-9-22,2-29,10-20", PAPER, 6),
    ),
    symbol(
        "reeds",
        stroke("M-8 0q0-26-10-48M2 0v-62M10 0q2-22 12-38", DEEP_GREEN, 3.5),
        stroke("M-15-41l-6-14M2-52v-16", BARK, 9),
    ),
    # One length, 100 wide.
    symbol(
        "fence",
        stroke("M-48 3H54", SHADE, 7),
        stroke("M-50-32H50M-50-14H50", "#d9c39a", 7, stroke_linecap="butt"),
        path("M-41 2v-42l7-9 7 9V2zM-7 2v-42l7-9 7 9V2zM27 2v-42l7-9 7 9V2z", "#fbf1d9"),
    ),
    # These two are drawn around their centres.
    symbol(
        "cloud",
        path("M-62 26a22 22 0 0 1 2-44a36 36 0 0 1 66-14a28 28 0 0 1 48 18a20 20 0 0 1 4 40z", "#fff"),
        path("M-78 17Q-10 22 76 12a20 20 0 0 1-18 14H-62a22 22 0 0 1-16-9z", "#dcecf5"),
    ),
    symbol(
        "sun",
        circle(78, "#fff3"),
        circle(58, "none", stroke="#ffd95e", stroke_width=18, stroke_dasharray="9 21.4"),
        circle(43, GOLD),
        ellipse(35, 34, "#ffdd6b", (-5, -6)),
    ),
]
