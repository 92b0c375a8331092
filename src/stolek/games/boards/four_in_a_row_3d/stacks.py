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
    SideView,
    TopView,
    tower,
)
from stolek.scene.model import Mark, Node
from stolek.scene.palette import GOLD
from stolek.scene.svg import NOTHING, REMEMBERED, Svg, circle, ellipse, group, join, tag, use

#: The owners of a square's stones, from the bottom.
Stack: TypeAlias = tuple[int, ...]

#: The size of a stone that lies below the level that is looked at.
AFAR = 0.5
#: And of one that lies above it.
CAP = 0.45
ON_LEVEL = [sum(1 << square * LEVELS + level for square in range(len(NAMES))) for level in range(LEVELS)]
FOOT = (ACROSS - 4, DEPTH, 16)
LAST = ellipse(26, 16, "none", stroke=GOLD, stroke_width=5)
LIFTED = ellipse(31, 20, "#ff9d0066", stroke="#ff9d00", stroke_width=8)


class Post(NamedTuple):
    """All that stands on one square."""

    #: From each side: what is tapped, and what is seen.
    feet: Sequence[Node]
    towers: Sequence[Sequence[Node]]
    #: What is tapped from above.
    top: Node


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
    is_loose: bool,
) -> Post:
    """The top stone `is_loose` once stones are moved. Nearly any square will do for one, so none beckons."""
    name, feet, towers = NAMES[square], [], []
    mark: Mark = "start" if is_loose else "quiet"
    for side in sides:
        key, pages, size = intern(f"{name}-{side.page}"), side.pages, side.scale
        # Only its own square answers for a stack, however much it hides of those behind.
        feet.append(
            Node(key, side.foot(square), NOTHING, label, FOOT, mark, scale=size, stands_for=name, pages=pages)
        )
        towers.append([tower_on(side, square, stack)] if stack else [])
        if is_loose:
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


def tower_on(side: SideView, square: int, stack: Sequence[int]) -> Node:
    key = intern(f"stack-{square}-{side.page}")
    return Node(key, side.foot(square), tower(tuple(stack)), scale=side.scale, pages=side.pages)


def last_from_the_side(side: SideView, place: int) -> Node:
    """A ring on the stone that was put down last."""
    at = side.foot(place // LEVELS, place % LEVELS + 1)
    return Node(f"last-{place}-{side.page}", at, LAST, scale=side.scale, pages=side.pages)


def last_from_above(above: TopView, place: int) -> Node:
    look = circle(33 * above.scale, "none", stroke=GOLD, stroke_width=6)
    return Node(f"last-{place}", above.foot(place // LEVELS), look, pages=[LEVEL_PAGES[place % LEVELS]])


def file_from_afar(above: TopView, file: int, stacks: Sequence[Stack]) -> Node:
    """The top of each stack in one file of squares. On its own level and those below, a stone covers it."""
    tops = [_flat(stack[-1], row, False) for row, stack in enumerate(stacks) if stack]
    return Node(f"tops-{file}", above.foot(file * SIZE), join(tops), scale=above.scale, pages=LEVEL_PAGES[1:])


@lru_cache(REMEMBERED // 4)
def file_on_level(above: TopView, file: int, level: int, owners: tuple[Stack, ...]) -> Node:
    """By square: the owner of its stone on that level, and of the top one if that covers it."""
    stones = [group(_flat(own[0], row, True), _cap(own[1:], row)) for row, own in enumerate(owners) if own]
    key, page = f"stones-{file}-{LEVEL_PAGES[level]}", LEVEL_PAGES[level]
    return Node(key, above.foot(file * SIZE), join(stones), scale=above.scale, pages=[page])


@cache
def _cap(top: Stack, row: int) -> Svg:
    """In a corner, for it is the top stone that a tap would lift."""
    return join(use(f"flat-{seat}", (22, row * SIDE - 22), CAP) for seat in top)


@cache
def _flat(seat: int, row: int, is_near: bool) -> Svg:
    size = 1 if is_near else AFAR
    return tag(
        "use",
        href=f"#flat-{seat}",
        y=row * SIDE / size or None,
        transform=None if is_near else f"scale({size})",
    )


def shade(above: TopView, level: int, lit: int) -> Node:
    """A square lies in shadow if a stone put on it would not reach this level. `lit` has the others."""
    look = above.shade([not lit >> square * LEVELS & 1 for square in range(len(NAMES))])
    return Node(f"shade-{LEVEL_PAGES[level]}", (0, 0), look, pages=[LEVEL_PAGES[level]])
