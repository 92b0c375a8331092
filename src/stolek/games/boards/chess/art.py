"""The chess pieces, each for a square 100 wide."""

from typing import NamedTuple

import chess

from stolek.scene.materials import SHADE
from stolek.scene.palette import BAD, PAPER, SHADOW
from stolek.scene.svg import Svg, box, circle, ellipse, gradient, group, join, path, stroke, symbol, use


class Finish(NamedTuple):
    paint: str
    edge: str
    #: For the lines that are cut into a piece.
    carving: str


IVORY = Finish("url(#ivory)", "#4f3016", "#6b4522")
EBONY = Finish("url(#ebony)", "#1a100d", "#d9bf9a")
#: Each part is shaded as if it had been turned on a lathe.
PAINTS = group(
    gradient("ivory", "#f6e3b8", "#fffffa", "#fcf0d2", "#ecd3a0", "#cfab6e", across=True),
    gradient("ebony", "#3d2b26", "#86695c", "#47332d", "#2e201c", "#201512", across=True),
)


def _part(outline: str) -> Svg:
    return path(outline, "inherit")


def _ball(radius: float, x: float, y: float) -> Svg:
    return circle(radius, "inherit", (x, y))


def _collar(width: float, y: float) -> Svg:
    return box(width, 8, "inherit", 4, (0, y))


def _foot(half: int) -> Svg:
    """Two rings, seen a little from above."""
    upper = half - 6
    return group(
        _part(f"M-{half} 37v-4q0-7 {half}-7t{half} 7v4q-2 7-{half} 7t-{half}-7z"),
        _part(f"M-{upper} 29q-1-6 5-6Q0 26 {upper - 5} 23q6 0 5 6-3 5-{upper} 5t-{upper}-5z"),
    )


def _pawn(carving: str) -> Svg:
    return group(_part("M-17 28Q-7 18-7 0H7Q7 18 17 28z"), _collar(30, -1), _ball(14, 0, -17), _foot(23))


def _rook(carving: str) -> Svg:
    return group(
        _part("M-20 28Q-14 14-14-12H14Q14 14 20 28z"),
        _part("M-23-34h11v8h6v-8H6v8h6v-8h11v16l-8 7h-30l-8-7z"),
        stroke("M-16-18q16 3 32 0", carving, 2),
        _foot(28),
    )


def _knight(carving: str) -> Svg:
    head = (
        "M-19 28C-20 13-4 9-1-5C-6 0-12 0-16 3C-19 9-25 10-28 6C-34 4-35-1-32-6L-21-23Q-18-28-13-29"
        "L-13-40-2-31C21-31 28-5 22 28z"
    )
    return group(
        _part(head),
        stroke("M3-24C16-19 19 0 16 20", carving, 2.4),
        circle(2.9, carving, (-13, -17), stroke="none"),
        circle(1.7, carving, (-27, -2), stroke="none"),
        _foot(28),
    )


def _bishop(carving: str) -> Svg:
    return group(
        _part("M-19 28Q-8 22-8 11H8Q8 22 19 28z"),
        _part("M0-32C-23-15-21 1-11 8H11C21 1 23-15 0-32z"),
        _ball(5, 0, -35),
        stroke("M7-17-2-5", carving, 3.4),
        _collar(32, 10),
        _foot(27),
    )


def _queen(carving: str) -> Svg:
    tips = [(-32, -19), (-17, -30), (0, -35), (17, -30), (32, -19)]
    return group(
        _part("M-19 28C-19 15-27 3-32-19L-18-1-17-30-6-5 0-35 6-5 17-30 18-1 32-19C27 3 19 15 19 28z"),
        *(_ball(5, x, y) for x, y in tips),
        _collar(44, 16),
        _foot(28),
    )


def _king(carving: str) -> Svg:
    return group(
        _part("M-3.5-43h7v6h7v7h-7v10h-7v-10h-7v-7h7z"),
        _part("M-19 28C-19 15-32 8-31-4C-30-17-12-19 0-8C12-19 30-17 31-4C32 8 19 15 19 28z"),
        _part("M0-22C-13-21-11-7 0 8C11-7 13-21 0-22z"),
        _collar(44, 16),
        _foot(28),
    )


_SHAPES = {"p": _pawn, "r": _rook, "n": _knight, "b": _bishop, "q": _queen, "k": _king}


def drawn(piece: chess.Piece, standing: bool = True) -> Svg:
    """It needs PAINTS."""
    paint, edge, carving = IVORY if piece.color else EBONY
    shape = _SHAPES[piece.symbol().lower()](carving)
    body = group(shape, fill=paint, stroke=edge, stroke_width=2.5, stroke_linejoin="round")
    if not standing:
        return body
    return group(ellipse(37, 11, SHADE, (6, 38)), ellipse(30, 8, SHADOW, (3, 39)), body)


def _name(piece: chess.Piece) -> str:
    return f"{chess.COLOR_NAMES[piece.color]}-{chess.piece_name(piece.piece_type)}"


def used(piece: chess.Piece) -> Svg:
    """On a board that holds PIECES."""
    return use(_name(piece))


PIECES = group(
    PAINTS,
    gradient("check", "#ff2a1a", "#f02814e0", "#e0201000", radial=True),
    join(symbol(_name(piece), drawn(piece)) for piece in map(chess.Piece.from_symbol, "PNBRQKpnbrqk")),
)

#: A square that the mated king cannot flee to.
BARRED = group(*(stroke("M-11-11 11 11M11-11-11 11", *pen) for pen in ((PAPER, 12), (BAD, 7))))
