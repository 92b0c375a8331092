"""Straight stretches of a track."""

from math import dist

from stolek.scene.svg import Point


def along(start: Point, end: Point, apart: float) -> list[Point]:
    """Points on a straight line, with both of its ends."""
    steps = max(1, round(dist(start, end) / apart))
    return [
        (start[0] + (end[0] - start[0]) * step / steps, start[1] + (end[1] - start[1]) * step / steps)
        for step in range(steps + 1)
    ]
