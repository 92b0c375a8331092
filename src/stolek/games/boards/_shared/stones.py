"""The turned wooden pieces of draughts and morris."""

from functools import cache

from stolek.games.boards._shared.duel import BLACK, WHITE
from stolek.games.boards._shared.endings import CROWN
from stolek.scene.materials import darker, mixed
from stolek.scene.palette import BAD, PAPER, SHADOW
from stolek.scene.svg import Point, Svg, ellipse, group, path, stroke, symbol, use

#: Each side's top, wall, grooves and gleam.
WOODS = (("#fbefd2", "#c9a468", "#dcc08a", "#fffef8"), ("#48332e", "#1e1311", "#2a1b18", "#96786a"))

THICKNESS = 22

#: Marks a piece that is being captured.
CROSS = group(*(stroke("M-20-20 20 20M20-20-20 20", *pen) for pen in ((PAPER, 17), (BAD, 10))))


def _disc(side: int, y: float) -> Svg:
    top, wall, groove, gleam = WOODS[side]
    return group(
        path("M-39 0v9a39 36 0 0 0 78 0V0z", wall),
        stroke("M-33 24q6 9 15 13", gleam, 2.5, opacity=0.5),
        ellipse(39, 36, top, stroke=wall, stroke_width=1.5),
        ellipse(28, 25.5, "none", (0.7, 1.4), stroke=gleam, stroke_width=2.5),
        ellipse(28, 25.5, "none", stroke=groove, stroke_width=3),
        stroke("M-33-9A35 32 0 0 1-10-30", gleam, 3.5),
        at=(0, y),
    )


def stone(side: int, king: bool) -> Svg:
    """A piece for a square 100 wide."""
    top, _wall, groove, gleam = WOODS[side]
    shade = group(ellipse(43, 40, "#2a140018", (3, 8)), ellipse(40, 37, SHADOW, (3, 8)))
    if king:
        return group(shade, _disc(side, 1), _disc(side, -10), group(CROWN, at=(0, 4), scale=0.46))
    dimple = group(ellipse(15, 14, gleam, (0.7, -3.6)), ellipse(15, 14, groove, (0, -5)))
    return group(shade, _disc(side, -5), dimple, ellipse(12.5, 11, top, (1.5, -3)))


def lying(side: int, at: Point = (0, 0), scale: float = 1) -> Svg:
    """A piece seen from the side, 100 wide. The next on a pile lies THICKNESS higher."""
    top, wall, groove, gleam = WOODS[side]
    return group(
        path(f"M-50-{THICKNESS}V0a50 17 0 0 0 100 0v-{THICKNESS}z", mixed(wall, top, 0.45)),
        path(f"M24-8v{THICKNESS}q26-5 26-14v-{THICKNESS}z", wall),
        stroke("M-49 1a49 16 0 0 0 98 0", darker(wall, 0.3) if side == WHITE else gleam, 2),
        stroke("M-36-6v12", gleam, 5, opacity=0.6),
        ellipse(50, 17, top, (0, -THICKNESS), stroke=wall, stroke_width=1.5),
        ellipse(33, 10, "none", (0, -THICKNESS), stroke=groove, stroke_width=3),
        at=at,
        scale=scale,
    )


STONES = group(
    *(
        symbol(f"stone-{side}-{king:d}", stone(side, king))
        for side in (WHITE, BLACK)
        for king in (False, True)
    )
)


@cache
def used_stone(side: int, king: bool = False) -> Svg:
    """On a board that holds STONES."""
    return use(f"stone-{side}-{king:d}")
