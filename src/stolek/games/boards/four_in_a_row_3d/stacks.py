"""The stacks as nodes. Each square has some on every page."""

from collections.abc import Sequence
from functools import cache, lru_cache
from sys import intern
from typing import NamedTuple, TypeAlias

from stolek.games.boards.four_in_a_row_3d.maps import LEVEL_PAGES
from stolek.games.boards.four_in_a_row_3d.rules import LEVELS, NAMES, SIZE
from stolek.games.boards.four_in_a_row_3d.views import (
    ACROSS,
    DEPTH,
    SIDE,
    THICKNESS,
    SideView,
    TopView,
    tower,
)
from stolek.scene.model import Mark, Node
from stolek.scene.palette import GOLD
from stolek.scene.svg import NOTHING, REMEMBERED, circle, ellipse, group, join, use

#: The owners of a square's stones, from the bottom.
Stack: TypeAlias = tuple[int, ...]

#: Enough for what one screen has just been painted to serve the others.
FOR_EVERY_SCREEN = 64
#: The size of a stone that lies below the level that is looked at.
AFAR = 0.5
ON_LEVEL = [sum(1 << square * LEVELS + level for square in range(len(NAMES))) for level in range(LEVELS)]
FOOT = (ACROSS - 4, DEPTH, 16)
LIFTED = ellipse(31, 20, "#ff9d0066", stroke="#ff9d00", stroke_width=8)


class Post(NamedTuple):
    """All that stands on one square."""

    #: From each side: what is tapped, and what is seen.
    feet: Sequence[Node]
    towers: Sequence[Sequence[Node]]
    #: What is tapped from above.
    top: Node


@lru_cache(FOR_EVERY_SCREEN)
def stacks_of(stones: tuple[int, ...]) -> tuple[Stack, ...]:
    starts, column = range(0, len(NAMES) * LEVELS, LEVELS), (1 << LEVELS) - 1
    return tuple(map(_stack, *([own >> start & column for start in starts] for own in stones)))


@cache
def _stack(*owned: int) -> Stack:
    return tuple(seat for level in range(LEVELS) for seat, own in enumerate(owned) if own >> level & 1)


@lru_cache(REMEMBERED // 4)
def post(
    sides: tuple[SideView, ...],
    above: TopView,
    square: int,
    stack: Stack,
    label: str,
    beckons: bool,
    is_last: bool,
) -> Post:
    name, feet, towers = NAMES[square], [], []
    mark: Mark = "halo" if beckons else "quiet"
    for side in sides:
        key, pages, size = intern(f"{name}-{side.page}"), side.pages, side.scale
        # Only its own square answers for a stack, however much it hides of those behind.
        feet.append(
            Node(key, side.foot(square), NOTHING, label, FOOT, mark, scale=size, stands_for=name, pages=pages)
        )
        towers.append([tower_on(side, square, stack, is_last)] if stack else [])
        if beckons:
            top = side.foot(square, len(stack))
            towers[-1].append(
                Node(intern(f"lifted-{key}"), top, LIFTED, scale=size, when=[name], pages=pages)
            )
    width = SIDE * above.scale
    return Post(
        feet,
        towers,
        Node(name, above.foot(square), NOTHING, label, (width, width, 14), mark, pages=LEVEL_PAGES),
    )


def tower_on(side: SideView, square: int, stack: Sequence[int], is_last: bool = False) -> Node:
    ring = (
        ellipse(26, 16, "none", (0, -THICKNESS * len(stack)), stroke=GOLD, stroke_width=5)
        if is_last
        else NOTHING
    )
    look = group(tower(tuple(stack)), ring)
    return Node(
        intern(f"stack-{square}-{side.page}"), side.foot(square), look, scale=side.scale, pages=side.pages
    )


@lru_cache(FOR_EVERY_SCREEN)
def file_from_above(
    above: TopView, file: int, stacks: tuple[Stack, ...], level: int, last: int | None
) -> Node:
    """A level's stones in one file of squares, and the tops of lower stacks as if from afar."""
    parts, size, page = [], above.scale, LEVEL_PAGES[level]
    for square, stack in enumerate(stacks, file * SIZE):
        if stack:
            shown = stack[: level + 1][-1]
            parts.append(
                use(f"flat-{shown}", above.foot(square), size if len(stack) > level else AFAR * size)
            )
        if last == square * LEVELS + level:
            parts.append(circle(33 * size, "none", above.foot(square), stroke=GOLD, stroke_width=6))
    return Node(f"stones-{file}-{page}", (0, 0), join(parts), pages=[page])


@lru_cache(FOR_EVERY_SCREEN)
def shades(above: TopView, heights: tuple[int, ...]) -> list[Node]:
    """A square lies in shadow if a stone put on it would not reach this level."""
    shaded = ([square for square, height in enumerate(heights) if height < level] for level in range(LEVELS))
    return [
        Node(f"shade-{page}", (0, 0), above.shade(squares), pages=[page])
        for page, squares in zip(LEVEL_PAGES, shaded, strict=True)
    ]
