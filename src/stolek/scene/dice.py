"""Dice: their look, and how they are thrown."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import TypeAlias

from stolek.core.text import Text, _
from stolek.scene.model import Node, Tumble
from stolek.scene.palette import BAD, INK, SHADOW
from stolek.scene.svg import Svg, box, circle, join, symbol, use

DIE_SIZE = 100
THROW_MS = 700
#: A die's area, for `Node.area`.
DIE_AREA = (DIE_SIZE + 14, DIE_SIZE + 14, 26)
FACE_NAMES = {1: _("1"), 2: _("2"), 3: _("3"), 4: _("4"), 5: _("5"), 6: _("6")}

_CORNERS = [(-25, 25), (25, -25), (-25, -25), (25, 25)]
_PIPS = {
    1: [(0, 0)],
    2: _CORNERS[:2],
    3: [*_CORNERS[:2], (0, 0)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: [*_CORNERS, (-25, 0), (25, 0)],
}

Faces: TypeAlias = Callable[[int], Svg]

DEFINITIONS = [
    symbol(
        "die",
        box(DIE_SIZE, DIE_SIZE, SHADOW, 22, at=(3, 9)),
        box(DIE_SIZE, DIE_SIZE, "#d9ccb2", 21, at=(0, 3), stroke="#0003", stroke_width=2),
        box(DIE_SIZE, DIE_SIZE - 3, "#fffdf6", 21, at=(0, -2), stroke="#0002", stroke_width=1.5),
    ),
    *(
        symbol(
            f"die-{face}",
            use("die"),
            join(circle(13, BAD, (x, y - 2)) if face == 1 else circle(9.5, INK, (x, y - 2)) for x, y in pips),
        )
        for face, pips in _PIPS.items()
    ),
]


@cache
def die(face: int) -> Svg:
    return use(f"die-{face}")


def tilt(number: int, faces: Sequence[int]) -> float:
    """A thrown die never lies quite straight, but lies the same on every screen."""
    return (number * 37 + faces[number] * 53) % 25 - 12


def tumbles(dice: Iterable[Node], look: Faces = die) -> list[Tumble]:
    faces = [look(face) for face in range(1, 7)]
    return [
        Tumble(node, [faces[(number - spin) % 6] for spin in range(5)]) for number, node in enumerate(dice)
    ]


def throws(name: str, faces: Sequence[int]) -> Text:
    """One or two dice are told by name, where a language has names for them. More are read as figures."""
    told = [FACE_NAMES[face] if len(faces) <= 2 else face for face in faces]
    if len(faces) == 2 and faces[0] == faces[1]:
        return _("{name} throws {face} and {face}.", name=name, face=told[0])
    return _("{name} throws {faces}.", name=name, faces=told)
