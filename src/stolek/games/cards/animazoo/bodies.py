"""The colours, eyes and bodies that the animals share."""

from stolek.scene.cast.cutting import COCOA, line, oval, ovals, pair, shade
from stolek.scene.svg import Svg, group, path

WHITE, SOOT, AMBER, ORANGE, RED = "#fffdf6", "#413a48", "#f9c55c", "#f08a2c", "#dd4b39"
LEAF, MOSS, LIME, BLUE, BROWN, TAN = "#5aa850", "#37784a", "#cfe38a", "#2f7fd0", "#7c4f33", "#d09556"


def shaded(outline: str, fill: str) -> Svg:
    return group(path(outline, fill), shade(outline))


def eyes(y: float, *across: float) -> Svg:
    pupils = "".join(oval(x, y, 3.5) for x in across)
    glints = "".join(oval(x - 1, y - 1, 1.2) for x in across)
    return group(path(pupils, COCOA, stroke="none"), path(glints, "#fff", stroke="none"))


def sitting(fur: str, paws: str, belly: str, behind: Svg, *face: Svg, nose: float = 4.5) -> Svg:
    """A mammal seen from the front."""
    return group(
        behind,
        shaded("M-16 0Q-29 26-23 46H23Q29 26 16 0z", fur),
        path(oval(0, 29, 12, 14), belly),
        path(ovals(19, 44, 11, 6) + pair("M14 6Q30 14 24 28Q14 32 12 10Z"), paws),
        shaded(oval(0, -15, 29, 24), fur),
        *face,
        line("M-22-6h0M22-6h0", "#f9a094", 8),
        line("M-5-1q5 4 10 0", COCOA, 2),
        path(oval(0, -8, nose, nose * nose / 6), COCOA),
        eyes(-17, -12, 12),
    )


def perched(coat: str, head: str, beak: Svg, tail: Svg, *wing: Svg) -> Svg:
    """A bird on a branch, seen from the side."""
    return group(
        line("M-30 36Q0 30 36 34M22 33l12-9", "#a9763f", 6),
        tail,
        shaded("M-10-20Q-30 6-18 28Q26 38 24-16z", coat),
        beak,
        path("M-13-16C-18-56 32-56 26-16L20-8 13-14 6-6-1-14-8-8z", head),
        *wing,
        line("M2 29v7M11 28v7", AMBER, 4.5),
    )


def lizard(skin: str, belly: str, behind: Svg, *marks: Svg) -> Svg:
    return group(
        behind,
        shaded(
            "M8 2C4-22 40-24 48-4Q50 8 32 12Q28 38-8 38C-56 40-58-6-34-16C-46 2-38 16-22 14Q-6 4 8 2z", skin
        ),
        path("M44 6Q34 6 26 10Q18 32-16 37Q28 40 32 12z", belly),
        *marks,
        line("M16 28l4 16h8M-16 28l-5 16h9", skin, 8),
        line("M33 1q7 3 13-2", COCOA, 1.8),
        eyes(-8, 29),
    )


def shelled(skin: str, shell: str, dome: str, *marks: Svg) -> Svg:
    return group(
        path("M-38 28l-12 8 14 1zM-32 30h16v17h-19zM4 30h16l3 17H4z", skin),
        shaded("M16 30 24 2C18-22 54-22 50 0Q48 8 39 10L32 32z", skin),
        shaded(dome, shell),
        *marks,
        line("M39 2q5 2 9-2", COCOA, 1.8),
        eyes(-6, 37),
    )
