"""What the dice games share on screen: green felt in a wooden tray, and the cup."""

from stolek.scene.palette import DARK_WOOD
from stolek.scene.svg import Svg, ellipse, gradient, group, path, stroke

TABLE = "#5c3f2b"
FELT = "url(#felt)"
FELT_DEFINITION = gradient("felt", "#3a9a5c", "#1d6638", radial=True)


def cup() -> Svg:
    """A leather dice cup, about 80 wide and 90 high."""
    return group(
        path("M-36-34-27 36Q0 48 27 36L36-34z", "#a3522a", stroke=DARK_WOOD, stroke_width=3),
        stroke("M-32-14Q0-2 32-14M-27 24Q0 35 27 24", "#f0c48a", 2.5, stroke_dasharray="5 6"),
        ellipse(36, 11, "#40200f", (0, -34), stroke="#d08a4e", stroke_width=5),
    )
