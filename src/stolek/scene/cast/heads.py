"""The twelve heads without eyes or mouths, in a square from -50 to 50."""

from math import cos, sin, tau
from typing import NamedTuple

from stolek.scene.cast.cutting import COCOA, CREAM, PINK, cut_out, line, oval, ovals, pair, shade, whole
from stolek.scene.cast.expressions import Anchors
from stolek.scene.svg import Svg, join, path

FOX, BEAR, FROG, CAT, RABBIT, PANDA = "#ee7b2d", "#a8693c", "#84c04a", "#97a6c4", "#e8c9a6", "#413a48"
LION, MANE, MOUSE, DOG, DOG_EARS = "#f9c55c", "#c4622a", "#bdb0ab", "#e2ad6c", "#7c4a2d"
UNICORN, ROSE, LILAC, MINT, SKIN, SILVER = "#fbf3fb", "#f27fae", "#a98be0", "#6fd0c8", "#f9cfa8", "#c9c8d6"


class Head(NamedTuple):
    art: Svg
    anchors: Anchors = Anchors()
    #: Ears or a horn may reach above the square. A face alone is then made smaller.
    top: float = -50


def cheeks(x: float = 27, y: float = 23, fill: str = "#f9a094") -> Svg:
    return path(ovals(x, y, 6.5, 5), fill)


def nose(size: int, fill: str = COCOA) -> Svg:
    return path(whole(f"M0 {21 - size}Q{size + 2} {21 - size} {size} {24 - size * 0.6:g}Q2 24 0 24"), fill)


def _fox() -> Head:
    skull = whole("M0-21C16-21 30-14 36 0Q40 9 47 13Q45 19 41 20L45 26C34 37 16 46 0 46")
    parts = [
        cut_out(skull + pair("M7-18Q20-40 38-47Q45-22 35 4Z"), FOX),
        path(pair("M24-39Q31-44 38-47Q41-38 41-28Q34-37 24-39Z"), "#5b3226"),
        path(pair("M18-18Q24-28 32-31Q36-20 33-8Q27-15 18-18Z"), CREAM),
        path(whole("M0 22C8 20 4-2 17-2C29-2 31 14 39 24C32 35 15 44 0 44"), CREAM),
        shade(skull),
        cheeks(25),
        nose(5),
    ]
    return Head(join(parts))


def _bear() -> Head:
    skull = whole("M0-28C25-28 41-9 41 14C41 36 22 46 0 46")
    parts = [
        cut_out(skull + ovals(29, -24, 14), BEAR),
        path(ovals(30, -25, 7.5), "#e6b387"),
        path(skull, BEAR),
        path(oval(0, 27, 17, 14.5), "#f5dab0"),
        shade(skull),
        cheeks(28, fill="#e2806a"),
        nose(6),
    ]
    return Head(join(parts))


def _frog() -> Head:
    skull = whole("M0-17C28-17 47-2 47 17C47 36 24 44 0 44")
    parts = [
        cut_out(skull + ovals(23, -19, 17.5), FROG),
        path(whole("M0 29Q30 29 47 17C47 36 24 44 0 44"), "#dcec9f"),
        path(ovals(23, -19, 12), "#fffdf2"),
        shade(skull),
        cheeks(32, 11),
        path(ovals(4, 4, 1.4, 1.8), "#3f7430"),
    ]
    return Head(join(parts), Anchors((22, -18), (0, 17), 1.6))


def _cat() -> Head:
    skull = whole("M0-23C24-23 42-8 42 16C42 36 22 45 0 45")
    parts = [
        cut_out(skull + pair("M8-21Q20-36 33-40Q37-41 38-36Q42-18 38 2Z"), CAT),
        path(pair("M20-20Q26-29 32-31Q35-22 34-11Q28-17 20-20Z"), PINK),
        path(whole("M0 6C5 6 5 17 13 20C26 25 22 45 0 45"), CREAM),
        line("M0-20V-8" + pair("M9-19L8-11"), "#5c6887", 4),
        shade(skull),
        cheeks(fill="#eda0a8"),
        line(pair("M36 17L47 14", "M36 24L47 26"), "#4d5673", 1.6),
        nose(4, "#e8707f"),
    ]
    return Head(join(parts))


def _rabbit() -> Head:
    skull = whole("M0-20C22-20 34-6 38 12C44 36 23 46 0 46")
    ears = "M-23-10C-38-32-35-57-22-57C-8-57-2-36-4-14Z"
    ears += "M4-14C2-36 8-55 23-55C35-55 46-43 45-31Q35-30 29-37Q29-22 22-10Z"
    parts = [
        cut_out(skull + ears, RABBIT, pale=True),
        path("M-17-17C-28-32-27-49-21-49C-14-49-9-34-11-19ZM11-19Q9-42 21-46Q24-30 16-18Z", PINK),
        path("M22-52Q39-53 45-31Q29-30 22-52", "#d3a97f"),
        path(oval(0, 29, 15, 12), "#fffaf0"),
        shade(skull),
        cheeks(25),
        nose(4, "#e8707f"),
    ]
    return Head(join(parts), top=-59)


def _panda() -> Head:
    skull = whole("M0-27C24-27 39-11 44 12C48 36 24 46 0 46")
    sprout = "M1-25Q-13-28-13-41Q0-38 1-25Q1-42 14-46Q15-31 1-25"
    parts = [
        cut_out(skull + ovals(31, -22, 14, 15) + sprout, "#f7efe0", pale=True),
        path(ovals(31, -22, 14, 15), PANDA),
        path(skull, "#f7efe0"),
        path(pair("M7 5C8-7 22-6 28 5C34 18 24 24 16 20Q7 16 7 5Z"), "#6b6176"),
        path(sprout, "#6cb24a"),
        shade(skull),
        cheeks(31, 27),
        nose(5, PANDA),
    ]
    return Head(join(parts))


def _lion() -> Head:
    turns = [(tuft + 0.5) * tau / 12 for tuft in range(13)]
    first, *others = (f"{round(43 * sin(turn))} {round(1 - 42 * cos(turn))}" for turn in turns)
    mane = f"M{first}" + "".join(f"A13 13 0 0 1 {point}" for point in others)
    skull = whole("M0-22C21-22 34-7 34 13C34 32 18 42 0 42")
    parts = [
        cut_out(mane, MANE, 3.6),
        shade(mane),
        path(skull + ovals(25, -17, 9.5), LION),
        path(ovals(26, -18, 4.6), "#e08a3c"),
        path("M-14-24Q0-32 14-24Q12-15 6-13L5-17Q2-10-4-9L-4-16Q-11-15-14-24", MANE),
        path(oval(0, 28, 15, 11.5), CREAM),
        shade(skull),
        cheeks(24, 22, "#f8946c"),
        nose(6, "#7a3b22"),
    ]
    return Head(join(parts))


def _mouse() -> Head:
    skull = whole("M0-17C20-17 34-3 34 15C34 32 14 45 0 45")
    parts = [
        cut_out(skull + ovals(27, -19, 21, 22), MOUSE),
        path(ovals(28, -20, 14, 15), "#f7b4b4"),
        path(skull, MOUSE),
        path(whole("M0 14C10 14 18 26 17 38Q8 45 0 45"), "#f1e7dd"),
        shade(skull),
        cheeks(24, 22),
        line(pair("M27 29L40 30", "M23 33L35 39"), "#8c7b77", 1.5),
        path(oval(0, 21, 4.6, 3.8), "#e8707f"),
    ]
    return Head(join(parts))


def _dog() -> Head:
    skull = whole("M0-29C22-29 34-12 35 12C37 35 20 46 0 46")
    ears = pair("M17-27C34-36 47-16 48 6C49 24 35 26 32 13C29 0 28-16 17-27Z")
    parts = [
        cut_out(skull + ears, DOG),
        path(whole("M0-29Q7-29 5-8C4 14 21 15 21 31Q20 46 0 46"), CREAM),
        path(oval(17, 7, 10.5, 12), "#c98c4a"),
        shade(skull),
        cheeks(26, 26, "#f08f78"),
        path(ears, DOG_EARS),
        nose(7),
    ]
    return Head(join(parts))


def _unicorn() -> Head:
    skull = whole("M0-22C21-22 33-8 33 10C33 20 29 25 28 31C25 43 12 47 0 47")
    ears = pair("M16-18Q22-35 36-37Q41-21 29-6Z")
    locks = (
        "M20-18C44-16 40 4 47 14C52 28 42 42 28 40Z",
        "M-20-18L-27 30C-42 32-48 18-42 6C-39-2-40-16-20-18Z",
    )
    horn = "M-8-20L-2-53Q0-57 2-53L8-20Z"
    parts = [
        cut_out(skull + ears + horn + "".join(locks), LILAC, pale=True),
        path("M30-4C42 8 32 16 42 22Q42 36 28 40ZM-30-2-27 30Q-38 30-37 20Z", MINT),
        path(skull + ears, UNICORN),
        path(pair("M24-19Q27-28 33-30Q34-21 29-14Z"), PINK),
        path(whole("M0 20Q17 20 27 33C23 43 12 47 0 47"), "#e9d9f7"),
        shade(skull),
        path(horn, "#ffc93c"),
        line("M-5-31 4-35M-3-42 3-45", "#dd9420", 2),
        path("M13-23C-8-33-33-20-34 3C-24-5-14-1-4-11Q-4-6-7-3C6-4 17-12 13-23", ROSE),
        cheeks(24, 19, "#f9aebb"),
        line(pair("M10 27L12 29"), "#a583cc", 2.6),
    ]
    return Head(join(parts), Anchors(mouth=(0, 35), mouth_scale=0.9), top=-58)


def _grandma() -> Head:
    skull = whole("M0-22C22-22 35-6 35 14C35 34 19 46 0 46")
    hair = whole("M0-29C18-31 32-22 35-12C45-7 46 6 41 12Q44 24 32 27L0 27")
    parts = [
        cut_out(skull + hair + oval(0, -34, 16, 14), SILVER, pale=True),
        line("M-12-28Q0-33 12-28", "#d9566b", 4.5),
        path(whole("M0-17C8-6 24-10 33 3Q35 8 35 14C35 34 19 46 0 46"), SKIN),
        line(pair("M7-21Q16-14 28-14") + "M-8-39Q-3-44 4-43", "#f4f2f8", 2),
        shade(skull),
        cheeks(24, 27),
        path(ovals(35, 27, 3.4), "#ffc93c"),
        path(ovals(16, 9, 11.5), "#fff4", stroke="#b8485e", stroke_width=2),
        line("M-4 8Q0 5 4 8", "#b8485e", 2),
        path(oval(0, 20, 4, 3.2), "#eea283"),
    ]
    return Head(join(parts), Anchors(mouth=(0, 30)))


def _grandpa() -> Head:
    skull = whole("M0-26C22-26 35-8 35 14C35 34 19 46 0 46")
    tufts = pair("M28-12C42-16 47-4 43 1Q47 9 36 11Q29 2 28-12Z")
    cap = "M-37-9C-46-30-18-42 4-41C28-40 44-27 37-9Q0-19-37-9Z"
    parts = [
        cut_out(skull + tufts + cap + ovals(37, 16, 7, 8), SKIN, pale=True),
        shade(skull),
        path(tufts, "#dddce6"),
        path(cap, "#8c7255"),
        line("M-17-34-22-21M3-38V-23M21-34 25-21M-31-26Q2-36 32-26", "#b39a78", 1.6),
        path("M-37-9Q0-32 37-9Q30-5 0-9Q-30-5-37-9", "#64503b"),
        cheeks(26, 21),
        line(pair("M11-1Q17-4 23 0"), "#fff", 4),
        path(whole("M0 21C10 15 16 26 26 25C23 35 7 33 0 27"), "#fff", stroke="#c9c8d6", stroke_width=1),
        path(oval(0, 18, 6, 5.4), "#ee9b7e"),
    ]
    return Head(join(parts), Anchors(mouth=(0, 35), mouth_scale=0.85))


HEADS = {
    "fox": _fox(),
    "bear": _bear(),
    "frog": _frog(),
    "cat": _cat(),
    "rabbit": _rabbit(),
    "panda": _panda(),
    "lion": _lion(),
    "mouse": _mouse(),
    "dog": _dog(),
    "unicorn": _unicorn(),
    "grandma": _grandma(),
    "grandpa": _grandpa(),
}
