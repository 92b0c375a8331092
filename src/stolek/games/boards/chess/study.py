"""A desk in a study, by lamplight."""

from stolek.games.boards._shared.places import Place, cup
from stolek.scene.materials import SHADE, shadow
from stolek.scene.palette import PAPER
from stolek.scene.svg import Svg, circle, ellipse, gradient, group, join, path, rect, stroke
from stolek.scene.world import band, cloth, tiled

BAIZE, PANELLING, BRASS = "#2f5d4c", "#3d2a24", "#dca844"
_CLOTHS = ("#a8432f", "#37607f", "#c9963c", "#4d7a58", "#7d4a63")


def books(*sizes: tuple[int, int]) -> Svg:
    """Side by side from x = 0, standing on y = 0. Each has a width and a height."""
    spines, x = [], 0
    for number, (width, height) in enumerate(sizes):
        spines.append(rect(x, -height, width - 2, height, _CLOTHS[number % 5], 3))
        spines.append(stroke(f"M{x + 5} {12 - height}h{width - 12}M{x + 5}-12h{width - 12}", "#f3d48a", 2.5))
        x += width
    return join(spines)


def _lying(x: float, y: float, width: float, colour: str) -> Svg:
    pages = group(
        rect(12, -22, width - 15, 17, PAPER, 3), stroke(f"M22-16h{width - 30}M22-11h{width - 30}", SHADE, 1.5)
    )
    return group(rect(0, -27, width, 27, colour, 7), pages, at=(x, y))


LAMP = group(
    circle(210, "url(#lamplight)", (0, -110)),
    shadow(56),
    path("M-44 0q0-20 36-26-20-34 0-70v-60H8v60q20 36 0 70Q44-20 44 0 0 12-44 0z", BRASS),
    path("M4-156h4v60q20 36 0 70Q44-20 44 0L16 5Q14-14 2-24q14-36 2-72z", SHADE),
    path("M-42-250h84l40 104q-82 22-164 0z", "#ffdf94"),
    path("M22-250h20l40 104-38 8z", "#f2be5e"),
    stroke("M-82-146q82 22 164 0M-42-250h84", "#c4562f", 7),
)
LAMPLIGHT = gradient("lamplight", "#ffd98a77", "#ffd98a22", "#ffd98a00", "#ffd98a00", radial=True)
_PILE = group(
    shadow(88),
    _lying(-80, 0, 160, _CLOTHS[0]),
    _lying(-66, -27, 140, _CLOTHS[1]),
    _lying(-72, -54, 124, _CLOTHS[2]),
)
_SHELF = books((34, 96), (26, 84), (40, 104), (30, 90), (28, 78), (36, 100), (24, 88), (42, 94))
_TEA = group(
    group(cup("#5f8fb8", "#9a4f22"), at=(-26, 0)),
    shadow(24, (60, -2)),
    ellipse(23, 12, "#b9803f", (60, -8)),
    ellipse(23, 11, "#e6b866", (60, -13)),
    circle(4, "#a8432f", (60, -14)),
)

STUDY = Place(
    BAIZE,
    group(LAMPLIGHT, cloth()),
    group(
        band(PANELLING, bottom=0),
        tiled("shelves", (260, 125), group(_SHELF, at=(0, 111)), rect(0, 111, 260, 14, "#6b3f24"), bottom=0),
        band("#24160f88", bottom=0),
    ),
    LAMP,
    (_PILE, _TEA),
)
