"""The maps of the levels, and the buttons that change the view."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from stolek.core.text import _
from stolek.games.boards._shared.duel import bits_in
from stolek.games.boards.four_in_a_row_3d.rules import LEVELS
from stolek.games.boards.four_in_a_row_3d.views import ASH, on_map, pegs, tower
from stolek.scene.model import Node
from stolek.scene.painter import Stage
from stolek.scene.palette import GOLD, INK, PAPER
from stolek.scene.svg import box, circle, group, stroke, text, use
from stolek.scene.things import plaque

LEVEL_PAGES = [f"level-{level + 1}" for level in range(LEVELS)]
TURN_ARROW = stroke("M27-13A30 30 0 1 0 29 8M29-31v19H10", INK, 9)


def winners_on(lines: Sequence[int], level: int) -> tuple[int, ...]:
    """The squares at which a winning line passes through a level."""
    return tuple(
        sorted({place // LEVELS for line in lines for place in bits_in(line) if place % LEVELS == level})
    )


def with_stones(empty: Node, stage: Stage, stones: Sequence[int], winning: Sequence[int]) -> Node:
    look = group(
        empty.look,
        *(pegs(stage.players[seat].colour, seat, own) for seat, own in enumerate(stones)),
        *(circle(12, "none", on_map(square), stroke=INK, stroke_width=4) for square in winning),
    )
    return replace(empty, look=look)


def empty_map(stage: Stage, level: int, side_pages: Sequence[str]) -> Iterator[Node]:
    """The maps rise toward the top of a wide screen. That of the open level gives way to the way back."""
    tab, scale = ((-97, 0), 0.88) if stage.wide else ((0, 100), 0.83)
    at = (106, 840 - 184 * level) if stage.wide else (72 + 144 * level, 73)
    area, page = (172, 172, 12), LEVEL_PAGES[level]
    number = group(circle(19, PAPER, stroke=ASH.rim, stroke_width=4), text(level + 1, 30), at=tab)
    elsewhere = [other for other in (*side_pages, *LEVEL_PAGES) if other != page]
    look, label = group(number, use("map")), stage.say(_("Level {n}", n=level + 1))
    yield Node(f"open-{page}", at, look, label, area, "quiet", scale=scale, pages=elsewhere, opens=page)
    tile = box(164, 164, PAPER, 9, stroke=GOLD, stroke_width=8)
    look = group(number, tile, group(tower((0, 1, 0)), at=(0, 10), scale=1.3), text("3D", 36, (0, 56)))
    label = stage.say(_("Look from the side"))
    yield Node(
        f"leave-{page}", at, look, label, area, "quiet", scale=scale, pages=[page], opens=side_pages[0]
    )


def turners(stage: Stage, side_pages: Sequence[str]) -> Iterator[Node]:
    at, label = (252, 56) if stage.wide else (50, 220), stage.say(_("Turn the board"))
    word = text(stage.say(_("Turn")), 24, (0, 24), within=80)
    look = plaque(88, 82, group(TURN_ARROW, at=(0, -13), scale=0.6), word)
    for page, after in zip(side_pages, [*side_pages[1:], side_pages[0]], strict=True):
        yield Node(f"turn-{page}", at, look, label, (96, 92, 24), "quiet", pages=[page], opens=after)
