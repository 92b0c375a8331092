"""The eight whom only the computer plays, from the tiniest to the mightiest."""

from stolek.scene.cast.bodies import BOW, BRACES, BUTTONS, DOTS, KERCHIEF, POCKET, RIM, SCARF, STAR, Body
from stolek.scene.cast.cutting import COCOA, CREAM, PINK, cut_out, line, oval, ovals, pair, shade, whole
from stolek.scene.cast.expressions import Anchors
from stolek.scene.cast.heads import Head, cheeks, nose
from stolek.scene.palette import GOLD
from stolek.scene.svg import Svg, join, path

SHELL, SOOT, DOWN, BEAK = "#e5483c", "#413a48", "#ffdf5e", "#f58f2c"
SPINES, SNOUT, RUST, BADGER = "#7d5a44", "#f3d5ae", "#b9502e", "#8b8c99"
OWL, TIGER, DRAGON, WING = "#8d6bb0", "#f79a2e", "#2f9c88", "#d9483f"


def _ladybird() -> Head:
    shell, feelers = oval(0, 11, 39, 35), pair("M9-22Q11-35 20-39")
    parts = [
        cut_out(shell + ovals(22, -40, 5.5), SHELL),
        line(feelers, SOOT, 3),
        path(ovals(22, -40, 5.5) + ovals(15, -13, 5.5, 5) + ovals(32, 2, 4, 5), SOOT),
        line("M0-23V-4", SOOT, 2.4),
        path(oval(0, 21, 30, 25), "#fde3c4"),
        shade(shell),
        cheeks(20, 28),
    ]
    return Head(join(parts), Anchors((12, 16), (0, 31), 0.9))


def _duckling() -> Head:
    skull = oval(0, 10, 39, 36)
    tuft = "M-8-23Q-20-33-14-38Q-7-37-3-30Q-5-45 3-46Q8-39 4-29Q11-38 17-34Q16-27 8-23Z"
    parts = [
        cut_out(skull + tuft, DOWN, pale=True),
        shade(skull),
        cheeks(28, 17),
        path(whole("M0 12C9 12 9 20 18 22C25 26 17 40 0 40"), BEAK),
        path(ovals(3.5, 18, 1.2), "#b85a18"),
    ]
    return Head(join(parts), Anchors((17, 3), (0, 27)))


def _hedgehog() -> Head:
    coat = whole("M0-46L8-35L20-43L23-30L37-33L35-19L47-16L40-5L49 4L40 11L47 23L36 25L38 37L22 38L0 38")
    skull = whole("M0-6C6-20 32-18 33 10C34 30 14 46 0 46")
    parts = [
        cut_out(coat + skull, SPINES, 3.6),
        line("M0-31V-22" + pair("M15-29L12-22", "M28-21L24-17"), "#c9a582", 2.6),
        path(skull + ovals(29, -7, 7), SNOUT),
        path(ovals(30, -8, 3.4), PINK),
        shade(skull),
        cheeks(22, 22),
        path(oval(0, 21, 5.4, 4.6), COCOA),
    ]
    return Head(join(parts), Anchors((14, 8), (0, 31)))


def _squirrel() -> Head:
    skull = whole("M0-21C20-21 30-9 33 6C48 22 34 45 0 45")
    ears = pair("M10-19Q12-32 21-38L19-47L26-43L31-50L33-42L39-43L34-34Q37-20 30-4Z")
    parts = [
        cut_out(skull + ears, RUST),
        path(pair("M19-19Q20-28 27-33Q31-24 28-13Z"), "#f7c39c"),
        path(whole("M0 15C14 15 26 20 32 34Q21 45 0 45") + ovals(16, 8, 9, 10.5), "#fbe6c8"),
        shade(skull),
        cheeks(28, 25),
        path("M-4 30H4V38H-4Z", "#fff", stroke="#c9a582", stroke_width=1),
        nose(4),
    ]
    return Head(join(parts), Anchors(mouth=(0, 28)), top=-53)


def _badger() -> Head:
    skull = whole("M0-30C24-30 38-12 46 16C36 30 18 46 0 46")
    parts = [
        cut_out(skull + ovals(31, -22, 12), BADGER),
        path(ovals(31, -22, 9.5), "#f7efe0"),
        path(ovals(30, -21, 6), SOOT),
        path(skull, "#f7efe0"),
        path(pair("M7-29Q19-28 27-20C33 0 31 18 17 31C6 24 7 0 7-29Z"), SOOT),
        path(ovals(17, 8, 8, 9.2), CREAM),
        shade(skull),
        cheeks(34, 19),
        path(oval(0, 25, 7.5, 5.4), COCOA),
    ]
    return Head(join(parts), Anchors((17, 8), (0, 35), 0.85))


def _owl() -> Head:
    skull = whole("M0-27Q16-27 25-30L42-42Q44-26 39-16C52 14 40 46 0 46")
    parts = [
        cut_out(skull, OWL),
        path(whole("M0-3C10-21 40-16 39 10C38 32 14 41 0 41"), "#f3e6f5"),
        shade(skull),
        path(ovals(18, 6, 14), "#fffdf2", stroke="#dd9420", stroke_width=2.8),
        line("M-4 4Q0 1 4 4", "#dd9420", 2.8),
        line(pair("M7-16Q20-17 34-29"), "#5a4078", 4),
        path(whole("M0 13Q7 13 6 18L0 28"), BEAK),
    ]
    return Head(join(parts), Anchors((18, 6), (0, 32), 0.8))


def _tiger() -> Head:
    skull = whole("M0-30C22-30 37-18 40 2L49 13L43 17L48 27L39 29C32 41 16 47 0 47")
    stripes = pair("M38-7L25-3L40 1Z", "M44 9L29 14L43 17Z", "M9-2L25-10L24-4Z")
    parts = [
        cut_out(skull + ovals(30, -27, 13), TIGER),
        path(ovals(31, -28, 7), SOOT),
        path(skull, TIGER),
        path(whole("M0 13C12 13 14 24 44 20L48 27L39 29C32 41 16 47 0 47") + ovals(16, 8, 8.5), CREAM),
        path(stripes + whole("M0-28L17-23L3-21L3-18L12-14L2-12L0-4"), SOOT),
        shade(skull),
        path(pair("M7 32L13 30L11 40Z"), "#fff", stroke="#a58a6c", stroke_width=1),
        nose(7, "#c9505c"),
    ]
    return Head(join(parts), Anchors(mouth=(0, 30), mouth_scale=1.25))


def _dragon() -> Head:
    skull = whole("M0-28C20-28 34-16 34 4C34 12 33 16 35 24C38 42 18 48 0 48")
    horns = pair("M13-25Q27-32 27-50C41-40 39-24 29-14Z")
    frills = pair("M30-13L49-19L44-6L50 3L42 8L46 20L30 17Z") + "M-9-26L0-44L9-26Z"
    parts = [
        cut_out(skull + horns + frills, WING, 3.6),
        path(horns, GOLD),
        path(skull, DRAGON),
        path(whole("M0 14C8 8 30 11 33 27C34 42 16 48 0 48"), "#8fd6ae"),
        path(ovals(16, -1, 9), "#ffe9a0"),
        path(pair("M5-8L27-19L26-10Z") + "M-4-24H4L0-15Z", "#1c6559"),
        shade(skull),
        path(ovals(10, 20, 2.6, 3.4), "#1c6559"),
        path(pair("M12 33L20 30L17 42Z"), "#fff"),
    ]
    return Head(join(parts), Anchors((16, -1), (0, 32), 1.5), top=-53)


HEADS = {
    "ladybird": _ladybird(),
    "duckling": _duckling(),
    "hedgehog": _hedgehog(),
    "squirrel": _squirrel(),
    "badger": _badger(),
    "owl": _owl(),
    "tiger": _tiger(),
    "dragon": _dragon(),
}


def _behind(outline: str, colour: str, marks: str, marks_colour: str) -> Svg:
    return join([cut_out(outline, colour, RIM), line(marks, marks_colour, 2.4)])


BODIES = {
    "ladybird": Body(
        SOOT, SOOT, DOTS, _behind(oval(0, -24, 29, 17), SHELL, ovals(24, -27, 1) + ovals(22, -15, 1), SOOT)
    ),
    "duckling": Body(DOWN, BEAK, BOW, cut_out("M-12-10Q-30-9-30-24Q-22-18-12-20Z", DOWN, RIM, pale=True)),
    "hedgehog": Body(
        SNOUT, SNOUT, POCKET, cut_out(whole("M0-40L29-37L24-30L32-23L24-19L28-10L0-10"), SPINES, RIM)
    ),
    "squirrel": Body(
        RUST,
        RUST,
        KERCHIEF,
        _behind(
            "M-10-9C-36-3-33-24-35-30C-48-32-42-54-28-50C-14-45-22-28-10-22Z",
            RUST,
            "M-22-14Q-28-20-27-34",
            "#f7c39c",
        ),
    ),
    "badger": Body(SOOT, SOOT, BRACES, cut_out("M-12-10Q-28-4-32-15Q-22-21-12-18Z", BADGER, RIM)),
    "owl": Body(OWL, BEAK, SCARF, cut_out(pair("M8-38Q34-34 31-8L25-13L21-7L10-14Z"), OWL, RIM)),
    "tiger": Body(
        TIGER,
        TIGER,
        BUTTONS,
        _behind(
            "M-12-9C-42-2-34-24-39-34Q-35-40-31-35C-27-22-32-11-12-16Z",
            TIGER,
            "M-35-28h4M-34-20h4M-28-11l2-3",
            SOOT,
        ),
    ),
    "dragon": Body(
        DRAGON,
        DRAGON,
        STAR,
        join(
            [
                cut_out(pair("M8-32L40-52Q47-38 42-25Q36-31 32-22Q26-27 14-18Z"), WING, RIM),
                cut_out("M-10-8Q-30 1-41-15Q-26-10-12-20Z", DRAGON, RIM),
            ]
        ),
    ),
}
