"""Scissors for the cast: outlines folded down the middle, the paper's rim and the one shade.

Outlines run clockwise, in absolute M, L, Q and C, so that several of them make one shape without holes.
"""

import re

from stolek.scene.palette import PAPER
from stolek.scene.svg import Attribute, Svg, join, number, path, tag

CREAM = "#fff4e0"
COCOA = "#43291f"
PINK = "#f5a3a3"

#: Lies over a shape of any colour, and darkens the side that is away from the light.
SHADE = tag(
    "defs",
    tag(
        "radialGradient",
        tag("stop", offset=0.88, stop_color="#721", stop_opacity=0),
        tag("stop", offset=0.92, stop_color="#721", stop_opacity=0.14),
        id="cast-shade",
        cx=0.36,
        cy=0.3,
        r=0.66,
    ),
)


def _spelled(command: str, *values: float) -> str:
    return command + " ".join(map(number, values)).replace(" -", "-")


def _way_back(outline: str) -> tuple[str, str]:
    """The outline's mirror image from its end to its start: the first move, and the rest."""
    commands = re.findall("[LQC]", outline)
    values = [float(value) for value in re.findall(r"-?[\d.]+", outline)]
    points = [(-x, y) for x, y in zip(values[::2], values[1::2], strict=True)]
    start, rest = _spelled("M", *points.pop()), ""
    for command in reversed(commands):
        rest += _spelled(command, *(value for _ in range("LQC".index(command) + 1) for value in points.pop()))
    return start, rest


def whole(half: str) -> str:
    """A shape from its right half, which starts and ends on the fold."""
    return f"{half}{_way_back(half)[1]}Z"


def pair(*outlines: str) -> str:
    """Each outline on the right, with its twin on the left."""
    return "".join(each + "".join(_way_back(each)) + "Z" * each.endswith("Z") for each in outlines)


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    arc = _spelled("a", across, down or across, 0, 1, 1, 0, 0.01)
    return f"{_spelled('M', x - across, y)}{arc}"


def ovals(x: float, y: float, across: float, down: float | None = None) -> str:
    return oval(x, y, across, down) + oval(-x, y, across, down)


def line(outline: str, colour: str | None, width: float, **more: Attribute) -> Svg:
    """Its ends are rounded by `drawing`."""
    return path(outline, "none", stroke=colour, stroke_width=width, **more)


def cut_out(outline: str, fill: str, rim: float = 4.4, pale: bool = False) -> Svg:
    """A shape with a rim of paper. A pale one needs a shadow too, to stand out from a pale ground."""
    shape = path(outline, fill, stroke=PAPER, stroke_width=rim, paint_order="stroke")
    return join([line(outline, "#6322", rim + 1.4, transform="translate(.5 .9)"), shape]) if pale else shape


def shade(outline: str) -> Svg:
    return path(outline, "url(#cast-shade)")


def drawing(*parts: Svg, **more: Attribute) -> Svg:
    return tag("g", *parts, stroke_linecap="round", stroke_linejoin="round", **more)
