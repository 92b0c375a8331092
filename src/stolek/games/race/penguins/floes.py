"""The trail of floes, for a race of any length, and what finds room in the water beside it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import cos, dist, pi, sin, sqrt
from typing import NamedTuple

from stolek.games.race._shared.ladders.art import ladder, leaned
from stolek.games.race._shared.ladders.own_board import Link
from stolek.games.race._shared.track.lines import along
from stolek.games.race.penguins import art
from stolek.games.race.penguins.creatures import NAVY
from stolek.scene.palette import GOLD
from stolek.scene.svg import Point, Svg, ellipse, group, join, stroke, tag, text, through, use
from stolek.scene.things import square_board
from stolek.scene.trail import Trail, scattered

MARGIN, WRECK_WIDTH = 40, 232
_BOARDS_KEPT = 16


class Floes(NamedTuple):
    width: int
    height: int
    trail: Trail
    zoom: float
    #: Where the barbecue is: -1 on the left, 1 on the right.
    side: int
    #: Of the start, every floe, and the finish.
    places: tuple[Point, ...]


@lru_cache(_BOARDS_KEPT)
def surveyed(width: int, height: int, count: int) -> Floes:
    """It swings from side to side, in as many rows as leave the floes largest and a boat's room between."""
    rows = max(3, round(sqrt(count * (height - 140) / (width - 100) / 1.65)))
    top = max(228, 300 - 11 * rows)
    gap = min((height - 72 - top) / (rows - 1), (height - 196 - top) / (rows - 2))
    margin = max(MARGIN, min(gap * 0.34, 72))
    bend, points = min(gap / 2, 110), []
    for row in range(rows):
        y, way = top + gap * (rows - 1 - row), (-1) ** row
        reach = width / 2 - margin - bend
        start = WRECK_WIDTH + margin - 20 if row == 0 else width / 2 - way * reach
        end = width / 2 + way * (reach + (bend * 0.8 if row == rows - 1 else 0))
        for step, (x, _y) in enumerate(line := along((start, y), (end, y), 70)):
            calm = min(1, 0.3 + 0.5 * min(step, len(line) - 1 - step))
            points.append((x, y + calm * min(gap * 0.2, 28) * sin(x / width * 9.5 + row * 0.9)))
        if row < rows - 1:
            points += [
                (end + way * bend * sin(n * pi / 4), y - gap / 2 * (1 - cos(n * pi / 4))) for n in (1, 2, 3)
            ]
    trail, side = Trail(points, count), 1 if rows % 2 else -1
    zoom = min(1.9, trail.pitch / 74, gap / 100, margin / 39)
    finish = width / 2 + side * (width / 2 - 124), 128
    return Floes(width, height, trail, zoom, side, ((118, height - 28), *trail.places, finish))


@lru_cache(_BOARDS_KEPT)
def painted(floes: Floes, ladders: Sequence[Link], nets: Sequence[int]) -> Svg:
    places, zoom, count = floes.places, floes.zoom, floes.trail.squares
    ways = [_leaned(floes, *link) for link in ladders]
    (x, y), feet = places[-1], dict(ladders)
    taken = [
        *places,
        (50, floes.height - 110),
        (140, floes.height - 120),
        *(at for way in ways for at in along(*way, 30)),
    ]
    taken += [(across, 140) for across in range(0, floes.width, 50)]
    boats = join(_fishermen(floes, nets, taken))
    current = through([places[0], *(floes.trail.at(step / 2) for step in range(2 * count - 1)), places[-1]])
    life = scattered(
        ("seal", "shoal", "chips", "fluke", "shoal", "chips"),
        (50, 200, floes.width - 100, floes.height - 215),
        95,
        [(at, 48 * zoom) for at in taken],
        min(zoom, 1.3) * 0.8,
        20 * zoom,
    )
    shore = tag("g", art.shore(), transform=f"translate({x - floes.side * 104:g} {y})scale({floes.side} 1)")
    pieces = (
        group(
            use(f"floe-{square % 3}"),
            *([use("net")] if square in nets else []),
            at=places[square],
            scale=zoom,
        )
        for square in sorted(range(1, count + 1), key=lambda square: places[square][1])
    )
    crossed = {
        n for n, at in enumerate(places) for way in ways for on in along(*way, 20) if dist(at, on) < 30 * zoom
    }
    numbers = (
        _number(
            square,
            places[square],
            zoom,
            GOLD if square in feet else art.ICE if square in {*nets, *crossed} else None,
        )
        for square in range(1, count + 1)
    )
    return group(
        stroke(current, art.CURRENT, 50 * zoom),
        life,
        square_board(
            shore,
            group(art.wreck(), at=(98, floes.height - 84), scale=0.8),
            use("floe-2", (72, floes.height - 52), 1.6),
            use("floe-0", (160, floes.height - 48), 1.5),
            *pieces,
        ),
        join(ladder(*way, zoom) for way in ways),
        boats,
        *numbers,
    )


def _number(square: int, at: Point, zoom: float, ground: str | None) -> Svg:
    figure = text(square, (27 if square < 100 else 25) * zoom, at, NAVY)
    return (
        group(ellipse((19 if square < 100 else 25) * zoom, 14 * zoom, ground, at), figure)
        if ground
        else figure
    )


def _leaned(floes: Floes, foot: int, top: int) -> tuple[Point, Point]:
    """From the edge of one floe to the edge of the other."""
    start, end = floes.places[foot], floes.places[top]

    def edge(at: Point, towards: Point) -> list[Point]:
        share = 15 * floes.zoom / dist(at, towards)
        across, down = (towards[0] - at[0]) * share, (towards[1] - at[1]) * share
        return [(at[0] + across - down * aside, at[1] + down + across * aside) for aside in (0, -1, 1)]

    others = [at for at in floes.places if at not in (start, end)]
    return leaned(edge(start, end), edge(end, start), others, 44 * floes.zoom)


def _fishermen(floes: Floes, nets: Sequence[int], taken: list[Point]) -> Iterable[Svg]:
    """Each takes the freest water by his net. Where there is none, he stays at home."""
    zoom, size = floes.zoom, floes.zoom * 0.86
    for x, y in (floes.places[net] for net in nets):
        around = [
            (x + across * zoom, y + down * zoom)
            for across, down in (
                (0, -56),
                (-30, -54),
                (30, -54),
                (-78, -8),
                (78, -8),
                (-66, -40),
                (66, -40),
                (-40, 66),
                (40, 66),
            )
        ]
        room, (boat_x, boat_y) = max(
            (min(66 * zoom, *(dist((at[0], at[1] - 12 * zoom), other) for other in taken)), -n, at)
            for n, at in enumerate(around)
            if 36 * zoom < at[0] < floes.width - 36 * zoom and at[1] < floes.height - 20 * zoom
        )[::2]
        if room > 44 * zoom:
            facing = 1 if boat_x <= x else -1
            hand = boat_x + facing * 24 * size, boat_y - 20 * size
            hem = y + (26 if boat_y > y else -22) * zoom
            corners = [(x - 30 * zoom, hem), hand, (x + 30 * zoom, hem)]
            taken.append((boat_x, boat_y - 10 * zoom))
            yield stroke(through(corners), "#ffe9c4", 2 * zoom)
            yield tag(
                "use",
                href="#fisherman",
                transform=f"translate({boat_x:.0f} {boat_y:.0f})scale({facing * size:.2f} {size:.2f})",
            )
