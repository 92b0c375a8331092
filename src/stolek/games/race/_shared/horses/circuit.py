"""A closed track of equal squares, and what marks them."""

from collections.abc import Sequence
from math import atan2, cos, dist, pi, sin, tan
from typing import NamedTuple, TypeAlias

from stolek.games.race._shared.horses.paths import STAR
from stolek.games.race._shared.horses.rules import CORNERS
from stolek.games.race._shared.track.lines import along
from stolek.scene.materials import darker, lighter
from stolek.scene.palette import PAPER, Colour
from stolek.scene.svg import Point, Svg, circle, group, join, stroke
from stolek.scene.things import star
from stolek.scene.trail import Trail

#: A corner of the track, and the radius to which it is rounded.
Bend: TypeAlias = tuple[float, float, float]

HORSESHOE = group(
    stroke("M-15 17h4C-26-4-15-18 0-18S26-4 11 17h4", "#5b6470", 9),
    stroke("M-15 6h0M-15-7h0M-6-16h0M6-16h0M15-7h0M15 6h0", PAPER, 3),
)
#: How far a piece's middle is above that of its square.
LIFT = 12
_APART = 16


class Circuit(NamedTuple):
    trail: Trail
    width: float
    #: The square of the trail that is the first corner's star.
    first: int

    def square(self, corner: int, place: int) -> int:
        return (self.first + corner * self.trail.squares // CORNERS + place) % self.trail.squares

    def at(self, corner: int, place: int) -> Point:
        return self.trail.places[self.square(corner, place)]

    def heading(self, corner: int, place: int) -> float:
        return self.trail.heading(self.square(corner, place))

    def fills(self, colours: Sequence[Colour], plain: Sequence[str]) -> list[str]:
        """Of all squares. The `plain` ones take turns."""
        fills = [plain[square % len(plain)] for square in range(self.trail.squares)]
        for corner, colour in enumerate(colours):
            fills[self.square(corner, STAR - 1)] = lighter(colour.main, 0.45)
            fills[self.square(corner, STAR)] = colour.main
        return fills

    def marks(self, colours: Sequence[Colour]) -> Svg:
        """Each corner's horseshoe, its star, and an arrow after that."""
        marks, size = [], min(self.width, self.trail.pitch) / 64
        for corner, colour in enumerate(colours):
            shoe = group(circle(25, colour.light), group(HORSESHOE, at=(0, 1), scale=0.76))
            arrow = stroke("M-12 0h23M2-10 12 0 2 10", darker(colour.main, 0.2), 6)
            marks += [
                group(shoe, at=self.at(corner, STAR - 1), scale=size),
                group(circle(25, PAPER), star(23), at=self.at(corner, STAR), scale=size),
                group(arrow, at=self.at(corner, STAR + 1), turn=self.heading(corner, STAR + 1), scale=size),
            ]
        return join(marks)


def mirrored(start: Point, left: Sequence[Bend], squares: int) -> Trail:
    """Clockwise from `start`, through the bends of its left half and back through their mirror image."""
    bends = [*left, *((2 * start[0] - x, y, radius) for x, y, radius in reversed(left))]
    corners = [start, *((x, y) for x, y, _radius in bends), start]
    line = [start]
    for before, bend, after in zip(corners, bends, corners[2:], strict=False):
        arc = _rounded(before, bend, after)
        line += [*along(line[-1], arc[0], _APART)[1:-1], *arc]
    line += along(line[-1], start, _APART)[1:-1]
    return Trail(
        [at for n, at in enumerate(line) if dist(at, line[n - 1]) > 1 or not n], squares, closed=True
    )


def _rounded(before: Point, bend: Bend, after: Point) -> list[Point]:
    x, y, radius = bend
    heading = atan2(y - before[1], x - before[0])
    turn = (atan2(after[1] - y, after[0] - x) - heading + pi) % (2 * pi) - pi
    back, side = radius * tan(abs(turn) / 2), radius if turn > 0 else -radius
    centre = x - back * cos(heading) - side * sin(heading), y - back * sin(heading) + side * cos(heading)
    steps = max(1, round(abs(turn) * radius / _APART))
    angles = (heading + turn * step / steps for step in range(steps + 1))
    return [(centre[0] + side * sin(angle), centre[1] - side * cos(angle)) for angle in angles]
