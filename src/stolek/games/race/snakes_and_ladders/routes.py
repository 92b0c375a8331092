"""Where the squares, the ladders and the snakes of any board lie.

A number sits in the top left corner of its square, so a snake that creeps from square to square, never
diagonally, passes between the numbers. Each takes the way that meets the least of what is there already.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise
from math import ceil, dist, inf, sqrt
from typing import NamedTuple, TypeAlias

from stolek.games.race._shared.ladders.art import leaned
from stolek.games.race._shared.ladders.own_board import Link
from stolek.games.race._shared.track.lines import along
from stolek.scene.svg import Point
from stolek.scene.trail import Trail

#: A column from the left, and a row from the bottom.
Cell: TypeAlias = tuple[int, int]

#: From the middle of a square, in squares, both across and down: its number, and the lane between numbers.
NUMBER, LANE = -0.25, 0.17
#: What a snake pays for a square, beside 1 for the step.
_STRAIGHT_ON, _A_LADDER, _A_SNAKE, _AN_END, _SAME_WAY, _THE_FINISH = 0.4, 0.8, 2.2, 3.5, 12, 30


class Grid(NamedTuple):
    """Squares from 1 at the bottom left, each row running back above the one before."""

    squares: int
    left: float
    top: float
    width: float
    height: float

    @property
    def columns(self) -> int:
        return ceil(sqrt(self.squares))

    @property
    def rows(self) -> int:
        return ceil(self.squares / self.columns)

    @property
    def size(self) -> Point:
        return self.width / self.columns, self.height / self.rows

    @property
    def zoom(self) -> float:
        return min(self.size) / 70

    def cell(self, square: int) -> Cell:
        row, far = divmod(square - 1, self.columns)
        return self.columns - 1 - far if row % 2 else far, row

    def point(self, column: float, row: float) -> Point:
        return self.left + (column + 0.5) * self.size[0], self.top + self.height - (row + 0.5) * self.size[1]

    def within(self, square: int, right: float = 0, down: float = 0) -> Point:
        column, row = self.cell(square)
        return self.point(column + right, row - down)

    def cell_at(self, at: Point) -> Cell:
        return int((at[0] - self.left) / self.size[0]), int((self.top + self.height - at[1]) / self.size[1])


class Routes(NamedTuple):
    """Both are keyed by the square on which they start."""

    ladders: Mapping[int, tuple[Point, Point]]
    #: From the tail to the head.
    snakes: Mapping[int, Trail]
    #: How thick both are drawn. On a crowded board they are slimmer.
    girth: float


@lru_cache(16)
def routed(grid: Grid, ladders: Sequence[Link], snakes: Sequence[Link]) -> Routes:
    """The shortest snakes choose first, and the ladders last."""
    numbers = [grid.within(square, NUMBER, NUMBER) for square in range(1, grid.squares + 1)]
    tolls: dict[Cell, float] = defaultdict(float)
    for link in ladders:
        for cell in {
            grid.cell_at(at) for at in along(grid.within(link[0]), grid.within(link[1]), 20 * grid.zoom)
        }:
            tolls[cell] += _A_LADDER
    for square in {square for link in (*ladders, *snakes) for square in link if square}:
        tolls[grid.cell(square)] += _AN_END
    for square in range(grid.squares, grid.columns * grid.rows + 1):
        tolls[grid.cell(square)] += _THE_FINISH
    trodden: Counter[frozenset[Cell]] = Counter()
    heads: Counter[int] = Counter()
    bodies = {}
    for tail, head in sorted(snakes, key=lambda link: link[0] - link[1]):
        cells = _crept(grid, grid.cell(tail), grid.cell(head or 1), tolls, trodden)
        steps = [frozenset(step) for step in pairwise(cells)]
        shift = (0, -0.16, 0.14)[max([heads[head], *(trodden[step] for step in steps)]) % 3]
        bodies[tail] = _spine(grid, cells if head else [*cells, _start_cell(grid)], shift)
        trodden.update(steps)
        heads[head] += 1
        for cell in cells:
            tolls[cell] += _A_SNAKE
    coils, leaning = [at for spine in bodies.values() for at in spine.places], {}
    for foot, top in ladders:
        feet, tops = (_footholds(grid, square, coils) for square in (foot, top))
        leaning[foot] = leaned(feet, tops, numbers, 30 * grid.zoom)
        coils += leaning[foot]
    covered = trodden.total() + sum(dist(*way) for way in leaning.values()) / min(grid.size)
    girth = min(grid.zoom, 2.2) * max(0.6, min(1, sqrt(0.8 * grid.squares / (covered + 1))))
    return Routes(leaning, bodies, girth)


def _footholds(grid: Grid, square: int, taken: Sequence[Point]) -> list[Point]:
    """Where in a square a ladder can end and be seen: beside the cup, and not under a snake."""
    if square == grid.squares:
        return [grid.within(square, -0.22, 0.18)]
    offsets = ((0.14, 0.12), (0.28, 0.12), (0, 0.16), (0.14, 0.28), (0.28, 0.28), (-0.2, 0.2), (0.25, -0.2))
    spots = [grid.within(square, *offset) for offset in offsets]
    room = [min(24 * grid.zoom, *(dist(spot, at) for at in taken), inf) for spot in spots]
    return [spot for spot, own in zip(spots, room, strict=True) if own == max(room)]


def _start_cell(grid: Grid) -> Cell:
    """The start lies below square 1, or to its left where the wall leaves room there."""
    return (-1, 0) if grid.left > 100 else (0, -1)


def _crept(
    grid: Grid, tail: Cell, head: Cell, tolls: Mapping[Cell, float], trodden: Mapping[frozenset[Cell], int]
) -> list[Cell]:
    """The cheapest way. Bends are cheaper than going straight on, so a snake wriggles."""
    waiting: list[tuple[float, Cell, list[Cell]]] = [(0, (0, 0), [tail])]
    seen, columns, rows = set(), grid.columns, grid.rows
    while True:
        cost, heading, way = heappop(waiting)
        if (here := way[-1]) == head:
            return way
        if (here, heading) in seen:
            continue
        seen.add((here, heading))
        for step in ((0, -1), (-1, 0), (1, 0), (0, 1)):
            there = here[0] + step[0], here[1] + step[1]
            if 0 <= there[0] < columns and 0 <= there[1] < rows and there not in way:
                toll = tolls[there] + _SAME_WAY * trodden[frozenset((here, there))]
                heappush(waiting, (cost + 1 + toll + _STRAIGHT_ON * (step == heading), step, [*way, there]))


def _spine(grid: Grid, cells: Sequence[Cell], shift: float) -> Trail:
    """Corners are rounded off, and straight stretches sway."""
    knots: list[Point] = [cells[0]]
    for number, (before, (x, y), after) in enumerate(zip(cells, cells[1:], cells[2:], strict=False)):
        inward = before[0] + after[0] - 2 * x, before[1] + after[1] - 2 * y
        sway = 0.09 * (-1) ** number if inward == (0, 0) else 0
        knots.append(((before[0] + x) / 2, (before[1] + y) / 2))
        knots.append(
            (
                x + inward[0] * 0.11 + sway * (after[1] - before[1]),
                y + inward[1] * 0.11 + sway * (after[0] - before[0]),
            )
        )
    if len(cells) > 1:
        (x, y), (last_x, last_y) = cells[-2:]
        knots.append(((x + last_x) / 2 + 0.1 * (last_y - y), (y + last_y) / 2 + 0.1 * (last_x - x)))
    knots.append(cells[-1])
    points = [grid.point(x + LANE + shift, y - LANE - shift) for x, y in knots]
    return Trail(points, 4 * len(cells) - 1)
