"""What the card games' scenes share: rows, piles, empty places and the players' mats."""

from functools import lru_cache

from stolek.core.text import Text, ngettext
from stolek.scene.palette import BAD, GOOD, INK, PAPER
from stolek.scene.svg import NOTHING, REMEMBERED, Point, Svg, box, circle, group, join, stroke, text
from stolek.scene.things import CARD_HEIGHT, CARD_WIDTH


def in_row(number: int, count: int, centre: Point, gap: float, within: float = 10_000) -> Point:
    """The place of one of some things side by side. They close up to keep their centres `within` a width."""
    gap = min(gap, within / max(1, count - 1))
    return centre[0] + (number - (count - 1) / 2) * gap, centre[1]


def empty_place(colour: str = "#fff9", fill: str = "#fff2") -> Svg:
    return box(CARD_WIDTH, CARD_HEIGHT, fill, 16, stroke=colour, stroke_width=4, stroke_dasharray="12 10")


@lru_cache(REMEMBERED)
def counter(count: int, at: Point, radius: float = 30) -> Svg:
    return group(circle(radius, PAPER, stroke=INK, stroke_width=3), text(count, radius * 1.1), at=at)


@lru_cache(REMEMBERED)
def pile(top: Svg, count: int, numbered: bool = True) -> Svg:
    """A card on as many others as there are, with their number on its corner."""
    if not count:
        return empty_place()
    edges = [
        box(CARD_WIDTH, CARD_HEIGHT, PAPER, 16, (depth * 2, depth * 4), stroke="#0006", stroke_width=2)
        for depth in range(min(4, (count + 2) // 4), 0, -1)
    ]
    return group(*edges, top, counter(count, (52, 80)) if numbered else NOTHING)


@lru_cache(REMEMBERED)
def fan(back: Svg, count: int, within: float) -> Svg:
    """A hand as the others see it."""
    places = [in_row(number, count, (0, 0), 62, within) for number in range(count)]
    return join(group(back, at=(x, abs(x) / 9), turn=x / 11) for x, _y in places)


def cards_counted(count: float) -> Text:
    return ngettext("{n} card", "{n} cards", int(count))


def _sign(colour: str, sign: str) -> Svg:
    return group(circle(28, colour, stroke=PAPER, stroke_width=5), stroke(sign, "#fff", 7))


TICK, CROSS = _sign(GOOD, "M-13 1-4 11 14-10"), _sign(BAD, "M-10-10 10 10M10-10-10 10")
