"""Where things lie on the racecourse. Corner 0 has its horseshoe at the bottom."""

from functools import cache
from typing import NamedTuple

from stolek.games.race._shared.horses.circuit import LIFT, Circuit, mirrored
from stolek.games.race._shared.horses.paths import HOME_SQUARES, STABLE, STAR, Course
from stolek.scene.svg import Point

#: From the middle to each corner's horseshoe, and to its stable.
OUTWARD = ((0, 1), (-1, 0), (0, -1), (1, 0))
_QUARTERS = ((-1, 1), (-1, -1), (1, -1), (1, 1))


class Racecourse(NamedTuple):
    circuit: Circuit
    middle: Point
    #: How far the stables stand from the middle, across and down.
    spread: Point
    #: Of the stables and the winners' circle.
    scale: float

    def stable(self, corner: int) -> Point:
        """The middle of the foot of its wall."""
        (x, y), (right, down) = self.middle, _QUARTERS[corner]
        return x + right * self.spread[0], y + down * self.spread[1] + 16

    def ring(self, course: Course) -> float:
        """The radius of the winners' circle, where no horse stands if there are home squares."""
        return self.scale * (88 if course.rungs else 48)

    def straight(self, course: Course, corner: int) -> tuple[list[Point], float]:
        """The squares from a horseshoe to the winners' circle, and how long each is."""
        (x, y), (right, down) = self.middle, OUTWARD[corner]
        shoe_x, shoe_y = self.circuit.at(corner, STAR - 1)
        rail = abs(shoe_x - x) + abs(shoe_y - y) - self.circuit.width / 2 - 4
        count = course.rungs or HOME_SQUARES
        length = (rail - self.ring(course)) / count
        reaches = (rail - length * (step + 0.5) for step in range(count))
        return [(round(x + right * far), round(y + down * far)) for far in reaches], length

    def place(self, course: Course, corner: int, place: int, piece: int, pieces: int) -> Point:
        if course.is_on_track(place):
            x, y = self.circuit.at(corner, place)
            return x, y - LIFT
        if place == STABLE:
            x, y = self.stable(corner)
            across = 0 if pieces == 1 else 43 if piece % 2 else -43
            right, down = (across + 8, 2) if piece > 1 else (across - 4, 50 if pieces > 2 else 40)
            return x + right * self.scale, y + down * self.scale
        if course.rungs and course.is_home(place):
            (x, y), (right, down) = self.middle, OUTWARD[corner]
            along, out = (piece - (pieces - 1) / 2) * (44 if pieces < 3 else 26) * self.scale, 52 * self.scale
            return x + right * out + abs(down) * along, y + down * out + abs(right) * along * 0.8
        x, y = self.straight(course, corner)[0][place - course.track]
        return x, y - LIFT


@cache
def racecourse(wide: bool, squares: int) -> Racecourse:
    x, left, top, bottom, radius = (560, 62, 196, 878, 250) if wide else (360, 53, 182, 864, 170)
    trail = mirrored((x, bottom), [(left, bottom, radius), (left, top, radius)], squares)
    circuit, middle = Circuit(trail, 96 if wide else 84, 1), (x, (top + bottom) / 2)
    return (
        Racecourse(circuit, middle, (226, 158), 1.14)
        if wide
        else Racecourse(circuit, middle, (150, 160), 0.98)
    )
