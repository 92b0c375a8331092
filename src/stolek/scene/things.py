"""Things that lie on many tables: pawns, cards, plaques and paper."""

from functools import lru_cache

from stolek.scene import cast
from stolek.scene.model import Burst, Node
from stolek.scene.palette import BAD, DARK_WOOD, GOLD, GOOD, INK, PAPER, SHADOW
from stolek.scene.players import Player
from stolek.scene.svg import (
    REMEMBERED,
    Point,
    Svg,
    box,
    circle,
    ellipse,
    group,
    path,
    rect,
    stroke,
    symbol,
    tag,
    text,
    use,
)

CARD_WIDTH, CARD_HEIGHT = 140, 190
CARD_AREA = (CARD_WIDTH + 10, CARD_HEIGHT + 10, 20)
#: The least that a finger can tap: 44 pixels on a phone that is 360 wide.
FINGERTIP = 88

_GLOVE = (
    "M-7 40V6a7 7 0 0 1 14 0v22a6 6 0 0 1 12 2a6 6 0 0 1 11 3a6 6 0 0 1 11 4"
    "v11q0 10-8 16H-3L-21 43a7 7 0 0 1 9-9z"
)

DEFINITIONS = [
    symbol(
        "pawn-base",
        ellipse(28, 10, SHADOW, (3, 30)),
        path(
            "M-24 22a24 8 0 0 1 48 0v5a24 8 0 0 1-48 0z",
            "currentColor",
            stroke=PAPER,
            stroke_width=2.4,
            paint_order="stroke",
        ),
        path("M-24 22a24 8 0 0 0 48 0v5a24 8 0 0 1-48 0zM-13 24a14 3.5 0 1 1 0 .1", "#2014"),
    ),
    symbol(
        "glove",
        group(path(_GLOVE, SHADOW), at=(3, 5)),
        path(_GLOVE, "#fff", stroke=DARK_WOOD, stroke_width=2.5, stroke_linejoin="round"),
        stroke("M7 28v9M19 30v8M30 33v7", DARK_WOOD, 2.2),
        rect(-7, 62, 44, 13, BAD, 5, stroke=DARK_WOOD, stroke_width=2.5),
    ),
]


@lru_cache(REMEMBERED)
def pawn(player: Player, pose: cast.Pose = "stand") -> Svg:
    """About 60 wide and 80 high: the player's figure on a round base of their colour."""
    return group(
        tag("use", href="#pawn-base", color=player.colour.main), cast.figure(player, pose, 78, (0, 25))
    )


@lru_cache(REMEMBERED)
def badge(player: Player, radius: float, mood: cast.Mood = "calm") -> Svg:
    """A player's face in a ring of their colour."""
    ring = circle(radius * 0.98, player.colour.light, stroke=player.colour.main, stroke_width=radius / 4)
    return group(
        circle(radius * 1.17, PAPER), ring, cast.face(player, radius * 1.76, (0, -radius / 16), mood)
    )


@lru_cache(REMEMBERED)
def plaque(width: float, height: float, *face: Svg, fill: str = PAPER, edge: str = DARK_WOOD) -> Svg:
    """A raised tile to tap, or to carry a few words."""
    radius = min(24, height / 3)
    return group(
        box(width, height, SHADOW, radius, at=(4, 11)),
        box(width, height, edge, radius, at=(0, 6)),
        box(width, height, fill, radius, stroke=edge, stroke_width=3),
        *face,
    )


def card(*face: Svg, fill: str = PAPER, edge: str = "#b89a68") -> Svg:
    return group(
        box(CARD_WIDTH, CARD_HEIGHT, SHADOW, 16, at=(4, 7)),
        box(CARD_WIDTH, CARD_HEIGHT, "#d9c7a3", 16, at=(0, 3)),
        box(CARD_WIDTH, CARD_HEIGHT, PAPER, 16, stroke=edge, stroke_width=2),
        box(CARD_WIDTH - 16, CARD_HEIGHT - 16, fill, 10),
        *face,
    )


def square_board(*parts: Svg) -> Svg:
    """The board itself with its rim, by which its size on a screen is measured."""
    return group(*parts, id="square-board")


def paper(x: float, y: float, width: float, height: float) -> Svg:
    return group(rect(x + 4, y + 7, width, height, SHADOW, 10), rect(x, y, width, height, PAPER, 10))


@lru_cache(REMEMBERED)
def star(radius: float, at: Point = (0, 0)) -> Svg:
    outline = "M0-10 3-3.8 9.5-3.1 4.7 1.6 5.9 8.1 0 5-5.9 8.1-4.7 1.6-9.5-3.1-3-3.8z"
    shape = path(outline, GOLD, stroke="#a86b00", stroke_width=1.2, stroke_linejoin="round")
    return group(shape, at=at, scale=radius / 10)


def outlined(words: str | int, size: float, at: Point = (0, 0), fill: str = PAPER, edge: str = INK) -> Svg:
    """Text that can be read on anything."""
    return text(
        words,
        size,
        at,
        fill,
        stroke=edge,
        stroke_width=size / 5,
        stroke_linejoin="round",
        paint_order="stroke",
    )


@lru_cache(REMEMBERED)
def finger(at: Point) -> Node:
    """Points at what to tap, for a child who cannot read. `at` is its tip."""
    return Node("finger", at, tag("g", use("glove"), **{"class": "nudge"}))


def cheer(words: str | int, at: Point, colour: str = GOOD) -> Burst:
    """Points won or lost, rising from where it happened."""
    return Burst(at, outlined(words, 64, fill=colour, edge=PAPER))


def page_turner(key: str, at: Point, label: str, page: int, to: int) -> Node:
    """An arrow, shown on one numbered page, that turns to another."""
    arrow = stroke("M-6-13 8 0-6 13" if to > page else "M6-13-8 0 6 13", INK, 6)
    look = group(circle(27, PAPER, stroke=INK, stroke_width=3), arrow)
    return Node(key, at, look, label, area=(88, 88, 44), mark="quiet", pages=[str(page)], opens=str(to))
