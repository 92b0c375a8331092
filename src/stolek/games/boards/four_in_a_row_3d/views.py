"""The ways to look at the stacks: from each of four sides, and straight down at one level."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from stolek.games.boards._shared.duel import FILES
from stolek.games.boards._shared.squares import CARVED, RIM, chequered
from stolek.games.boards.four_in_a_row_3d.rules import LEVELS, SIZE
from stolek.scene.palette import DARK_WOOD, PAPER, SHADOW
from stolek.scene.players import Player
from stolek.scene.svg import (
    Point,
    Svg,
    circle,
    ellipse,
    emoji,
    group,
    join,
    path,
    symbol,
    text,
    through,
    use,
)
from stolek.scene.things import framed

LIGHT, DARK = "#f6e6c4", "#d9b682"
#: In the side view: a square's width and depth, how far each row leans, and the height of a stone.
ACROSS, DEPTH, LEAN, THICKNESS = 68, 60, 11, 14
#: In the view from above.
SIDE = 76
MIDDLE = (SIZE - 1) / 2


def stones_of(players: Sequence[Player]) -> Svg:
    """`disc` is seen from the side and stands on the origin, with `face` on its top; `flat` is from above."""
    symbols = []
    for seat, player in enumerate(players):
        main, dark, light = player.colour
        wall = f"M-26-{THICKNESS}v{THICKNESS}a26 16 0 0 0 52 0v-{THICKNESS}z"
        top, face = (0, -THICKNESS), emoji(player.face, 24, (0, -THICKNESS))
        symbols += [
            symbol(
                f"disc-{seat}",
                path(wall, main, stroke=dark, stroke_width=2),
                path(f"M10-6v{THICKNESS}q16-5 16-15v-{THICKNESS}z", "#0003"),
                path(f"M-20-9v{THICKNESS - 4}l5 2v-{THICKNESS - 4}z", "#fff5"),
                ellipse(26, 16, main, top, stroke=dark, stroke_width=2),
            ),
            symbol(f"face-{seat}", ellipse(20, 12, light, top), face),
            symbol(
                f"flat-{seat}",
                circle(32, SHADOW, (2, 3)),
                circle(31, main, stroke=dark, stroke_width=2),
                circle(20, light),
                emoji(player.face, 30),
            ),
        ]
    return join(symbols)


def tower(stack: Sequence[int]) -> Svg:
    """A stack from the side, standing on the origin."""
    discs = [use(f"disc-{seat}", (0, -THICKNESS * level)) for level, seat in enumerate(stack)]
    faces = [use(f"face-{seat}", (0, -THICKNESS * (len(stack) - 1))) for seat in stack[-1:]]
    return group(*discs, *faces)


class SideView(NamedTuple):
    """The board after some quarter turns."""

    turns: int
    centre: Point
    scale: float

    @property
    def page(self) -> str:
        return f"side-{self.turns}"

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
    def back_to_front(self) -> list[int]:
        return sorted(range(SIZE * SIZE), key=lambda square: self.foot(square)[::-1])

    def patch(self, right: float, near: float, half: float, high: float = 0) -> str:
        corners = ((-half, -half), (half, -half), (half, half), (-half, half))
        return through(self.spot(right + x, near + y, high) for x, y in corners) + "z"

    def squares(self) -> Svg:
        cells = [cell for cell in product(range(SIZE), repeat=2) if sum(cell) % 2]
        dark = "".join(self.patch(*self.turned(*cell), 0.5) for cell in cells)
        return group(path(self.patch(0, 0, SIZE / 2), LIGHT), path(dark, DARK))

    def art(self) -> Svg:
        out, size = SIZE / 2 + 0.24, 24 * self.scale
        slab = [
            path(
                self.patch(0, 0, out + 0.16, high), wood, stroke=wood, stroke_width=8, stroke_linejoin="round"
            )
            for high, wood in ((-1, DARK_WOOD), (-0.5, DARK_WOOD), (0, "#c58d4c"))
        ]
        labels = [
            label
            for line in range(SIZE)
            for rim in (MIDDLE - out, MIDDLE + out)
            for label in ((FILES[line], self.turned(line, rim)), (str(SIZE - line), self.turned(rim, line)))
        ]
        near_or_left = [
            text(label, size, self.spot(x, y), CARVED) for label, (x, y) in labels if max(-x, y) > MIDDLE
        ]
        return group(*slab, self.squares(), *near_or_left)


class TopView(NamedTuple):
    centre: Point
    scale: float

    def spot(self, column: float, row: float) -> Point:
        step = SIDE * self.scale
        return self.centre[0] + (column - MIDDLE) * step, self.centre[1] + (row - MIDDLE) * step

    def foot(self, square: int) -> Point:
        return self.spot(*divmod(square, SIZE))

    def squares(self) -> Svg:
        return group(chequered(SIZE, SIZE, SIDE * self.scale, LIGHT, DARK), at=self.spot(-0.5, -0.5))

    def shade(self, squares: Iterable[int]) -> Svg:
        outline = "".join("M{} {}h1v1h-1z".format(*divmod(square, SIZE)) for square in squares)
        return group(path(outline, "#4a4f8c66"), at=self.spot(-0.5, -0.5), scale=SIDE * self.scale)

    def art(self) -> Svg:
        (left, top), outer = self.spot(-0.5, -0.5), SIZE * SIDE * self.scale + 2 * RIM
        out = 0.5 + RIM / 2 / SIDE / self.scale
        return group(
            framed(left - RIM, top - RIM, outer, outer, PAPER, rim=RIM - 2),
            self.squares(),
            *(text(FILES[line], 24, self.spot(line, SIZE - 1 + out), CARVED) for line in range(SIZE)),
            *(text(SIZE - line, 24, self.spot(-out, line), CARVED) for line in range(SIZE)),
        )


@cache
def drawn(view: SideView | TopView) -> Svg:
    """A view's board is a node, to lie on its own pages, so every scene asks for it."""
    return view.art()
