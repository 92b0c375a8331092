"""Where a board lies, and who sits at it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from stolek.scene import cast
from stolek.scene.materials import SHADE, WEAVE, darker, lighter, shadow
from stolek.scene.palette import PAPER
from stolek.scene.players import Player
from stolek.scene.svg import Point, Svg, ellipse, group, join, path, rect, stroke, symbol, use
from stolek.scene.world import band, world


class Place(NamedTuple):
    """A table, with things on it. Each stands on the origin."""

    colour: str
    surface: Svg
    #: What is seen beyond the table, above y = 0.
    beyond: Svg
    #: About 260 high.
    tall: Svg
    #: Two things, each about 170 wide and 100 high.
    low: tuple[Svg, Svg]

    def art(self, wide: bool) -> Svg:
        """The things keep to the ends of the players' strips, and to where a wide screen has room."""
        things = [symbol(f"thing-{number}", thing) for number, thing in enumerate((*self.low, self.tall))]
        spots = (
            [(2, 1560, 660, 1.05), (0, 1405, 670, 0.85), (2, -215, 880, 1), (1, -90, 925, 0.7)]
            if wide
            else [(0, 650, 66, 0.62), (1, 650, 853, 0.6), (2, -150, 420, 1), (2, 880, 640, 1)]
        )
        edge = group(band(SHADE, 0, 9), band(lighter(self.colour, 0.25), -4, 2))
        far = group(self.beyond, edge, at=(0, -30 if wide else 2))
        placed = [use(f"thing-{number}", (x, y), size) for number, x, y, size in spots]
        return world(self.colour, self.surface, far, *things, *placed)


def cushion(player: Player, across: float, at: Point) -> Svg:
    main = player.colour.main
    pad = group(
        ellipse(54, 19, SHADE, (4, 8)),
        ellipse(50, 18, darker(main, 0.35), (0, 3)),
        ellipse(50, 16, lighter(main, 0.25), (0, -3)),
        ellipse(43, 12, "none", (0, -3), stroke="#fff9", stroke_width=2, stroke_dasharray="6 5"),
    )
    return group(pad, at=at, scale=across / 100)


def trough(player: Player, corner: Point, size: Point, wood: str) -> Svg:
    """For the pieces that are not on the board. Both light and dark ones show on its felt."""
    (width, height), felt = size, "#cfae7e"
    return group(
        rect(3, 7, width, height, SHADE, 18),
        rect(0, 4, width, height, darker(wood, 0.5), 18),
        rect(0, 0, width, height, wood, 18),
        rect(5, 5, width - 10, height - 10, player.colour.main, 14),
        rect(8, 9, width - 16, height - 17, felt, 11),
        rect(8, 9, width - 16, height - 17, WEAVE, 11),
        at=corner,
    )


def cup(colour: str, drink: str) -> Svg:
    """On a saucer, 110 wide."""
    return group(
        shadow(58, (0, -6)),
        ellipse(54, 16, darker(PAPER, 0.18), (0, -10)),
        ellipse(54, 15, PAPER, (0, -14)),
        stroke("M30-58q26-4 22 14T24-28", colour, 8),
        path("M-36-66q0 52 36 52t36-52z", colour),
        path("M18-66Q20-28 0-14q36 0 36-52z", SHADE),
        stroke("M-26-50q2 14 10 22", "#fff8", 4),
        ellipse(36, 11, PAPER, (0, -66)),
        ellipse(30, 7.5, drink, (0, -65)),
    )


def lid_board(light: str, dark: str, rim: str, top: float = 138) -> Svg:
    """A chequered board that runs toward whoever looks at a lid."""
    rows = [(top + down, half) for down, half in ((0, 104), (16, 115), (36, 129), (60, 146), (90, 167))]
    squares = "".join(
        f"M{160 + far * n / 3:.0f} {back}h{far / 3:.0f}"
        f"L{160 + near * (n + 1) / 3:.0f} {front}h{-near / 3:.0f}z"
        for row, ((back, far), (front, near)) in enumerate(pairwise(rows))
        for n in range(-3, 3)
        if (n + row) % 2
    )
    outline = f"M56 {top}h208l63 90H-7z"
    return group(stroke(outline, rim, 16), path(outline, light), path(squares, dark))


def onlookers(players: Sequence[Player], poses: Sequence[cast.Pose], foot: float = 146) -> Svg:
    """Two who stand behind the board of a lid."""
    return join(
        cast.figure(player, pose, 128, (x, foot))
        for player, pose, x in zip(players, poses, (70, 252), strict=False)
    )
