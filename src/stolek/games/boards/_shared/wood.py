"""Inlaid wood: squares whose grain crosses, in a mitred and bevelled rim."""

from itertools import product
from typing import NamedTuple

from stolek.scene.materials import WOOD_GRAIN, darker, lighter, pattern
from stolek.scene.svg import Svg, group, join, number, path, rect, stroke

RIM = 30
#: Of whatever is written on a rim.
LETTERING = "#fff1d0"
#: Fills to lay over wood, on a board that holds VENEERS.
ALONG, ACROSS = "url(#veneer-along)", "url(#veneer-across)"

_FIBRES = group(
    stroke(
        "M0 5q60-5 115 0t115 0M0 17q50 5 120 1t110-1M0 26q70 3 130-2t100 2M0 66q60 6 120 1t110-1"
        "M0 79q50-4 110 0t120 0M0 88q70 4 120 0t110 0M0 44q40 0 70-8t90 0 70 8M0 53q50 1 80 6t80-1 70-5"
        "M72 47q40-13 84 0-44 10-84 0M98 47h30",
        "#4a200017",
        1.4,
    ),
    stroke("M0 11q60-2 115 0t115 0M0 72q60 3 115 0t115 0M20 33q50-6 90-5", "#ffffff14", 4),
)
VENEERS = group(
    pattern("veneer-along", (230, 95), _FIBRES),
    pattern("veneer-across", (95, 230), group(_FIBRES, at=(95, 0), turn=90)),
)


class Woods(NamedTuple):
    light: str
    dark: str
    rim: str


WALNUT = Woods("#f2dab0", "#b47a48", "#6b3f24")


def rim(left: float, top: float, outer: float, wood: str) -> Svg:
    """A square frame RIM wide, lit from the top left."""
    inner = outer - 2 * RIM
    sides = f"M0 12 {RIM} {RIM}v{inner:g}L0 {outer - 12:g}zM{outer:g} 12l-{RIM} 18v{inner:g}l{RIM} 18z"
    edge = number(outer - 22)
    return group(
        rect(0, 6, outer, outer, darker(wood, 0.6), 14),
        rect(0, 0, outer, outer, wood, 14),
        rect(0, 0, outer, outer, ALONG, 14),
        path(sides, darker(wood, 0.1)),
        path(sides, ACROSS),
        stroke(f"M2.5 {outer - 13:g}V13q0-10.5 10.5-10.5h{edge}", lighter(wood, 0.32), 4),
        stroke(f"M{outer - 2:g} 13v{outer - 26:g}q0 11-11 11H13", darker(wood, 0.35), 3),
        rect(RIM - 3, RIM - 3, inner + 6, inner + 6, "#e9c27a", 2),
        at=(left, top),
    )


def inlay(size: int, side: float, woods: Woods) -> Svg:
    """Squares from the origin, the top left one light. No two neighbours are of quite the same tone."""

    def outline(cells: list[tuple[int, int]]) -> str:
        step = number(side)
        return "".join(f"M{number(x * side)} {number(y * side)}h{step}v{step}h-{step}z" for x, y in cells)

    cells, span = [(x, y) for x, y in product(range(size), range(size))], size * side
    dark = outline([cell for cell in cells if sum(cell) % 2])
    toned = (
        path(outline([(x, y) for x, y in cells if (x * x + 3 * y + x * y) % 5 == share]), tone)
        for share, tone in ((0, "#5a28000d"), (2, "#ffffff12"))
    )
    return group(
        rect(0, 0, span, span, woods.light),
        rect(0, 0, span, span, ALONG),
        path(dark, woods.dark, stroke="#3b1c0840", stroke_width=1.2),
        path(dark, ACROSS),
        join(toned),
        sunk(span),
    )


def sunk(span: float) -> Svg:
    """The shadow that a rim throws on a square from the origin."""
    return path(f"M0 0h{span:g}v5H4V{span:g}H0z", "#2a140033")


def panel(span: float, wood: str) -> Svg:
    """One plain sheet from the origin."""
    return group(*(rect(0, 0, span, span, fill) for fill in (wood, ALONG, WOOD_GRAIN)), sunk(span))
