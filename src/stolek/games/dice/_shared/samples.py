"""Painted dice that show a combination, in which dice that belong together have one colour."""

from collections.abc import Sequence

from stolek.games.dice._shared.props import spread
from stolek.scene.materials import SHADE
from stolek.scene.palette import PAPER
from stolek.scene.svg import Point, Svg, box, group, join, stroke, symbol, use

PAINTS = ("#d9533c", "#2f7fb8", "#d9900f", "#3f9160", "#8d5fb8")
RUN = PAINTS[3]
_PIPS = {
    1: "M0 0h.1",
    2: "M-24 24h.1M24-24h.1",
    3: "M-26 26h.1M0 0h.1M26-26h.1",
    4: "M-24 24h.1M24-24h.1M-24-24h.1M24 24h.1",
    5: "M-26 26h.1M26-26h.1M-26-26h.1M26 26h.1M0 0h.1",
    6: "M-23 28h.1M23-28h.1M-23-28h.1M23 28h.1M-23 0h.1M23 0h.1",
}
DEFINITIONS = join(
    symbol(
        f"painted-{face}",
        box(100, 100, SHADE, 22, (4, 7)),
        box(100, 100, "currentColor", 22),
        stroke(pips, PAPER, 30 if face == 1 else 22),
    )
    for face, pips in _PIPS.items()
)


def places(count: int, stacked: bool) -> list[Point]:
    """In a row, or with two dice on top of the others."""
    if not stacked or count <= 3:
        return spread((0, 0), count, 110)
    return [*spread((0, -55), 2, 110), *spread((0, 55), count - 2, 110)]


def sample(faces: Sequence[int], scale: float, at: Point = (0, 0), stacked: bool = False) -> Svg:
    kinds = sorted(set(faces), key=lambda face: (-faces.count(face), faces.index(face)))
    is_run = len(kinds) == len(faces) == max(faces) - min(faces) + 1
    dice = (
        group(use(f"painted-{face}", to), color=RUN if is_run else PAINTS[kinds.index(face)])
        for face, to in zip(faces, places(len(faces), stacked), strict=True)
    )
    return group(*dice, at=at, scale=scale)
