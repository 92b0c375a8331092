"""The six farm animals: a head for the dice, and the whole animal for the pens."""

from typing import NamedTuple

from stolek.core.text import Text, _
from stolek.scene.cast.cutting import (
    COCOA,
    CREAM,
    PINK,
    cut_out,
    drawing,
    line,
    oval,
    ovals,
    pair,
    shade,
    whole,
)
from stolek.scene.materials import shadow
from stolek.scene.svg import Point, Svg, box, group, join, path, symbol, use

WHITE, SOOT, RED, ORANGE = "#fffdf6", "#54474d", "#dd4b39", "#f58a2a"
PIG, SNOUT, BAY, MANE, HEN, DUCK = "#f9b6bd", "#ee8799", "#b9733d", "#5b3226", "#e89a48", "#ffd844"


class Animal(NamedTuple):
    name: Text
    #: Of the die's face, which sets it apart at a glance.
    colour: str
    #: In a square from -50 to 50.
    head: Svg
    #: It stands on the origin.
    body: Svg


def _eyes(x: float, y: float, cheek: float = 0) -> Svg:
    cheeks = [path(ovals(cheek, y + 13, 6.5, 5), "#f98f86")] if cheek else []
    glints = line(f"M{x - 1.5} {y - 2}h0M{-x - 1.5} {y - 2}h0", "#fff", 3.4)
    return group(*cheeks, path(ovals(x, y, 4.8, 5.6), COCOA), glints)


def _wool(x: float, y: float, across: float, down: float, curl: float) -> Svg:
    ring = oval(x, y, across, down)
    curls = (
        line(ring, tone, curl + rim, stroke_dasharray=f"0 {curl * 0.72:g}")
        for tone, rim in (("#e3d5bd", 3), (WHITE, 0))
    )
    return group(*curls, path(ring, WHITE))


def _on_hooves(coat: str, hoof: str, tail: Svg, *marks: Svg) -> Svg:
    trunk = "M-27-22C-30-58 30-58 27-22L22-4H5V-12H-5V-4H-22z"
    return group(
        tail,
        cut_out(trunk, coat, 3, pale=True),
        *marks,
        shade(trunk),
        path(pair("M5-7L23-7L22 1L5 1Z"), hoof),
    )


def _fowl(feathers: str, wings: str, breast: str) -> Svg:
    trunk = oval(0, -28, 25, 23)
    return group(
        path(pair("M10-9L21 2L3 2Z"), ORANGE),
        cut_out(pair("M18-44Q36-36 36-17Q24-17 18-26Z"), wings, 3),
        cut_out(trunk, feathers, 3),
        path(oval(0, -22, 14, 13), breast),
        shade(trunk),
    )


def _cow() -> Animal:
    skull = whole("M0-34C24-34 32-18 32 2L32 26L0 26")
    head = group(
        cut_out(pair("M13-31Q24-34 23-48Q37-38 26-23Z"), "#f0c36a"),
        cut_out(pair("M26-20Q42-28 51-14Q42 0 28-6Z"), SOOT),
        path(ovals(39, -13, 6, 4), PINK),
        cut_out(skull, WHITE),
        path("M2-34C24-34 32-18 32 4Q6 10 5-12Q-4-22 2-34z", "#8b7b82"),
        cut_out(oval(0, 26, 35, 20), "#f7b0ab"),
        shade(oval(0, 26, 35, 20)),
        path(ovals(13, 21, 3.5, 4.5), "#c4666a"),
        line("M-9 33q9 7 18 0", COCOA, 3),
        _eyes(16, -7),
    )
    patches = path("M-27-32q16-4 14 9t-12 9zM27-30q-15 0-13 9t11 6z", SOOT)
    bell = path("M-7-15q2-3 2-8a5 5 0 0 1 10 0q0 5 2 8z", "#eda51f")
    tail = group(line("M-24-18q-12-2-10-18", SOOT, 3), path(oval(-34, -38, 4, 6), SOOT))
    return Animal(_("cow"), "#5fb0ee", head, _on_hooves(WHITE, SOOT, tail, patches, bell))


def _pig() -> Animal:
    skull = oval(0, 7, 42, 37)
    head = group(
        cut_out(pair("M12-27Q28-46 45-39Q49-20 35-8Z"), SNOUT),
        cut_out(skull, PIG),
        shade(skull),
        path(oval(0, 15, 17, 12), SNOUT),
        path(ovals(6.5, 15, 3, 4.5), "#a84a60"),
        line("M-8 32q8 6 16 0", COCOA, 3),
        _eyes(19, -3, 29),
    )
    tail = line("M-25-20c-16 4-16-14-8-11s-2 10-8 2", SNOUT, 3)
    return Animal(
        _("pig"), "#a4508f", head, _on_hooves(PIG, "#c4667a", tail, path(oval(0, -24, 13, 9), "#fdd7d8"))
    )


def _sheep() -> Animal:
    head = group(
        _wool(0, -2, 30, 31, 27),
        path(pair("M20-10Q40-16 51 2Q34 12 22 2Z"), "#a8846c"),
        path(whole("M0-20C34-20 30 44 0 44"), "#e6c3a2"),
        _wool(0, -23, 15, 5, 18),
        path("M-6 19H6L0 26z", "#c4666a"),
        line("M0 25v4m-7 2q7 5 14 0", COCOA, 2.6),
        _eyes(12, 6, 16),
    )
    return Animal(
        _("sheep"), "#5fae5c", head, group(line("M-11-14V-3M11-14V-3", SOOT, 9), _wool(0, -29, 20, 11, 18))
    )


def _horse() -> Animal:
    skull = whole("M0-35C22-35 31-20 28-2L22 28L0 28")
    head = group(
        cut_out("M0-40Q46-38 38-6L44 8 35 8 39 26 18 20z", MANE),
        cut_out(pair("M11-31Q16-46 27-51Q34-36 25-21Z"), BAY),
        path(pair("M18-31L26-42L25-27Z"), PINK),
        cut_out(skull, BAY),
        shade(skull),
        path("M-4-26H4L8 18H-8z", CREAM),
        cut_out(oval(0, 30, 25, 18), "#edcba0", 0),
        path("M-17-30Q-8-50 6-44Q18-40 14-20L5-27-2-17-7-27z", MANE),
        path(ovals(10, 26, 3, 4), MANE),
        line("M-8 37q8 6 16 0", COCOA, 3),
        _eyes(16, -6),
    )
    tail = path("M-22-34Q-44-42-38-6Q-26-10-22-34z", MANE)
    return Animal(_("horse"), "#ffd466", head, _on_hooves(BAY, MANE, tail, path("M-9-36H9L0-17z", CREAM)))


def _hen() -> Animal:
    skull = whole("M0-26C28-26 38 4 38 32L26 30L20 44L9 37L0 47")
    head = group(
        cut_out(oval(0, -37, 10, 14) + ovals(15, -30, 9, 11), RED),
        cut_out(skull, HEN),
        shade(skull),
        path(ovals(5, 26, 6, 9), RED),
        path("M-12 11 0 2 12 11 0 24z", "#ffdd55"),
        line("M-9 12H9", "#d98a1f", 1.6),
        _eyes(17, 0, 25),
    )
    return Animal(_("hen"), "#cdb6f2", head, _fowl(HEN, "#b8602c", "#f9d9a6"))


def _duck() -> Animal:
    skull = oval(0, 6, 38, 37)
    head = group(
        cut_out("M-8-28Q-16-42-8-44L-1-34Q2-50 13-46L6-28z", DUCK),
        cut_out(skull, DUCK),
        shade(skull),
        path(oval(0, 25, 17, 9), "#d9661c"),
        path(whole("M0 7C10 7 10 14 22 15C30 24 12 27 0 27"), ORANGE),
        line("M-4 13h0M4 13h0", "#b8501a", 2.6),
        _eyes(18, -2, 28),
    )
    return Animal(_("duck"), "#2b8f9c", head, _fowl(DUCK, "#f2b92c", "#fff0a8"))


#: By the face of a die.
ANIMALS = dict(enumerate((_cow(), _pig(), _sheep(), _horse(), _hen(), _duck()), start=1))


def definitions(*faces: int) -> Svg:
    return join(
        group(
            symbol(f"farm-head-{face}", drawing(ANIMALS[face].head)),
            symbol(
                f"farm-animal-{face}",
                shadow(28),
                drawing(ANIMALS[face].body),
                use(f"farm-head-{face}", (0, -62), 0.72),
            ),
        )
        for face in faces
    )


def animal(face: int, at: Point = (0, 0), scale: float = 1) -> Svg:
    """About 72 wide and 100 high. It stands on `at`."""
    return use(f"farm-animal-{face}", at, scale)


def animal_die(face: int) -> Svg:
    return group(
        use("die"), box(90, 87, ANIMALS[face].colour, 17, (0, -2)), use(f"farm-head-{face}", (0, -1), 0.8)
    )
