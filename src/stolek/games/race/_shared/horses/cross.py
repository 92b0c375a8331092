"""The cross-shaped board. Cells are counted from its middle; corner 0 is the bottom left."""

from typing import NamedTuple

from stolek.games.race._shared.horses.paths import STABLE, Course
from stolek.scene.svg import Point


def turned(cell: Point, corner: int) -> Point:
    """A cell of corner 0, as it lies for another corner, clockwise."""
    x, y = cell
    for _ in range(corner):
        x, y = -y, x
    return x, y


class Cross(NamedTuple):
    course: Course
    middle: Point
    span: float

    @property
    def arm(self) -> int:
        """From the middle to the outermost cell."""
        return self.course.track // 8

    @property
    def cell(self) -> float:
        return self.span / (2 * self.arm + 1)

    def point(self, cell: Point, corner: int) -> Point:
        x, y = turned(cell, corner)
        return self.middle[0] + x * self.cell, self.middle[1] + y * self.cell

    def stable(self, corner: int) -> Point:
        reach = self.arm / 2 + 1.05
        return self.point((-reach, reach), corner)

    @property
    def stable_size(self) -> float:
        return (self.arm - 1.45) * self.cell

    def place(self, corner: int, place: int, piece: int = 0) -> Point:
        if place == STABLE:
            (x, y), gap = self.stable(corner), self.stable_size * 0.22
            return x + (gap if piece % 2 else -gap), y + (gap if piece > 1 else -gap) + gap / 6
        if self.course.is_on_track(place):
            quarter, along = divmod(place, 2 * self.arm)
            return self.point(self._quarter()[along], corner + quarter)
        if self.course.rungs and self.course.is_home(place):
            return self.point((0.12 * piece - 0.18, 0.34), corner)
        return self.point((0, self.arm - (place - self.course.horseshoe)), corner)

    def _quarter(self) -> list[Point]:
        """From a star: in along one arm, out along the next, and across its end."""
        inward = [(-1, y) for y in range(self.arm, 0, -1)]
        outward = [(-x, 1) for x in range(2, self.arm + 1)]
        return [*inward, *outward, (-self.arm, 0)]
