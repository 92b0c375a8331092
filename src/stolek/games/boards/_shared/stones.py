"""The turned wooden pieces of draughts and morris."""

from functools import cache

from stolek.games.boards._shared.duel import BLACK, WHITE
from stolek.scene.palette import BAD, GOLD, PAPER, SHADOW
from stolek.scene.svg import Svg, circle, group, path, stroke, symbol, use

#: Each side's top, rim and groove.
WOODS = (("#fff6e0", "#c9ab78", "#dfc89b"), ("#3d2c28", "#170f0d", "#6b524a"))

#: Marks a piece that is being captured.
CROSS = group(*(stroke("M-20-20 20 20M20-20-20 20", *pen) for pen in ((PAPER, 17), (BAD, 10))))


def stone(side: int, king: bool) -> Svg:
    """A piece for a square 100 wide."""
    top, rim, groove = WOODS[side]
    disc = group(circle(39, rim, (0, 6)), circle(39, top, stroke=rim, stroke_width=2))
    ring = circle(29, "none", stroke=groove, stroke_width=3)
    if not king:
        centre = circle(16, "none", stroke=groove, stroke_width=3)
        return group(circle(40, SHADOW, (2, 7)), group(disc, ring, centre, at=(0, -3)))
    crown = path("M-18 13-22-12-9-1 0-18 9-1 22-12 18 13z", GOLD, stroke="#8a5a00", stroke_width=2.5)
    return group(circle(40, SHADOW, (2, 8)), group(disc, at=(0, 1)), group(disc, ring, crown, at=(0, -9)))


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
