"""The goose's painted spiral: where each square lies, and what is drawn on it."""

from bisect import bisect
from functools import cache
from itertools import accumulate, pairwise
from math import cos, dist, pi, sin
from statistics import fmean
from typing import NamedTuple

from stolek.games.race.goose.rules import BRIDGE, GEESE, GOAL, INN, MAZE, PRISON, SKULL, START, WELL
from stolek.scene.palette import DARK_WOOD, INK, PAPER, WOOD
from stolek.scene.svg import (
    Point,
    Svg,
    circle,
    ellipse,
    emoji,
    gradient,
    group,
    join,
    path,
    rect,
    stroke,
    text,
    through,
)

MEADOW = "#9ccb6b"
TILES = ("#fff6dc", "#ffe7ad")
#: The start is as long as this many squares, to hold all the pawns.
START_LENGTH = 2
SAMPLES = 900
#: Between an ellipse (2) and a rectangle.
SQUARENESS = 3.0

PICTURES = {
    **dict.fromkeys(GEESE, ("#7cc7ee", emoji("🪿", 54))),
    BRIDGE: (
        "#bfe6c3",
        group(
            rect(-26, 10, 52, 12, "#4aa8e0", 6),
            path(
                "M-28 20V-2Q0-26 28-2V20H16a16 19 0 0 0-32 0z", "#c9703c", stroke=DARK_WOOD, stroke_width=2.5
            ),
            stroke("M-27-12Q0-36 27-12M-27-12v9M-14-21v9M0-24v9M14-21v9M27-12v9", DARK_WOOD, 3),
        ),
    ),
    INN: ("#ffc27a", emoji("🏠", 52)),
    WELL: (
        "#c9b8ee",
        group(
            stroke("M-16 6v-24M16 6v-24M0-16V-4", DARK_WOOD, 4),
            path("M-27-13 0-30 27-13z", "#d63c2a"),
            rect(-5, -6, 10, 9, WOOD, 2),
            rect(-22, 5, 44, 22, "#a7adb5", 4, stroke="#565d68", stroke_width=2.5),
            stroke("M-21 16h42M-8 6v10M8 6v10M0 16v10", "#565d68", 2),
        ),
    ),
    MAZE: ("#bfe6c3", stroke("M-6 23H-23V-23H23V23H6M-12 23V-12H12V12H-1V-1", "#1f6b38", 5.5)),
    PRISON: (
        "#c9b8ee",
        group(
            path("M-23 25V-4a23 23 0 0 1 46 0V25z", "#3c3f4a", stroke="#8a909b", stroke_width=5),
            stroke("M-11-22V23M0-25V23M11-22V23M-21 2h42", "#dfe3e8", 3.5),
        ),
    ),
    SKULL: ("#6d6675", emoji("💀", 48)),
}


class Spiral(NamedTuple):
    centre: Point
    #: Half the width and height of the outermost turn's middle line.
    reach: Point
    #: From one turn to the next.
    pitch: float
    turns: float

    def point(self, along: float, outward: float = 0) -> Point:
        """`along` runs from 0 at the bottom to 1 at the pond, against the clock."""
        angle = 0.64 * pi - 2 * pi * self.turns * along
        inward = self.pitch * self.turns * along - outward
        stretch = (abs(cos(angle)) ** SQUARENESS + abs(sin(angle)) ** SQUARENESS) ** (-1 / SQUARENESS)
        return (
            self.centre[0] + (self.reach[0] - inward) * cos(angle) * stretch,
            self.centre[1] + (self.reach[1] - inward) * sin(angle) * stretch,
        )

    @property
    def last_turn(self) -> list[Point]:
        return [self.point(1 - sample / 40 / self.turns) for sample in range(41)]

    @property
    def pond(self) -> Point:
        across, down = zip(*self.last_turn, strict=True)
        return fmean(across), fmean(down)

    @property
    def zoom(self) -> float:
        return self.pitch / 88


@cache
def edges(spiral: Spiral) -> list[float]:
    """How far along the spiral each square begins, so that all are equally long."""
    points = [spiral.point(sample / SAMPLES) for sample in range(SAMPLES + 1)]
    lengths = list(accumulate(dist(here, there) for here, there in pairwise(points)))
    unit = lengths[-1] / (START_LENGTH + GOAL - 1)
    return [0, *(bisect(lengths, unit * (START_LENGTH + square)) / SAMPLES for square in range(GOAL))]


def centre_of(spiral: Spiral, square: int) -> Point:
    return spiral.pond if square == GOAL else spiral.point(sum(edges(spiral)[square : square + 2]) / 2)


@cache
def painted(spiral: Spiral) -> Svg:
    road = through(spiral.point(sample / 200) for sample in range(201))
    return group(
        gradient("pond", "#b5e6fa", "#55b1e6", radial=True),
        path(through(spiral.last_turn), "url(#pond)"),
        stroke(road, "#6ea245", spiral.pitch + 6, stroke_linecap="butt"),
        join(_tile(spiral, square) for square in range(GOAL)),
        join(
            group(_picture(square), at=centre_of(spiral, square), scale=spiral.zoom)
            for square in range(GOAL + 1)
        ),
    )


def _tile(spiral: Spiral, square: int) -> Svg:
    begin, end = edges(spiral)[square : square + 2]
    half = spiral.pitch * 0.44
    along = [begin + (end - begin) * part / 3 for part in range(4)]
    outline = [*(spiral.point(at, half) for at in along), *(spiral.point(at, -half) for at in along[::-1])]
    fill = PAPER if square == START else PICTURES[square][0] if square in PICTURES else TILES[square % 2]
    return path(through(outline) + "z", fill, stroke="#8a5a2b", stroke_width=3, stroke_linejoin="round")


def _picture(square: int) -> Svg:
    if square == START:
        return stroke("M-30 0H34M16-17 34 0 16 17", "#6ea245", 9)
    if square == GOAL:
        ripples = ellipse(46, 11, "#fff7", (0, 22))
        return group(ripples, emoji("🪿", 80, (0, -12)), text(GOAL, 30, (0, 50), INK))
    if square not in PICTURES:
        return text(square, 29, fill="#6b4420")
    label = group(circle(13.5, PAPER, stroke="#8a5a2b", stroke_width=1.5), text(square, 16), at=(19, 24))
    return group(group(PICTURES[square][1], at=(-1, -4), scale=0.94), label)
