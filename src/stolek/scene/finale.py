"""What finales are made of: things that are tossed, that rise and that rain."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, pi, sin

from stolek.scene.model import Fly, Spot
from stolek.scene.palette import PLAYER_COLOURS
from stolek.scene.svg import Point, Svg, box, circle, path

FINALE_MS = 2400

CONFETTI = [
    (box(26, 14, main, 3), circle(10, main), path("M-12 9 0-13 12 9z", main))[number % 3]
    for number, main in enumerate(colour.main for colour in PLAYER_COLOURS)
]
#: The share of a beat for which each of many things is seen.
_LIFE = 0.6


def arc(start: Point, end: Point, height: float, spin: float = 0, scales: Point = (1, 1)) -> list[Spot]:
    """The way of something tossed, which rises `height` above the straight line."""
    return [
        Spot(
            (
                round(start[0] + (end[0] - start[0]) * done),
                round(start[1] + (end[1] - start[1]) * done - 4 * height * done * (1 - done)),
            ),
            round(spin * done),
            round(scales[0] + (scales[1] - scales[0]) * done, 2),
        )
        for done in (step / 8 for step in range(9))
    ]


def fountain(looks: Sequence[Svg], at: Point, reach: float, count: int = 14) -> list[Fly]:
    """Things that shoot up from one place, and fall to both sides."""
    return _in_turn(looks, _spouts(*at, reach, count))


@lru_cache(64)
def _spouts(x: float, y: float, reach: float, count: int) -> list[list[Spot]]:
    sides = [2 * _spread(number) - 1 for number in range(count)]
    return [
        arc((x, y), (x + reach * side, y), reach * (1.1 - 0.5 * abs(side)), 300 * side, (0.6, 1.1))
        for side in sides
    ]


def shower(looks: Sequence[Svg], start: Point, width: float, fall: float, count: int = 14) -> list[Fly]:
    """Things that flutter down from a line around `start`. With a negative `fall` they rise."""
    ways = [
        [
            Spot((round(x + 16 * (-1) ** step), round(start[1] + fall * step / 4)), 14 * (-1) ** step)
            for step in range(5)
        ]
        for x in (start[0] + width * (_spread(number) - 0.5) for number in range(count))
    ]
    return _in_turn(looks, ways)


def firework(look: Svg, at: Point, reach: float, during: Point = (0, 1), count: int = 8) -> list[Fly]:
    """A ring that flies apart, slowing down."""
    return [Fly(look, way, during) for way in _rays(*at, reach, count)]


@lru_cache(256)
def _rays(x: float, y: float, reach: float, count: int) -> list[list[Spot]]:
    return [
        [
            Spot((round(x + far * sin(angle)), round(y - far * cos(angle))), scale=size)
            for far, size in ((0, 0.3), (reach * 0.7, 1), (reach * 0.92, 1), (reach, 0.7))
        ]
        for angle in (2 * pi * number / count for number in range(count))
    ]


def _in_turn(looks: Sequence[Svg], ways: Sequence[Sequence[Spot]]) -> list[Fly]:
    starts = [round((1 - _LIFE) * number / len(ways), 2) for number in range(len(ways))]
    return [
        Fly(looks[number % len(looks)], way, (start, round(start + _LIFE, 2)))
        for number, (way, start) in enumerate(zip(ways, starts, strict=True))
    ]


def _spread(number: int) -> float:
    """From 0 to 1, evenly but in no order, and the same on every screen."""
    return (0.5 + number * 0.618) % 1
