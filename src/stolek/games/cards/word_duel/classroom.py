"""The classroom: the blackboard, windows, shelves and desks, and a paper plane."""

from stolek.games.cards.word_duel.art import BLUE, GREEN, RED
from stolek.scene.materials import SHADE, cut, rounded, shadow, slab
from stolek.scene.palette import GOLD, PAPER
from stolek.scene.svg import Point, Svg, circle, ellipse, group, path, rect, stroke, symbol, use
from stolek.scene.world import band, room, tiled, world

WALL, SLATE, CHALK, YELLOW_CHALK, OAK = "#f6dfa8", "#2c5449", "#f4f1e6", "#ffe27a", "#d9a05b"
PLANE = group(
    path("M60 0-50-34-26 0z", "#fff"),
    path("M60 0-26 0-34 26z", "#b9cde4"),
    path("M60 0-22 6-52 22z", "#eef4fb"),
)
#: Left on the blackboard from the last lesson, each about 100 across.
DOODLES = (
    "M-36 44V-6H36V44zM-46-4 0-46 46-4M-8 44V16H12V44M20-28v-16h10v25",
    "M-22 0a22 22 0 1 0 0-.1M0-32v-16M0 32v16M32 0h16M-32 0h-16M24-24l11-11M-24 24l-11 11"
    "M24 24l11 11M-24-24l-11-11M-9 6q9 9 18 0",
    "M-46 18H46L28 40H-28zM0 18V-46L36 6H0M-8-30-32 6H-8z",
    "M-44 0Q-6-44 28 0-6 44-44 0M28 0 48-20V20zM-24-4h.1M-8-14q8 14 0 28",
)

_FURNITURE = group(
    symbol(
        "window",
        cut(rounded(-84, -150, 168, 300, 10), PAPER, 6),
        rect(-72, -138, 144, 276, "#bfe4f0"),
        circle(22, GOLD, (30, -90)),
        path("M-72 70Q-10 30 72 76V138H-72z", "#93c46a"),
        use("apple-tree", (-6, 116), 0.7),
        stroke("M0-138V138M-72-40H72", PAPER, 8),
        path("M-94-158H-34Q-38-50-78 10L-66 130H-94zM94-158H34Q38-50 78 10L66 130H94z", RED),
        stroke("M-100-158H100M-94 152H94", "#a9702f", 12),
    ),
    symbol(
        "bookcase",
        slab(rounded(-82, -150, 164, 150, 6), "#b9803f", 6),
        path("M-72-140H72v60H-72zM-72-70H72v60H-72z", "#7c4f26"),
        path("M-66-130h18v50h-18zM8-124h14v44H8zM-20-58h20v48h-20z", RED),
        path("M-46-122h22v42h-22zM24-60h18v50H24zM-66-54h16v44h-16z", BLUE),
        path("M-22-134h12v54h-12zM30-126l14-4 16 46-14 4zM-48-62h26v52h-26z", GOLD),
        path("M-8-126h14v46H-8zM2-52h20v42H2zM44-56h22v46H44z", GREEN),
        circle(34, "#6cbbe0", (-30, -202)),
        path("M-54-222q22-14 26 4l-12 14 6 20q-22-6-20-38zM-16-204q16-6 18 8l-14 18z", GREEN),
        stroke("M-10-238A41 41 0 0 1-50-166M-30-160v8m-16 0h32", "#a9702f", 6),
        path("M46-176Q14-196 26-222 44-210 46-184 48-222 72-228 78-196 46-176z", GREEN),
        path("M28-180H64L59-150H33z", RED),
    ),
)
SATCHEL = group(
    stroke("M-12-56Q0-78 12-56", "#7c4f26", 5),
    cut(rounded(-32, -58, 64, 58, 12), "currentColor"),
    path("M-32-44Q-32-58-20-58H20Q32-58 32-44V-30Q0-18-32-30z", "#fff5"),
    stroke("M-15-32v12M15-32v12", GOLD, 7),
)


def desk(width: float) -> Svg:
    """Its top is at y = 0, and its front takes the pupil's colour."""
    half = width / 2
    return group(
        shadow(half, (0, 146)),
        stroke(f"M{20 - half:g} 20V146M{half - 20:g} 20V146", "#8a5527", 14),
        rect(10 - half, 10, width - 20, 78, "currentColor", 8),
        rect(10 - half, 10, width - 20, 22, SHADE),
        slab(f"M{12 - half:g}-20H{half - 12:g}L{half:g} 12H{-half:g}z", "#edc284", 10),
        path("M-58-10-26-14-22 4-58 8-94 4-90-14z", PAPER, transform=f"translate({58 - width / 6:g})"),
        stroke("M-20 58H10", GOLD, 9, transform="rotate(-8)"),
        path("M14 51 26 54 15 61z", PAPER),
        group(SATCHEL, at=(half - 62, 158), scale=0.95),
    )


def classroom(size: Point, board_width: float, bottom: float) -> Svg:
    """The blackboard hangs in the middle, down to `bottom`, with windows along the wall beside it."""
    (width, height), floor = size, bottom + 110
    left, right = (width - board_width) / 2, (width + board_width) / 2
    panels = tiled("panels", (70, 100), rect(0, 0, 4, 100, "#0001"), top=bottom - 30, bottom=floor - 26)
    sides = [x for n in range(4) for x in (left - 116 - n * 420, right + 116 + n * 420)]
    rug = (width / 2, (floor + height) / 2 + 76)
    across, down = board_width / 2 + 90, (height - floor) / 2 + 20
    return group(
        world(
            WALL,
            room(floor, WALL, "#c8925a"),
            band("#8fbfae", bottom - 30, floor - 26),
            panels,
            band(PAPER, bottom - 38, bottom - 28),
        ),
        _FURNITURE,
        *(use("window", (x, 190)) for x in sides),
        *(use("bookcase", (x, floor + 24)) for x in sides[:2]),
        ellipse(across, down, "#5f9c95", rug),
        ellipse(
            across - 18, down - 14, "none", rug, stroke="#f6ead0", stroke_width=5, stroke_dasharray="16 12"
        ),
        slab(rounded(left, 2, board_width, bottom - 2, 16), OAK, 6),
        rect(left + 14, 16, board_width - 28, bottom - 30, SLATE, 8),
        stroke(
            f"M{left + 70:g} {bottom - 90:g}q90-60 170-20t150-30M{right - 260:g} 130q80-50 190-20",
            "#ffffff08",
            60,
        ),
        slab(rounded(left - 4, bottom - 10, board_width + 8, 14, 6), "#b9803f", 5),
        rect(left + 22, bottom - 20, 40, 10, CHALK, 4),
        rect(right - 76, bottom - 30, 54, 20, GOLD, 8),
    )
