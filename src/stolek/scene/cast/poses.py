"""Arms and legs, which all twelve share. Hands take the `stroke` that they are given, and feet the `fill`."""

from typing import Literal, NamedTuple, TypeAlias

from stolek.scene.cast.bodies import RIM
from stolek.scene.cast.cutting import line, oval, ovals
from stolek.scene.cast.expressions import Mood
from stolek.scene.palette import PAPER
from stolek.scene.svg import NOTHING, Point, Svg, join, tag

Pose: TypeAlias = Literal["stand", "step", "cheer", "droop", "clap", "sit", "sleep"]

_THICK = 8.6
#: Runs within the coat's edge, so that the coat and the limbs get one rim.
_WITHIN_COAT = "M-9-34-14-16Q0-13 14-16L9-34"
_LEGS, _FEET = "M-7-14V-6M7-14V-6", ovals(8.5, -3.8, 7, 3.8)


class Posture(NamedTuple):
    mood: Mood
    #: The limbs behind the coat, and those that are in front of it and of the head.
    behind: Svg
    before: Svg = NOTHING
    #: How far the head is tilted, and how far it has sunk.
    nod: float = 0
    sunk: float = 0
    #: How the whole figure is moved and turned.
    at: Point = (0, 0)
    turn: float = 0


def _feet(outline: str) -> Svg:
    return tag("path", d=outline, stroke=PAPER, stroke_width=RIM, paint_order="stroke")


def _sleeves(limbs: str, hands: str) -> Svg:
    return join(
        [line(limbs, "currentColor", _THICK), line(limbs, "#3012", _THICK), line(hands, None, _THICK)]
    )


def _limbs(limbs: str, hands: str, feet: str = "") -> Svg:
    rim = line(_WITHIN_COAT + limbs + hands, PAPER, _THICK + RIM)
    return join([rim, _sleeves(limbs, hands), _feet(feet) if feet else NOTHING])


_SEATED = _limbs("M-11-33Q-18-29-20-23M11-33Q18-29 20-23", "M-21-21v1M21-21v1")
_SOLES = _feet(ovals(11, -13, 5.6, 6.6))
_SNORE = "M25-93h6l-6 7h6M19-103h4l-4 5h4"

POSES: dict[Pose, Posture] = {
    "stand": Posture(
        "calm", _limbs(_LEGS + "M-11-34Q-18-31-20-25M11-34Q18-31 20-25", "M-22-22v1M22-22v1", _FEET)
    ),
    "step": Posture(
        "calm",
        _limbs(
            "M-6-15-13-8M6-15 15-11M-11-33-20-27M11-32 22-34",
            "M-23-25v1M26-36v1",
            oval(-17, -6, 4.4, 6) + oval(20, -10, 4.4, 6.4),
        ),
        nod=-5,
        at=(-3, -3),
        turn=6,
    ),
    "cheer": Posture(
        "glad",
        _limbs(
            "M-7-14-10-6M7-14 10-6M-11-30Q-22-32-27-41M11-30Q22-32 27-41",
            "M-29-45v-1M29-45v-1",
            ovals(12, -3.8, 7, 3.8),
        ),
        nod=-5,
        sunk=-1,
    ),
    "droop": Posture(
        "sad",
        _limbs(
            _LEGS + "M-11-32Q-16-27-17-19M11-32Q16-27 17-19", "M-18-15v1M18-15v1", ovals(7, -3.8, 6.4, 3.8)
        ),
        nod=9,
        sunk=4,
    ),
    "clap": Posture(
        "calm",
        _limbs(_LEGS + "M-11-34-17-25M11-34 17-25", "M0-20v1", _FEET),
        join(
            [
                _sleeves("M-17-25Q-13-21-8-25M17-25Q13-21 8-25", "M-4.6-27l1-2M4.6-27l-1-2"),
                line("M0-31v6", "#3014", 0.9),
            ]
        ),
        nod=-6,
    ),
    "sit": Posture("calm", _SEATED, _SOLES, at=(0, 8)),
    "sleep": Posture(
        "asleep",
        _SEATED,
        join([_SOLES, line(_SNORE, PAPER, 4), line(_SNORE, "#5c6887", 1.8)]),
        nod=-13,
        sunk=4,
        at=(0, 8),
    ),
}
