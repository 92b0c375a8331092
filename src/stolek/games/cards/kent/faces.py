"""The players at the table, and the eight gestures as their own faces make them."""

from functools import lru_cache
from typing import NamedTuple

from stolek.core.text import Text, _
from stolek.scene import cast
from stolek.scene.cast.bodies import BODIES
from stolek.scene.cast.cutting import COCOA
from stolek.scene.materials import SHADE
from stolek.scene.palette import GOLD, PAPER
from stolek.scene.players import Player
from stolek.scene.svg import REMEMBERED, Svg, circle, ellipse, group, path, stroke, symbol, use

_EDGE, _THROAT, _PINK, _BLUE = "#a9805c", "#7d2a2a", "#f4707f", "#3f86c6"
_RIM = {"stroke": PAPER, "stroke_width": "3", "stroke_linejoin": "round", "paint_order": "stroke"}


class Look(NamedTuple):
    name: Text
    left: str
    right: str
    mouth: str
    #: How far the head is tilted.
    turn: float
    #: What makes it plain at a glance. It is drawn around the mouth, or around the right eye.
    prop: Svg
    at_eye: bool = False


_SPARKLE = path("M25-31Q27-17 40-14 27-11 25 3 23-11 10-14 23-17 25-31z", GOLD, **_RIM)
_PAW = group(
    stroke("M40 8 46 24", _EDGE, 21),
    ellipse(14, 15, "currentColor", (34, -3), stroke=_EDGE, stroke_width=2),
    stroke("M40 8 46 24", "currentColor", 17),
    stroke("M22-7l7 4M27-14l5 6M35-17l2 7", _EDGE, 2),
    stroke("M44-27q9 3 11 12M48-35q13 4 16 17", COCOA, 2.6),
)
_TONGUE = group(
    path("M-10 1V16C-10 32 12 32 12 16V1z", _PINK, stroke="#c9405a", stroke_width=1.5),
    stroke("M1 4V17", "#c9405a", 2),
    stroke("M-14-2Q0 6 15-2", COCOA, 3),
)
_ZEDS = "M28-52h11l-11 12h11M41-74h15l-15 16h15"
_YAWN = group(
    ellipse(13, 16, _THROAT, (0, 9)),
    ellipse(8, 6, _PINK, (0, 18)),
    stroke(_ZEDS, PAPER, 8),
    stroke(_ZEDS, _BLUE, 4),
)
_KISS = group(
    path("M-10 3Q-5-6 0-2 5-6 10 3 0 16-10 3z", "#d92f4e"),
    stroke("M-6 3H6", _THROAT, 1.5),
    path("M36 17C8 0 22-22 35-9 46-24 62-4 36 17z", "#e23350", **_RIM),
)
_BROW = group(stroke("M-11-16Q0-34 15-18", PAPER, 10), stroke("M-11-16Q0-34 15-18", COCOA, 6))
_HANKY = group(
    path(
        "M0-14Q14-10 20 2L28 24 12 20 2 31-9 21-26 26-19 2Q-13-10 0-14z",
        "#dff1ff",
        stroke=_BLUE,
        stroke_width=2,
    ),
    stroke("M-4-3-9 14M5-3l5 15", "#9cc8ea", 2),
    stroke("M33 2l13-3M35 14l13 5M-33 2l-13-3M-35 14l-13 5", _BLUE, 4),
)
_TEETH = group(
    path("M-23-6Q0 0 23-6C20 22-20 22-23-6z", "#fff", stroke=_THROAT, stroke_width=2.4),
    stroke("M-11-3V11M0-2V14M11-3V11M-19 4Q0 9 19 4", _THROAT, 1.2),
)
LOOKS = {
    "wink": Look(_("a wink"), "wide", "squeezed", "smile", 9, _SPARKLE, at_eye=True),
    "scratch": Look(_("a scratch of the cheek"), "open", "open", "pout", -8, _PAW),
    "tongue": Look(_("a stuck-out tongue"), "open", "open", "smile", 0, _TONGUE),
    "yawn": Look(_("a yawn"), "shut", "shut", "gasp", -6, _YAWN),
    "kiss": Look(_("a kiss"), "shut", "shut", "rest", 7, _KISS),
    "eyebrow": Look(_("a raised eyebrow"), "frowning", "wide", "pout", -7, _BROW, at_eye=True),
    "sneeze": Look(_("a sneeze"), "squeezed", "squeezed", "gasp", 0, _HANKY),
    "grin": Look(_("a grin"), "smiling", "smiling", "rest", 0, _TEETH),
}
PROPS = {gesture: symbol(f"prop-{gesture}", look.prop) for gesture, look in LOOKS.items()}


@lru_cache(REMEMBERED)
@lru_cache(REMEMBERED)
def acting(player: Player, gesture: str, size: float = 100) -> Svg:
    look = LOOKS[gesture]
    _left, eye, mouth = cast.anchors(player, 100)
    return group(
        cast.blank_face(player, 100),
        cast.features(player, 100, left=look.left, right=look.right, mouth=look.mouth),
        group(use(f"prop-{gesture}"), at=eye if look.at_eye else mouth, color=BODIES[player.animal].hands),
        turn=look.turn,
        scale=size / 100,
    )


def seated(player: Player, mood: cast.Mood, *held: Svg) -> Svg:
    """A head 100 across, over shoulders and arms that rest on the table."""
    paw = BODIES[player.animal].hands
    return group(
        ellipse(56, 9, SHADE, (4, 84)),
        path("M-24 36Q-48 44-53 72-54 85-38 85H38Q54 85 53 72 48 44 24 36z", player.colour.main, **_RIM),
        cast.face(player, 100, mood=mood),
        *held,
        circle(8.5, paw, (-29, 73), **_RIM),
        circle(8.5, paw, (29, 73), **_RIM),
    )
