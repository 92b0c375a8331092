"""Painted wooden shapes, on thick round cards and on task cards."""

from functools import lru_cache

from stolek.core.text import Text, _, ngettext
from stolek.games.cards.geomemorix.deck import SHAPES, SYMBOLS, is_white, symbols_of
from stolek.scene.materials import SHADE, darker, lighter
from stolek.scene.palette import INK, PAPER
from stolek.scene.svg import (
    NOTHING,
    REMEMBERED,
    Point,
    Svg,
    box,
    circle,
    group,
    join,
    path,
    stroke,
    symbol,
    use,
)
from stolek.scene.things import card

TEAL, CORAL, SLATE, BEECH = "#1f7f86", "#e9784a", "#46587a", "#ecc98f"
RADIUS = 82
#: Each paint has a mark of its own, so that colour is never the only cue.
PAINTS = {
    "red": ("#e0392b", NOTHING),
    "blue": ("#2779e0", stroke("M-13-3q4-6 9 0t9 0 8-1M-15 10q5-6 10 0t10 0 10 0", PAPER, 3.6)),
    "yellow": ("#ffc61f", stroke("M0-8h0M-10 9h0M10 9h0", INK, 8)),
    "green": ("#2c9c48", stroke("M-10-4v18M0-13v27M10-4v18", PAPER, 4.2)),
    "": ("#fffdf6", NOTHING),
}
#: Each about 68 wide.
OUTLINES = {
    "circle": "M-32 0a32 32 0 1 0 64 0 32 32 0 1 0-64 0z",
    "square": "M-28-28h56v56h-56z",
    "triangle": "M0-34 36 28H-36z",
    "star": "M0-37 12-15 37-10 19 8 23 33 0 22-23 33-19 8-37-10-12-15z",
}
#: The size and the places of one, two and three symbols on a white task.
WHITE_LAYOUTS: dict[int, tuple[float, list[Point]]] = {
    1: (1.4, [(0, 0)]),
    2: (0.98, [(0, -40), (0, 40)]),
    3: (0.8, [(-22, -52), (22, -2), (-22, 50)]),
}
# Czech adjectives agree with their noun, so each symbol is a text of its own.
NAMES = {
    "red-circle": _("red circle"),
    "red-square": _("red square"),
    "red-triangle": _("red triangle"),
    "red-star": _("red star"),
    "blue-circle": _("blue circle"),
    "blue-square": _("blue square"),
    "blue-triangle": _("blue triangle"),
    "blue-star": _("blue star"),
    "yellow-circle": _("yellow circle"),
    "yellow-square": _("yellow square"),
    "yellow-triangle": _("yellow triangle"),
    "yellow-star": _("yellow star"),
    "green-circle": _("green circle"),
    "green-square": _("green square"),
    "green-triangle": _("green triangle"),
    "green-star": _("green star"),
}


def blocks(*names: str) -> Svg:
    """Defines these shapes for `figure`. One without a colour is white."""
    return join(_block(name) for name in names)


def _block(name: str) -> Svg:
    colour, _dash, shape = name.rpartition("-")
    paint, mark = PAINTS[colour]
    layers = (
        (SHADE, SHADE, (3, 7)),
        (darker(paint, 0.35), darker(paint, 0.35), (1, 3)),
        (paint, lighter(paint, 0.25), (0, -2)),
    )
    sawn = (group(path(OUTLINES[shape], fill, stroke=edge), at=at) for fill, edge, at in layers)
    return symbol(f"block-{name}", group(*sawn, stroke_width=3, stroke_linejoin="round"), mark)


def figure(name: str, at: Point = (0, 0), scale: float = 1, turn: float = 0) -> Svg:
    return use(f"block-{name}", at, scale, turn)


def emblem(colour: str) -> Svg:
    corners = [(-21, -21), (21, -21), (-21, 21), (21, 21)]
    return join(
        group(path(OUTLINES[shape], colour), at=at, scale=0.5)
        for shape, at in zip(SHAPES, corners, strict=True)
    )


DISCS = group(
    symbol(
        "blank-disc",
        circle(RADIUS - 2, SHADE, (4, 10)),
        circle(RADIUS - 3, "#b98a4e", (0, 5)),
        circle(RADIUS - 3, BEECH, (0, -3)),
        circle(RADIUS - 8, PAPER, (0, -3)),
    ),
    symbol(
        "disc",
        use("blank-disc"),
        group(
            circle(RADIUS - 8, TEAL),
            path("M-70 24A74 74 0 0 1 24-70 100 100 0 0 0-70 24z", "#ffffff1f"),
            circle(
                63,
                "none",
                stroke="#9fdcd2",
                stroke_width=5,
                stroke_dasharray="0 14.14",
                stroke_linecap="round",
            ),
            emblem("#fbeccb"),
            at=(0, -3),
        ),
    ),
)
DEFINITIONS = group(
    blocks(*sorted(SYMBOLS), *SHAPES),
    DISCS,
    symbol(
        "back", card(box(104, 154, "none", 8, stroke="#ffd3a8", stroke_width=2.5), emblem(PAPER), fill=CORAL)
    ),
)


def round_card(name: str | None) -> Svg:
    if name is None:
        return use("disc")
    first, second = symbols_of(name)
    return group(use("blank-disc"), figure(first, (-26, -27), 0.88), figure(second, (25, 21), 0.88))


@lru_cache(REMEMBERED)
def task_card(task: str) -> Svg:
    names = symbols_of(task)
    if not is_white(task):
        return card(
            stroke("M-54 14 54-14", "#dcc9a4", 3), figure(names[0], (-18, -44)), figure(names[1], (18, 44))
        )
    size, places = WHITE_LAYOUTS[len(names)]
    return card(*(figure(name, at, size) for name, at in zip(names, places, strict=True)), fill=SLATE)


def task_name(task: str) -> Text:
    names = symbols_of(task)
    if not is_white(task):
        return _("{one} or {other}", one=NAMES[names[0]], other=NAMES[names[1]])
    return {
        "circle": ngettext("{n} circle", "{n} circles", len(names)),
        "square": ngettext("{n} square", "{n} squares", len(names)),
        "triangle": ngettext("{n} triangle", "{n} triangles", len(names)),
        "star": ngettext("{n} star", "{n} stars", len(names)),
    }[names[0]]
