"""The spiral road: where each square lies, what is painted on it, and what stands beside it."""

from collections.abc import Iterable
from functools import cache
from math import cos, dist, radians, sin
from typing import NamedTuple

from stolek.games.race._shared.track.lines import along
from stolek.games.race.goose import country
from stolek.games.race.goose.art import WATER
from stolek.games.race.goose.rules import BRIDGE, GEESE, GOAL, INN, MAZE, PRISON, SKULL, WELL
from stolek.scene.materials import SHADE, blob, pool
from stolek.scene.palette import DARK_WOOD, GOLD, PAPER
from stolek.scene.svg import Point, Svg, circle, group, join, path, stroke, symbol, tag, text, towards, use
from stolek.scene.things import square_board
from stolek.scene.trail import Trail

FIGURES = "#6b4420"
#: The colour and the picture of each special square.
SPECIAL = {
    **dict.fromkeys(GEESE, ("#7cc7ee", "goose")),
    BRIDGE: ("#bfe8e0", "bridge"),
    INN: ("#ffbe6e", "inn"),
    WELL: ("#f7b3a6", "well"),
    MAZE: ("#bfe08c", "maze"),
    PRISON: ("#f7b3a6", "prison"),
    SKULL: ("#a58bcb", "skull"),
}
_SMALL_LIFE = ("clover", "ladybird", "pebbles", "buttercup", "snail", "feather", "acorn")
#: What stands inside the bend up to each square, and at what size: meadow, fields, village, wood, orchard.
_WAYSIDE = (
    (9, (("sheep", 1.15), ("daisy", 0.7), ("bush", 0.5), ("poppy", 0.7), ("sheep", 1), ("fence", 0.45))),
    (17, (("wheat", 1.1), ("haystack", 0.9), ("wheat", 1.1), ("poppy", 0.7))),
    (26, (("cottage", 1), ("thatched", 0.95), ("apple-tree", 0.32), ("cottage", 0.9), ("thatched", 1.05))),
    (37, (("fir", 0.36), ("tree", 0.33), ("fir", 0.42), ("toadstool", 0.7))),
    (45, (("apple-tree", 0.34), ("bush", 0.45), ("tree", 0.33), ("daisy", 0.7))),
)


class Spiral(NamedTuple):
    #: The middle lines of its upright stretches from the left, and of its level ones from the top.
    columns: tuple[int, int, int, int]
    rows: tuple[int, int, int, int, int]
    width: int

    @property
    def zoom(self) -> float:
        return self.width / 78

    @property
    def pond(self) -> Point:
        return (self.columns[1] + self.columns[2]) / 2 + 30, (self.rows[1] + self.rows[2]) / 2


UPRIGHT = Spiral((42, 156, 564, 678), (172, 304, 582, 712, 841), 76)
WIDE = Spiral((52, 216, 864, 1028), (174, 320, 600, 742, 884), 88)


@cache
def road(spiral: Spiral) -> Trail:
    """Against the clock from the bottom left. Each place on it is the square of that number."""
    (left, inner_left, inner_right, right), (top, inner_top, last, middle, bottom) = spiral[:2]
    end = spiral.pond[0] + 60
    corners = [
        (left + 62, bottom),
        (right, bottom),
        (right, top),
        (left, top),
        (left, middle),
        (inner_right, middle),
        (inner_right, inner_top),
        (inner_left, inner_top),
        (inner_left, last),
        (end, last),
    ]
    bends = [1.7, 1.7, 1.7, 1.7, 1.25, 1.25, 1.25, 1.25]
    points: list[Point] = [corners[0]]
    for before, at, after, bend in zip(corners, corners[1:], corners[2:], bends, strict=False):
        (x, y), (out_x, out_y) = (towards(at, other, bend * spiral.width) for other in (before, after))
        points += along(points[-1], (x, y), 50)[1:]
        for turn in map(radians, (22.5, 45, 67.5, 90)):
            near, far = sin(turn), 1 - cos(turn)
            points.append(
                (
                    x + (at[0] - x) * near + (out_x - at[0]) * far,
                    y + (at[1] - y) * near + (out_y - at[1]) * far,
                )
            )
    points += [*along(points[-1], (end - 40, last), 50)[1:], (end, last - 10), (end + 24, last - 36)]
    return Trail([(x, y + 7 * sin(x / 75 + y / 400)) for x, y in points], GOAL)


@cache
def painted(spiral: Spiral) -> Svg:
    trail, width, (x, y) = road(spiral), spiral.width, spiral.pond
    edge = {"href": "#road", "fill": "none", "stroke_linejoin": "round"}
    skyline = [
        use(name, (across, 124 + down), size)
        for name, across, down, size in (
            ("fir", 36, 30, 0.6), ("fir", 84, 8, 0.5), ("windmill", 156, 0, 1.16), ("thatched", 232, 2, 1),
            ("church", 300, 2, 1.3), ("cottage", 364, 2, 1),
        )
    ]  # fmt: skip
    return group(
        _grounds(spiral),
        symbol("road", tag("path", d=trail.outline(-0.75, GOAL - 0.5))),
        square_board(
            *skyline,
            tag("use", y=5, stroke=SHADE, stroke_width=width + 6, **edge),
            tag("use", stroke="#c9a066", stroke_width=width + 6, **edge),
            circle(width / 2 + 3, "#c9a066", trail.at(-0.75)),
            circle(width / 2, PAPER, trail.at(-0.75)),
            stroke(trail.outline(-0.75, 0.47), PAPER, width, stroke_linecap="butt"),
            join(
                path(trail.tile(n, width, 2.5), SPECIAL[n][0] if n in SPECIAL else country.ROAD[n % 2])
                for n in range(1, GOAL)
            ),
        ),
        group(stroke("M-34 0H26M10-16 26 0 10 16", country.WOODLAND, 8), at=trail.at(-0.3)),
        join(
            use(name, at, size) for at, name, size in sorted(_wayside(spiral), key=lambda thing: thing[0][1])
        ),
        join(group(_picture(n), at=trail.at(n), scale=spiral.zoom) for n in range(1, GOAL)),
        group(
            circle(23, GOLD, stroke=PAPER, stroke_width=4),
            text(GOAL, 26, fill=DARK_WOOD),
            at=(x + 78, y + 22),
            scale=spiral.zoom,
        ),
    )


def _grounds(spiral: Spiral) -> Svg:
    """The wood's floor, the fields, and the pond with the brook that runs from it under the bridge."""
    (_left, inner_left, inner_right, right), (top, inner_top, last, middle, bottom) = spiral[:2]
    (x, y), bridge, half = spiral.pond, road(spiral).at(BRIDGE)[0], spiral.width / 2
    west, east, north, south = (
        inner_left + half + 14,
        inner_right - half - 10,
        inner_top + half + 16,
        last - half - 8,
    )
    brook = (
        f"M{x - 40} {y}V{last}C{x - 40} {middle} {bridge:.0f} {last + 60} {bridge:.0f} {middle + 30}"
        "q-24 50 0 90t0 100q-30 60 10 130t-20 200v3000"
    )
    size = spiral.zoom
    return group(
        path(
            blob(
                (-40, top - 40),
                (inner_left + 90, top),
                (inner_left + 60, last),
                (inner_left + 190, middle),
                (-60, middle + 110),
            ),
            country.WOODLAND,
        ),
        path(
            blob(
                (inner_right - 70, top + 60),
                (right + 30, top - 10),
                (right + 30, bottom + 10),
                (inner_right - 50, bottom - 20),
            ),
            country.WHEAT,
        ),
        stroke(brook, "#ead9a2", 46),
        pool(
            blob(
                (west - 10, y),
                (west + 30, north),
                (x, north + 10),
                (east, north - 6),
                (east + 6, south),
                (x, south + 12),
                (west + 10, south),
            )
        ),
        stroke(brook, WATER, 32),
        use("reeds", (west + 30, north + 66), 0.8 * size),
        use("reeds", (east - 22, north + 66), 0.7 * size),
        use("lily", (west + 44, south - 26), size),
        use("lily", (east - 60, north + 34), size),
        use("swimming-goose", (x - 96 * size, y - 16), 1.25 * size),
        join(use("gosling", (x - size * (40 + 34 * n), y + 50 - 5 * n), size) for n in range(3)),
    )


def _wayside(spiral: Spiral) -> Iterable[tuple[Point, str, float]]:
    """Between one turn of the road and the next, except in the brook."""
    trail, bridge = road(spiral), road(spiral).at(BRIDGE)
    beside, above = spiral.columns[1] - spiral.columns[0], spiral.rows[1] - spiral.rows[0]
    placed: list[Point] = []
    for place in (step / 5 for step in range(-2, 220)):
        level = abs(cos(radians(trail.heading(place))))
        x, y = trail.at(place, -(above * level**2 + beside * (1 - level**2)) / 2)
        things = next(things for until, things in _WAYSIDE if place < until)
        name, size = things[len(placed) % len(things)]
        in_brook = y > spiral.rows[2] and abs(x - bridge[0] + (0 if y > spiral.rows[3] else 76)) < 50
        if not in_brook and all(dist((x, y), other) > 47 * spiral.zoom for other in placed):
            placed.append((x, y))
            room = min(dist((x, y), trail.at(n / 2)) for n in range(2 * GOAL)) - spiral.width / 2
            yield (round(x), round(y + 12 + 10 * level)), name, size * max(0.85, min(1.25, room / 27))


def _picture(square: int) -> Svg:
    if square not in SPECIAL:
        life = use(_SMALL_LIFE[square * 3 % 7], (10 * (-1) ** square, 25), 1.15)
        return group(text(square, 29, (0, -7), FIGURES), life)
    label = group(circle(13.5, PAPER), text(square, 18, fill=FIGURES), at=(20 if square == MAZE else -17, 23))
    return group(use(SPECIAL[square][1], (1, -4), 0.9), label)
