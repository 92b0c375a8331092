"""The board: a stone for each square, then ladders and snakes, and the numbers on top of all."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import dist

from stolek.games.race._shared.ladders.art import ladder
from stolek.games.race._shared.ladders.own_board import Link
from stolek.games.race._shared.track.lines import along
from stolek.games.race.snakes_and_ladders import art, snakes
from stolek.games.race.snakes_and_ladders.routes import NUMBER, Grid, routed
from stolek.scene.materials import GRAIN, darker, lighter
from stolek.scene.palette import GOLD, PAPER
from stolek.scene.svg import Svg, group, join, rect, symbol, tag, use

RIM = 10
_FIGURES = "#54452b"


@lru_cache(4)
def wall(grid: Grid, ups: Sequence[Link], downs: Sequence[Link]) -> Svg:
    routes = routed(grid, ups, downs)
    left, top, width, height = grid.left - RIM, grid.top - RIM, grid.width + 2 * RIM, grid.height + 2 * RIM
    zoom, squares = min(grid.zoom, 2), range(1, grid.squares + 1)
    numbered = list(enumerate(routes.snakes.values()))
    colours = {tail: snakes.skin_of(number) for number, tail in enumerate(routes.snakes)}
    tints = {tail: lighter(skin, 0.62) for tail, skin in colours.items()}
    tints |= dict.fromkeys(routes.ladders, "#ffe08a") | {grid.squares: "#1f5a48"}
    plaques = {tail: darker(skin, 0.25) for tail, skin in colours.items()} | dict.fromkeys(
        [*routes.ladders, grid.squares], GOLD
    )
    lying = [at for way in routes.ladders.values() for at in along(*way, 12)]
    lying += [at for spine in routes.snakes.values() for at in spine.places]
    crossed = {
        square
        for square in squares
        for at in [grid.within(square, NUMBER, NUMBER)]
        if any(dist(at, on) < 27 * zoom for on in lying)
    }
    goal = grid.within(grid.squares, 0.17, 0.1)
    return group(
        art.stones(grid.size, zoom),
        symbol("plaque", rect(-15.5 * zoom, -11.5 * zoom, 31 * zoom, 23 * zoom, "currentColor", 9 * zoom)),
        rect(left, top, width, height, art.MORTAR, 10),
        rect(
            left + 4,
            top + 4,
            width - 8,
            height - 8,
            "none",
            6,
            stroke="#b5b98a",
            stroke_width=8,
            stroke_dasharray="44 3",
        ),
        join(_at("stone", grid, square, 0, tints.get(square) or _stone(grid, square)) for square in squares),
        rect(left, top, width, height, GRAIN),
        join(_weathering(grid, square, zoom) for square in squares if square not in tints),
        join(
            use("overgrowth", grid.within(spare), min(grid.size) / 70)
            for spare in range(grid.squares + 1, grid.columns * grid.rows + 1)
        ),
        join(ladder(*way, routes.girth * 0.92) for way in routes.ladders.values()),
        join(snakes.body(spine, number, routes.girth) for number, spine in numbered),
        join(snakes.head(spine, number, (routes.girth + zoom) / 2) for number, spine in numbered),
        use("idol-cup", (goal[0], goal[1] + 24 * grid.zoom), grid.zoom * 0.82),
        _creepers(left, top, width, height),
        join(
            _at("plaque", grid, square, NUMBER, plaques.get(square) or _stone(grid, square))
            for square in squares
            if square in plaques or square in crossed
        ),
        _numbers(grid, [square for square in squares if square not in colours], _FIGURES),
        _numbers(grid, colours, PAPER),
    )


def _numbers(grid: Grid, squares: Iterable[int], colour: str) -> Svg:
    size, figures = 21 * min(grid.zoom, 2), []
    for square in squares:
        x, y = grid.within(square, NUMBER, NUMBER)
        smaller = size * 0.8 if square > 99 else None
        figures.append(
            tag(
                "text", Svg(str(square)), x=round(x), y=round(y + (smaller or size) * 0.35), font_size=smaller
            )
        )
    return group(*figures, font_size=size, fill=colour, text_anchor="middle")


def _creepers(left: float, top: float, width: float, height: float) -> Svg:
    """They grow along the wall's edges."""
    right, bottom = left + width, top + height
    return group(
        join(use("creeper", (right - 12, top + height * share)) for share in (0.22, 0.55)),
        join(use("creeper", (left + 12, top + height * share), 0.6) for share in (0.1, 0.4, 0.68)),
        join(use("creeper", (left + width * share, top + 9), 0.7, -90) for share in (0.12, 0.5, 0.78)),
        join(use("creeper", (left + width * share, bottom - 8), 1, -90) for share in (0.16, 0.68)),
    )


def _stone(grid: Grid, square: int) -> str:
    """Every other row is mossier, so that the eye can follow a row."""
    return art.STONES[2 * (grid.cell(square)[1] % 2) + square % 2]


def _at(name: str, grid: Grid, square: int, offset: float, colour: str) -> Svg:
    x, y = grid.within(square, offset, offset)
    return tag("use", href=f"#{name}", x=round(x), y=round(y), color=colour)


def _weathering(grid: Grid, square: int, zoom: float) -> Svg:
    """An arrow where the way turns upward, and elsewhere now and then moss, a crack or a carving."""
    if square % grid.columns == 0:
        return use("way-up", grid.within(square, 0.22, -0.24), zoom)
    marks = ("moss", "crack", "fern", "carving", "moss", "fern")[square * 7 % 17 :][:1]
    return join(use(mark, grid.within(square, 0.14, 0.42), zoom) for mark in marks)
