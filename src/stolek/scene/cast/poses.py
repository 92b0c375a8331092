"""Arms and legs, which the cast share. Hands take the `stroke` that they are given, and feet the `fill`."""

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
    cloth = join([line(limbs, "currentColor", _THICK), line(limbs, "#3012", _THICK)])
    return join([cloth, line(hands, None, _THICK) if hands else NOTHING])


def _limbs(limbs: str, hands: str, feet: str = "") -> Svg:
    rim = line(_WITHIN_COAT + limbs + hands, PAPER, _THICK + RIM)
    return join([rim, _sleeves(limbs, hands), _feet(feet) if feet else NOTHING])


_SEATED = _limbs("M-11-33Q-18-29-20-23M11-33Q18-29 20-23", "M-21-21v1M21-21v1")
_SOLES = _feet(ovals(11, -13, 5.6, 6.6))
_SNORE = "M28-76h4l-4 5h4M31-89h6l-6 7h6"
_RAISED = "M-31-46v-2M31-46v-2"
_CLAPS = "M25-46v-5M31-44l3-4M35-38l4-1"

POSES: dict[Pose, Posture] = {
    "stand": Posture(
        "calm", _limbs(_LEGS + "M-11-33Q-17-30-19-25M11-33Q17-30 19-25", "M-20-22v1M20-22v1", _FEET)
    ),
    "step": Posture(
        "calm",
        _limbs(
            "M-6-15Q-7-7-13-7M6-15 14-11M-11-32-21-30M11-31Q20-30 24-35",
            "M-25-29v1M27-38v-1",
            oval(-18, -5, 4.2, 6) + oval(19, -11, 4.2, 6.4),
        ),
        nod=-7,
        at=(-5, -5),
        turn=9,
    ),
    "cheer": Posture(
        "glad",
        _limbs("M-7-14-10-6M7-14 10-6M-11-29Q-24-30-29-41M11-29Q24-30 29-41", "", ovals(12, -3.8, 7, 3.8)),
        join([line(_RAISED, PAPER, _THICK + RIM), line(_RAISED, None, _THICK)]),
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
        _limbs(_LEGS + "M-11-32-13-26M11-30Q24-23 26-31", "M26-34l1-3", _FEET),
        join(
            [
                line("M17-31l-1-4", PAPER, _THICK + 2),
                _sleeves("M-13-27Q0-18 13-27", "M17-31l-1-4"),
                line(_CLAPS, PAPER, 4),
                line(_CLAPS, "#f0a020", 1.8),
            ]
        ),
        nod=-8,
    ),
    "sit": Posture("calm", _SEATED, _SOLES, at=(0, 7)),
    "sleep": Posture(
        "asleep",
        _SEATED,
        join([_SOLES, line(_SNORE, PAPER, 4), line(_SNORE, "#5c6887", 1.8)]),
        nod=-13,
        sunk=4,
        at=(0, 7),
    ),
}
