"""Where things lie on the farm. Corner 0 is the bottom left."""

from functools import cache
from typing import NamedTuple

from stolek.games.race._shared.horses.circuit import LIFT, Circuit, mirrored
from stolek.games.race._shared.horses.paths import HOME_SQUARES, STABLE, STAR, Course
from stolek.scene.svg import Point

#: In a house's own units: the height of its loft's floor, and how far its ladder stands from its middle.
LOFT, LADDER = 186, 104
#: From a piece's middle down to its feet.
FEET = 24


class Plot(NamedTuple):
    """A house with its ladder, which stands at a horseshoe."""

    #: The middle of the house, on the ground.
    at: Point
    scale: float
    #: 1 if the ladder is on its right, and -1 on its left.
    side: int

    def point(self, x: float, y: float) -> Point:
        return round(self.at[0] + x * self.scale, 1), round(self.at[1] + y * self.scale, 1)


class Farm(NamedTuple):
    circuit: Circuit
    plots: list[Plot]

    def place(self, course: Course, corner: int, place: int, piece: int, pieces: int) -> Point:
        if course.is_on_track(place):
            x, y = self.circuit.at(corner, place)
            return x, y - LIFT
        plot, along = self.plots[corner], piece - (pieces - 1) / 2
        if place == STABLE:
            return plot.point(
                along * (58, 58, 46, 37)[pieces - 1], -FEET - 9 - 14 * (piece % 2) * (pieces > 2)
            )
        if course.rungs and course.is_home(place):
            return plot.point(along * (44, 44, 38, 31)[pieces - 1], -LOFT - 20)
        return plot.point(plot.side * LADDER, steps(course)[place - course.track] - FEET + 2)


def steps(course: Course) -> list[float]:
    """How high a ladder's rungs are, or the planks that serve as home squares."""
    count = course.rungs or HOME_SQUARES
    return [-22 - (LOFT - 22) * step / (count - 1) for step in range(count)]


@cache
def farm(wide: bool, squares: int) -> Farm:
    """The lane begins at the top of its lower loop, half a quarter before the first horseshoe."""
    if wide:
        lower = [(440, 560, 118), (452, 897, 62), (48, 897, 84), (48, 430, 84)]
        trail = mirrored((560, 560), [*lower, (456, 430, 62), (424, 110, 120)], squares)
        circuit, scale, grounds, side = Circuit(trail, 78, squares // 8 + 1), 1.3, (857, 390), 1
    else:
        lower = [(322, 630, 38), (322, 880, 42), (39, 880, 46), (39, 520, 46), (260, 520, 38)]
        upper = [(260, 444, 38), (39, 444, 38), (39, 368, 38), (300, 368, 42), (286, 150, 68)]
        trail = mirrored((360, 630), [*lower, *upper], squares)
        circuit, scale, grounds, side = Circuit(trail, 64, squares // 8 + 1), 1, (845, 333), -1
    plots = []
    for corner, (right, row) in enumerate(((1, 0), (1, 1), (-1, 1), (-1, 0))):
        foot = circuit.at(corner, STAR - 1)[0]
        plots.append(Plot((foot - side * right * LADDER * scale, grounds[row]), scale, side * right))
    return Farm(circuit, plots)
