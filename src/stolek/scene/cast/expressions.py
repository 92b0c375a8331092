"""Eyes and mouths, each drawn around its anchor, in the units of a head that is 100 across."""

from typing import Literal, NamedTuple, TypeAlias

from stolek.scene.cast.cutting import COCOA, line, oval
from stolek.scene.svg import Point, Svg, circle, ellipse, group, join, path

Mood: TypeAlias = Literal["calm", "glad", "sad", "amazed", "asleep"]

_THROAT, _TONGUE = "#7d2a2a", "#f47f86"


class Anchors(NamedTuple):
    """Where a head has its features."""

    #: The eye on the right of the picture. The other mirrors it.
    eye: Point = (16, 9)
    mouth: Point = (0, 29)
    mouth_scale: float = 1


def _open(size: float = 1) -> Svg:
    ball = ellipse(4.8 * size, 5.8 * size, COCOA)
    return join([ball, circle(1.7 * size, "#fff", (-1.3 * size, -1.9 * size))])


def _lids(outline: str) -> Svg:
    return line(outline, COCOA, 2.8)


def _both(eye: Svg) -> tuple[Svg, Svg]:
    return eye, eye


def _under_brows(left: str, right: str) -> tuple[Svg, Svg]:
    return join([_open(), line(left, COCOA, 2)]), join([_open(), line(right, COCOA, 2)])


#: The left eye of the picture, and the right one.
EYES = {
    "open": _both(_open()),
    "wide": _both(_open(1.3)),
    "smiling": _both(_lids("M-5 2Q0-6 5 2")),
    "shut": _both(_lids("M-5 1Q0 6 5 1")),
    "squeezed": (_lids("M-4-4 4 0-4 4"), _lids("M4-4-4 0 4 4")),
    "worried": _under_brows("M-6-8Q0-8 3-12", "M6-8Q0-8-3-12"),
    "raised": _under_brows("M-6-11Q-1-18 5-13", "M6-11Q1-18-5-13"),
    "frowning": _under_brows("M-6-9 5-6", "M6-9-5-6"),
}

_SMILE = line("M-7-1Q0 6 7-1", COCOA, 2.4)
MOUTHS = {
    "smile": _SMILE,
    "laugh": join([path("M-9-2Q0 0 9-2C9 13-9 13-9-2", _THROAT), path("M-5 7Q0 2 5 7Q0 11.5-5 7", _TONGUE)]),
    "pout": line("M-4 3Q0 0 4 3", COCOA, 2.4),
    "gasp": ellipse(4, 5, _THROAT, (0, 3)),
    "rest": line("M-3 1Q0 4 3 1", COCOA, 2.4),
    "tongue": join([path("M-5 1V8C-5 16 6 16 6 8V1", _TONGUE), line("M.5 3V9", "#d4566a", 1.2), _SMILE]),
    "yawn": join([ellipse(8, 9.5, _THROAT, (0, 5)), path(oval(0, 10.5, 5, 3.5), _TONGUE)]),
    "kiss": line("M-2-3C6-5 6 1 0 2C6 3 6 9-2 7", "#d23c55", 2.8),
    "grin": join(
        [
            path("M-13-3Q0 0 13-3C11 12-11 12-13-3", "#fff", stroke=_THROAT, stroke_width=1.8),
            line("M-6-1V6M0-1V8M6-1V6", _THROAT, 0.9),
        ]
    ),
}

#: The eyes and the mouth of each.
MOODS: dict[Mood, tuple[str, str]] = {
    "calm": ("open", "smile"),
    "glad": ("smiling", "laugh"),
    "sad": ("worried", "pout"),
    "amazed": ("wide", "gasp"),
    "asleep": ("shut", "rest"),
}


def expression(anchors: Anchors, left: str, right: str, mouth: str) -> Svg:
    x, y = anchors.eye
    return join(
        [
            group(EYES[left][0], at=(-x, y)),
            group(EYES[right][1], at=(x, y)),
            group(MOUTHS[mouth], at=anchors.mouth, scale=anchors.mouth_scale),
        ]
    )
