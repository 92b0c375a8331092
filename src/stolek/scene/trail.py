"""A winding path of squares, and room for scenery beside it."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from math import atan2, cos, degrees, dist, radians, sin
from random import Random

from stolek.scene.svg import Point, Svg, join, through, use

_SAMPLES = 24


class Trail:
    """A smooth line through some points, divided into equal squares.

    A place on it is counted in squares: 0 is the middle of the first, and 0.5 its border with the second.
    Measuring takes a while, so a trail is made once, in a cached function.
    """

    def __init__(self, points: Sequence[Point], squares: int, closed: bool = False) -> None:
        ends = ([points[-1]], points[:2]) if closed else ([points[0]], [points[-1]])
        knots = [*ends[0], *points, *ends[1]]
        pieces = (knots[first : first + 4] for first in range(len(knots) - 3))
        self._line = [_between(four, step / _SAMPLES) for four in pieces for step in range(_SAMPLES)]
        self._line.append(knots[-2])
        self._lengths = [0.0, *accumulate(dist(*pair) for pair in pairwise(self._line))]
        self.squares, self.closed = squares, closed
        #: From one square to the next.
        self.pitch = self._lengths[-1] / (squares if closed else squares - 1)
        self.places = [self.at(square) for square in range(squares)]

    def at(self, place: float, aside: float = 0) -> Point:
        """`aside` is to the right of one who walks it. Past an open end, it runs straight on."""
        (x, y), heading = self._find(place)
        return round(x - aside * sin(radians(heading)), 1), round(y + aside * cos(radians(heading)), 1)

    def heading(self, place: float) -> float:
        """In degrees, clockwise from the right."""
        return self._find(place)[1]

    def outline(self, start: float = 0, end: float | None = None, aside: float = 0) -> str:
        """The line itself or one beside it, to `stroke` as a road, a rail or a river."""
        last = (self.squares if self.closed else self.squares - 1) if end is None else end
        return through(self._along(start, last, aside))

    def tile(self, square: int, width: float, gap: float = 0) -> str:
        """The outline of one square, bent with the trail."""
        half = 0.5 - gap / 2 / self.pitch
        left, right = (self._along(square - half, square + half, side * width / 2) for side in (-1, 1))
        return through([*left, *reversed(right)]) + "z"

    def _along(self, start: float, end: float, aside: float) -> list[Point]:
        steps = max(2, round(abs(end - start) * self.pitch / 18))
        return [self.at(start + (end - start) * step / steps, aside) for step in range(steps + 1)]

    def _find(self, place: float) -> tuple[Point, float]:
        far = (place % self.squares if self.closed else place) * self.pitch
        after = min(max(bisect(self._lengths, far), 1), len(self._line) - 1)
        (x, y), (next_x, next_y) = self._line[after - 1 : after + 1]
        done = (far - self._lengths[after - 1]) / (self._lengths[after] - self._lengths[after - 1])
        across, down = next_x - x, next_y - y
        return (x + across * done, y + down * done), degrees(atan2(down, across))


def _between(four: Sequence[Point], t: float) -> Point:
    """A Catmull–Rom curve, from the second point to the third."""
    x, y = (
        b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
        for a, b, c, d in zip(*four, strict=True)
    )
    return x, y


def scattered(
    names: Sequence[str],
    area: tuple[float, float, float, float],
    apart: float,
    clear_of: Iterable[tuple[Point, float]] = (),
    scale: float = 1,
    tall: float = 0,
    seed: int = 0,
) -> Svg:
    """Symbols strewn over a left, top, width and height, the nearer over the farther.

    They stand at least `apart`. From foot to top, which is `tall` above it, they stay out of the circles
    to keep clear, such as those around a trail's places.
    """
    rng, (left, top, width, height) = Random(seed), area
    taken = [((x, y + tall * up), room) for (x, y), room in clear_of for up in (0, 0.5, 1)]
    found: list[tuple[Point, str, float]] = []
    for _attempt in range(round(4 * width * height / apart**2)):
        at = (round(left + rng.random() * width), round(top + rng.random() * height))
        if all(dist(at, other) >= room for other, room in taken):
            taken.append((at, apart))
            found.append((at, names[len(found) % len(names)], round(scale * (0.8 + 0.4 * rng.random()), 1)))
    return join(use(name, at, size) for at, name, size in sorted(found, key=lambda each: each[0][1]))
