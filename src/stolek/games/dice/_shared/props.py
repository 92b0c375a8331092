"""Things that lie on every dice table: the cup, captions, notices and rows of small dice."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from stolek.scene.dice import Faces as Looks
from stolek.scene.dice import die
from stolek.scene.materials import SHADE, cut, darker, rounded, shadow
from stolek.scene.palette import DARK_WOOD, GOLD, PAPER
from stolek.scene.players import Player
from stolek.scene.svg import (
    LETTER_WIDTH,
    REMEMBERED,
    Point,
    Svg,
    box,
    circle,
    ellipse,
    group,
    join,
    letter_width,
    path,
    stroke,
    symbol,
    text,
    use,
)
from stolek.scene.things import badge

#: The height of a thing to tap, with its caption.
PROP_HEIGHT = 172
PICTURE_AT, CAPTION_AT = (0, -22), (0, 59)
TITLE_HEIGHT, ROW_HEIGHT = 52, 88
#: The least size of a caption that a phone still shows legibly.
LEGIBLE = 19

LEATHER = "#b9582f"

DEFINITIONS = join(
    [
        symbol(
            "cup",
            shadow(46, (2, 46)),
            path("M-46-41Q-44 6-34 43 0 59 34 43 44 6 46-41z", LEATHER, stroke=PAPER, stroke_width=2),
            path("M24-41Q24 8 15 50L34 43Q44 6 46-41z", SHADE),
            path("M-45-26Q0-10 45-26L44-12Q0 4-44-12zM-38 28Q0 42 38 28L34 43Q0 59-34 43z", "#f2cf8f"),
            stroke("M-41-18Q0-3 41-18M-32 37Q0 50 32 37", LEATHER, 2.2, stroke_dasharray="5 6"),
            stroke("M-35-2q1 12 4 22", "#fff5", 5),
            ellipse(48, 15, "#e39a58", (0, -42)),
            ellipse(40, 10, "#54281a", (0, -42)),
            path("M-36-38Q0-52 36-38 0-27-36-38", "#773a22"),
        ),
        symbol(
            "held",
            stroke("M-9-4v-8a9 9 0 0 1 18 0v8", PAPER, 11),
            box(38, 32, PAPER, 10, (0, 8)),
            stroke("M-9-4v-8a9 9 0 0 1 18 0v8", "#6d7688", 6),
            box(32, 26, "#c98a12", 7, (0, 8)),
            box(32, 22, GOLD, 7, (0, 6)),
            path("M-2 7a4 4 0 1 1 4 0l1 7h-6z", DARK_WOOD),
        ),
    ]
)


@lru_cache(REMEMBERED)
def cup(throws_left: int = 0) -> Svg:
    """With a stud for each throw that is left."""
    studs = [circle(8, GOLD, at, stroke=PAPER, stroke_width=2) for at in spread((0, 15), throws_left, 21)]
    return group(use("cup"), *studs)


@lru_cache(REMEMBERED)
def caption(words: str, width: float, fill: str = PAPER) -> Svg:
    """Where one line would be too small, the last word gets a second, and the caption grows upward."""
    room, (first, _space, last) = width - 22, words.rpartition(" ")
    if first and len(words) * LETTER_WIDTH * LEGIBLE > room:
        height, lines = 54, [text(first, 22, (0, -12), within=room), text(last, 22, (0, 11), within=room)]
    else:
        height, lines = 42, [text(words, 28, within=room)]
    pill = group(
        box(width - 10, height, SHADE, 16, (3, 8)),
        box(width - 10, height, darker(fill, 0.3), 16, (0, 4)),
        box(width - 10, height, fill, 16),
    )
    return group(pill, *lines, at=(CAPTION_AT[0], CAPTION_AT[1] + (42 - height) / 2))


@lru_cache(REMEMBERED)
def notice(words: str, width: float, colour: str = PAPER) -> Svg:
    """A paper ribbon of this colour, as long as its words and at most `width`."""
    room = min(width - 64, 30 * sum(map(letter_width, words)))
    half = round(room / 2 + 32)
    ribbon = f"M{-half}-25H{half}l-15 25 15 25H{-half}l15-25z"
    return group(cut(ribbon, colour), text(words, 30, within=room))


def listing(title: str, rows: Sequence[tuple[Player, Svg]], height: float) -> Svg:
    """A row for each player under a title, made to fit this height."""
    full = TITLE_HEIGHT + ROW_HEIGHT * len(rows)
    lines = (
        group(
            box(630, ROW_HEIGHT - 8, player.colour.light, 24),
            group(badge(player, 30), at=(-270, 0)),
            result,
            at=(0, TITLE_HEIGHT + ROW_HEIGHT * (place + 0.5) - full / 2),
        )
        for place, (player, result) in enumerate(rows)
    )
    heading = text(title, 34, (0, (TITLE_HEIGHT - full) / 2), DARK_WOOD)
    sheet = cut(rounded(-330, -full / 2 - 8, 660, full + 20, 20), PAPER, 7)
    return group(sheet, heading, *lines, scale=min(1, height / full))


def spread(middle: Point, count: int, step: float, zigzag: float = 0) -> list[Point]:
    """Places in a row."""
    x, y = middle
    return [(x + (n - (count - 1) / 2) * step, y + (zigzag if n % 2 else -zigzag)) for n in range(count)]


def small_dice(faces: Sequence[int], scale: float, at: Point = (0, 0), look: Looks = die) -> Svg:
    places = spread((0, 0), len(faces), 110)
    return group(
        *(group(look(face), at=to) for face, to in zip(faces, places, strict=True)), at=at, scale=scale
    )


def strewn(dice: Iterable[tuple[int, float, float, float]], scale: float, look: Looks = die) -> Svg:
    """Dice for a cover: each a face, a place and an angle."""
    return join(group(look(face), at=(x, y), turn=turn, scale=scale) for face, x, y, turn in dice)


def table_top(width: float, edge: float) -> tuple[str, str]:
    """The outline of a table a little wider than the board, and the line of its far side."""
    far = f"M-20 {edge + 70}a70 70 0 0 1 70-70H{width - 50}a70 70 0 0 1 70 70"
    return f"{far}V890a70 70 0 0 1-70 70H50a70 70 0 0 1-70-70z", far
