"""A ladder, and where to lean it so that it hides the least."""

from collections.abc import Iterable, Sequence
from itertools import product
from math import atan2, degrees, dist

from stolek.scene.svg import Point, Svg, group, stroke


def ladder(foot: Point, top: Point, size: float = 1) -> Svg:
    """About 28 wide."""
    length = round(dist(foot, top) / size)
    pitch = length / max(2, round(length / 17))
    rails, middle = f"M0-11h{length}M0 11h{length}", f"M{pitch / 2 - 3.5:.1f} 0H{length}"
    return group(
        stroke(middle, "#7a4520", 22, stroke_dasharray=f"7 {pitch - 7:.2f}", stroke_linecap="butt"),
        stroke(middle, "#f2c269", 22, stroke_dasharray=f"0 1.5 3.5 {pitch - 5:.2f}", stroke_linecap="butt"),
        stroke(rails, "#7a4520", 7),
        stroke(rails, "#d9974a", 3.4),
        at=foot,
        turn=degrees(atan2(top[1] - foot[1], top[0] - foot[0])),
        scale=size,
    )


def leaned(
    feet: Iterable[Point], tops: Iterable[Point], avoided: Sequence[Point], room: float
) -> tuple[Point, Point]:
    """The foot and the top between which a ladder keeps best out of the room around some points."""
    ways = list(product(feet, tops))
    near = [point for point in avoided if _off(point, *ways[0]) < 2.5 * room]
    return min(ways, key=lambda way: sum(max(0, room - _off(point, *way)) ** 2 for point in near))


def _off(point: Point, start: Point, end: Point) -> float:
    across, down = end[0] - start[0], end[1] - start[1]
    far = ((point[0] - start[0]) * across + (point[1] - start[1]) * down) / (across**2 + down**2 or 1)
    far = min(max(far, 0), 1)
    return dist(point, (start[0] + across * far, start[1] + down * far))
