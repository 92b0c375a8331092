"""Paints with a pattern, so that colour is never the only cue."""

from stolek.scene import materials
from stolek.scene.palette import INK
from stolek.scene.svg import NOTHING, Svg, circle, path, rect, stroke

_TILE = 20
_MARKS = {
    "plain": NOTHING,
    "dots": Svg(circle(3.6, INK, (5, 5)) + circle(3.6, INK, (15, 15))),
    "stripes": path("M2 0h4v20H2zM12 0h4v20h-4z", "#fffd"),
    "waves": stroke("M0 10q5-9 10 0t10 0", "#fffd", 3.5),
    "checks": path("M0 0h10v10H0zM10 10h10v10H10z", "#fff8"),
    "specks": stroke("M5 7l5 6 5-6", "#6c7280", 2.5),
}


def pattern(name: str, colour: str, kind: str) -> Svg:
    """Paint with `url(#name)`."""
    return materials.pattern(name, (_TILE, _TILE), rect(0, 0, _TILE, _TILE, colour), _MARKS[kind])
