"""The ways to look at the stacks: from each of four sides, and straight down at one level."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import groupby, product
from operator import itemgetter
from typing import Any, NamedTuple

from stolek.games.boards._shared.duel import FILES, bits_in
from stolek.games.boards._shared.wood import ACROSS as CROSS_GRAIN
from stolek.games.boards._shared.wood import ALONG, LETTERING, RIM, Woods, inlay, rim
from stolek.games.boards.four_in_a_row_3d.rules import LEVELS, SIZE
from stolek.scene import cast
from stolek.scene.materials import SHADE, darker, lighter
from stolek.scene.palette import PAPER, SHADOW, Colour
from stolek.scene.players import Player
from stolek.scene.svg import (
    NOTHING,
    Point,
    Svg,
    circle,
    ellipse,
    group,
    join,
    path,
    rect,
    symbol,
    tag,
    text,
    through,
)

ASH = Woods("#f6e6c4", "#dcb984", "#8a5230")
#: In the side view: a square's width and depth, how far each row leans, and the height of a stone.
ACROSS, DEPTH, LEAN, THICKNESS = 68, 60, 7, 14
#: In the view from above.
SIDE = 76
MIDDLE = (SIZE - 1) / 2
_SIDE_PAGES = [(f"side-{turns}",) for turns in range(4)]
#: On a map, whose squares are 20 wide, each seat's stones have a shape of their own.
PEGS = (
    "m-9 0a9 9 0 0 0 18 0 9 9 0 0 0-18 0z",
    "m-8-8h16v16h-16z",
    "m0-10 10 10-10 10-10-10z",
    "m0-9 10 17h-20z",
)


def stones_of(players: Sequence[Player]) -> Svg:
    """`disc` is seen from the side and stands on the origin, with `face` on its top; `flat` is from above."""
    symbols = []
    for seat, player in enumerate(players):
        main, dark, light = player.colour
        wall = f"M-26-{THICKNESS}v{THICKNESS}a26 16 0 0 0 52 0v-{THICKNESS}z"
        top, face = (0, -THICKNESS), cast.portrait(player, 30, (0, -THICKNESS - 1))
        symbols += [
            symbol(
                f"disc-{seat}",
                path(wall, main, stroke=dark, stroke_width=1.2),
                path(f"M10-6v{THICKNESS}q16-5 16-15v-{THICKNESS}z", "#0003"),
                path(f"M-20-9v{THICKNESS - 4}l5 2v-{THICKNESS - 4}z", "#fff5"),
                ellipse(26, 16, lighter(main, 0.18), top, stroke=dark, stroke_width=1.2),
            ),
            symbol(f"face-{seat}", ellipse(20, 12, light, top), face),
            symbol(
                f"flat-{seat}",
                circle(32, SHADOW, (3, 6)),
                circle(31, dark, (0, 4)),
                circle(31, main, stroke=dark, stroke_width=2),
                circle(24, light),
                cast.portrait(player, 41),
            ),
        ]
    return join(symbols)


@cache
def tower(stack: tuple[int, ...]) -> Svg:
    """A stack from the side, standing on the origin."""
    discs = [
        tag("use", href=f"#disc-{seat}", y=-THICKNESS * level or None) for level, seat in enumerate(stack)
    ]
    faces = [tag("use", href=f"#face-{seat}", y=-THICKNESS * (len(stack) - 1) or None) for seat in stack[-1:]]
    return group(ellipse(29, 17, SHADE, (5, 3)), *discs, *faces) if stack else NOTHING


class SideView(NamedTuple):
    """The board after some quarter turns."""

    turns: int
    centre: Point
    scale: float

    @property
    def page(self) -> str:
        return self.pages[0]

    @property
    def pages(self) -> Sequence[str]:
        return _SIDE_PAGES[self.turns]

    def spot(self, right: float, near: float, high: float = 0) -> Point:
        """Squares from the middle of the board as it is now turned, and stones above it."""
        x, y = right * ACROSS - near * LEAN, near * DEPTH - high * THICKNESS
        return round(self.centre[0] + self.scale * x, 1), round(self.centre[1] + self.scale * y, 1)

    def turned(self, column: float, row: float) -> Point:
        right, near = column - MIDDLE, row - MIDDLE
        for _turn in range(self.turns):
            right, near = -near, right
        return right, near

    @cache  # noqa: B019
    def foot(self, square: int, high: float = 0) -> Point:
        return self.spot(*self.turned(*divmod(square, SIZE)), high)

    def heart(self, place: int) -> Point:
        """The middle of the side of a stone that faces the viewer."""
        return self.foot(place // LEVELS, place % LEVELS + 0.1)

    @cache  # noqa: B019
    def back_to_front(self) -> Callable[[Sequence[Any]], Sequence[Any]]:
        """Puts what is listed by square in the order of drawing."""
        return itemgetter(*sorted(range(SIZE * SIZE), key=lambda square: self.foot(square)[::-1]))

    def patch(self, right: float, near: float, half: float, high: float = 0) -> str:
        corners = ((-half, -half), (half, -half), (half, half), (-half, half))
        return through(self.spot(right + x, near + y, high) for x, y in corners) + "z"

    def squares(self) -> Svg:
        cells = [cell for cell in product(range(SIZE), repeat=2) if sum(cell) % 2]
        dark = "".join(self.patch(*self.turned(*cell), 0.5) for cell in cells)
        field = self.patch(0, 0, SIZE / 2)
        light = group(path(field, ASH.light, stroke="#e9c27a", stroke_width=5), path(field, ALONG))
        return group(light, path(dark, ASH.dark, stroke="#3b1c0830"), path(dark, CROSS_GRAIN))

    def art(self) -> Svg:
        out, size = SIZE / 2 + 0.24, 24 * self.scale
        slab = [
            path(
                self.patch(0, 0, out + 0.16, high), wood, stroke=wood, stroke_width=8, stroke_linejoin="round"
            )
            for high, wood in (
                (-1.7, SHADE),
                (-1, darker(ASH.rim, 0.55)),
                (-0.5, darker(ASH.rim, 0.55)),
                (0, ASH.rim),
            )
        ]
        labels = [
            label
            for line in range(SIZE)
            for edge in (MIDDLE - out, MIDDLE + out)
            for label in ((FILES[line], self.turned(line, edge)), (str(SIZE - line), self.turned(edge, line)))
        ]
        near_or_left = [
            text(label, size, self.spot(x, y), LETTERING) for label, (x, y) in labels if max(-x, y) > MIDDLE
        ]
        return group(*slab, path(self.patch(0, 0, out + 0.16), ALONG), self.squares(), *near_or_left)


@cache
def _strips(file: int, *shaded: bool) -> str:
    runs = (list(rows) for is_shaded, rows in groupby(range(SIZE), shaded.__getitem__) if is_shaded)
    return "".join(f"M{file} {rows[0]}h1v{len(rows)}h-1z" for rows in runs)


class TopView(NamedTuple):
    centre: Point
    scale: float

    def spot(self, column: float, row: float) -> Point:
        step = SIDE * self.scale
        x, y = self.centre
        return round(x + (column - MIDDLE) * step, 2), round(y + (row - MIDDLE) * step, 2)

    @cache  # noqa: B019
    def foot(self, square: int) -> Point:
        return self.spot(*divmod(square, SIZE))

    def squares(self) -> Svg:
        return group(inlay(SIZE, SIDE * self.scale, ASH), at=self.spot(-0.5, -0.5))

    def shade(self, shaded: Sequence[bool]) -> Svg:
        """By square."""
        outline = "".join([_strips(file, *shaded[file * SIZE : (file + 1) * SIZE]) for file in range(SIZE)])
        return group(path(outline, "#4a4f8c66"), at=self.spot(-0.5, -0.5), scale=SIDE * self.scale)

    def art(self) -> Svg:
        (left, top), outer = self.spot(-0.5, -0.5), SIZE * SIDE * self.scale + 2 * RIM
        out = 0.5 + RIM / 2 / SIDE / self.scale
        return group(
            rim(left - RIM, top - RIM, outer, ASH.rim),
            self.squares(),
            *(text(FILES[line], 24, self.spot(line, SIZE - 1 + out), LETTERING) for line in range(SIZE)),
            *(text(SIZE - line, 24, self.spot(-out, line), LETTERING) for line in range(SIZE)),
        )


#: An empty map around its centre, with squares 20 wide.
MAP = symbol(
    "map",
    rect(-85, -81, 170, 170, darker(ASH.rim, 0.55), 9),
    rect(-85, -85, 170, 170, ASH.rim, 9),
    rect(-81, -81, 162, 162, PAPER, 5),
    path(
        "".join(
            f"M{20 * x - 80} {20 * y - 80}h20v20h-20z"
            for x, y in product(range(SIZE), repeat=2)
            if (x + y) % 2
        ),
        "#f0e2c4",
    ),
)


def on_map(square: int) -> Point:
    column, row = divmod(square, SIZE)
    return 20 * (column - MIDDLE), 20 * (row - MIDDLE)


_ON_MAP = ["M{:g} {:g}".format(*on_map(square)) for square in range(SIZE * SIZE)]


@lru_cache(1024)
def pegs(colour: Colour, seat: int, stones: int) -> Svg:
    outline = "".join([_ON_MAP[place // LEVELS] + PEGS[seat] for place in bits_in(stones)])
    main, dark, _light = colour
    return path(outline, main, stroke=dark, stroke_width=1.4, stroke_linejoin="round") if outline else NOTHING


@cache
def drawn(name: str, view: SideView | TopView) -> Svg:
    """A view's board lies on its own pages, so it is a symbol for a node to use."""
    return symbol(name, view.art())
