"""The farm: its land and barn, the farmers' signs, the dance floor and the lid."""

from stolek.games.dice.animal_dice import animals
from stolek.scene.materials import SHADE, cut, rounded, shadow, slab
from stolek.scene.painter import COVER
from stolek.scene.palette import DARK_WOOD, GOLD, PAPER, WOOD
from stolek.scene.svg import Point, Svg, circle, ellipse, group, join, path, rect, stroke, symbol, tag, use
from stolek.scene.world import countryside, grass, hills, row

GRASS, SKY, STRAW, EARTH, BARN = "#86bf5f", "#bfe4f0", "#f0c75e", "#e6cb96", "#c9483a"
_GABLE = "M-80 0V-78L-54-124 0-148 54-124 80-78V0z"
_ROOF = "M-90-70-57-128 0-153 57-128 90-70"

BARN_FRONT = symbol(
    "barn",
    shadow(96),
    path(_GABLE, BARN),
    stroke("M-60-110V0M-40-128V0M-20-136V0M0-146V0M20-136V0M40-128V0M60-110V0", "#0000001c", 2),
    group(stroke(_ROOF, SHADE, 10), at=(0, 8)),
    stroke(_ROOF, DARK_WOOD, 11),
    circle(14, "#ffe08a", (0, -108), stroke=PAPER, stroke_width=5),
    path("M-36 0V-66H36V0z", "#a5352b"),
    stroke("M-36-2V-66H36V-2zL0-66 36-2M0-2V-66M-36-66 0-2 36-66", PAPER, 4.5),
)
DEFINITIONS = group(
    BARN_FRONT,
    animals.definitions(*animals.ANIMALS),
    symbol(
        "hay",
        shadow(46),
        cut("M-44 0Q-44-70 0-74 44-70 44 0 0 8-44 0z", STRAW),
        stroke("M-22-46l-5 14M0-58v14M20-44l5 14M-8-26l-2 15M12-22l2 13M-30-18l-2 10", "#cf9a34", 3),
    ),
    symbol(
        "sunflower",
        stroke("M0 0q-5-40 0-80", "#3d7f4c", 5),
        path("M-2-20q4-24 28-22Q22-20-2-20zM-2-34q-4-22-26-20Q-24-32-2-34z", "#4c9650"),
        circle(
            17,
            "none",
            (0, -88),
            stroke=GOLD,
            stroke_width=14,
            stroke_dasharray="0 10.68",
            stroke_linecap="round",
        ),
        circle(13, DARK_WOOD, (0, -88)),
    ),
    symbol(
        "day",
        circle(16, "none", stroke="#f5a623", stroke_width=8, stroke_dasharray="4.5 5.55"),
        circle(12, GOLD),
        stroke("M-4-3h0M4-3h0M-4 3q4 4 8 0", DARK_WOOD, 2.2),
    ),
    symbol(
        "farm-sign",
        stroke("M0 0v-20", DARK_WOOD, 10, stroke_linecap="butt"),
        slab(rounded(-40, -102, 80, 82, 10), "#f3dfb2", 5),
    ),
    symbol(
        "hurdle",
        stroke("M-50 2H50M-50 16H50", "#8a5a36", 7),
        stroke("M-46-8V24M-15-6V24M15-6V24M46-8V24", DARK_WOOD, 12),
        stroke("M-47-9V22M-16-7V22M14-7V22M45-9V22", "#d9a562", 9),
    ),
)


def farmland(horizon: float, lane: float, width: float) -> Svg:
    """Meadows, and a lane of this width from y = `lane` down, on which the dice fall."""
    flowers = (
        use("bush", (70, 0), 0.8),
        use("daisy", (170, -4)),
        use("sunflower", (420, 0), 0.7),
        use("poppy", (470, 2)),
    )
    return group(
        countryside(horizon, GRASS, SKY),
        row("paddock", horizon + 34, (100, 60), use("fence", (50, 0))),
        hills("#d3b47a", lane, 330, 6),
        hills(EARTH, lane + 7, 330, 6),
        hills(SHADE, lane + width - 3, 270, -6),
        hills(GRASS, lane + width, 270, -6),
        grass(lane + width + 14),
        row("verge", 1030, (560, 100), *flowers),
    )


def orchard(width: float) -> list[tuple[str, Point, float]]:
    """What grows on both sides of a board of this width: each a name, a place and a size."""
    trees = ((110, 420, 0.9), (300, 400, 0.8), (200, 570, 1.05), (420, 550, 1))
    return [("apple-tree", (x, y), size) for far, y, size in trees for x in (-far, width + far)]


def sun(lit: bool) -> Svg:
    return use("day") if lit else circle(8, "#fffc")


def signpost() -> Svg:
    return group(
        shadow(26, (0, 62)),
        stroke("M0 0V60", DARK_WOOD, 11),
        slab("M-42-16H2V-36L44 0 2 36V16H-42z", "#fbeccb", 5),
    )


def dance_floor() -> Svg:
    """The barn with its doors wide open, 680 wide. The dancers stand on the origin."""
    doorway = "M-215 0V-250Q0-330 215-250V0z"
    flags = (
        path(f"M{x - 20} {y}h40l-20 42z", ("#ffdd6b", "#5fb0ee", PAPER, "#86bf5f")[number % 4])
        for number, (x, y) in enumerate((x, -268 - x * x // 1500) for x in range(-270, 271, 54))
    )
    return group(
        use("barn", scale=3.5),
        path(doorway, "#f7b955", stroke=PAPER, stroke_width=14, stroke_linejoin="round"),
        ellipse(180, 130, "#ffdf8a", (0, -135)),
        use("hay", (-160, -6), 1.1),
        use("hay", (165, -6), 0.9),
        *(
            tag(
                "g",
                path("M0 0V-250L92-280V24z", "#a5352b"),
                stroke("M0 0V-250L92-280V24zL92-280M0-250 92 24", PAPER, 10),
                transform=f"scale({side} 1)translate(222)",
            )
            for side in (-1, 1)
        ),
        stroke("M-300-328Q0-208 300-328", DARK_WOOD, 4),
        *flags,
        slab("M-290-14H290L340 150H-340z", "#d9a562", 14),
        stroke("M-300 24H300M-313 64H313M-326 106H326", WOOD, 3),
    )


def note(colour: str) -> Svg:
    return group(
        stroke("M-6 12V-20L20-26V6", colour, 6),
        join(ellipse(10, 8, colour, at) for at in ((-13, 13), (13, 7))),
    )


def lid(*things: tuple[int, Point, float]) -> Svg:
    """Behind a fence stand some animals: each a face, a place and a size."""
    return group(
        BARN_FRONT,
        animals.definitions(*sorted({face for face, _at, _size in things})),
        rect(0, 0, *COVER, SKY),
        circle(24, "#ffdd6b", (36, 32)),
        path("M0 96Q70 58 170 92T320 80V220H0z", "#a5cfb4"),
        path("M0 124Q150 92 320 116V220H0z", GRASS),
        use("barn", (248, 122), 0.7),
        path("M0 186Q160 160 320 184V220H0z", EARTH),
        stroke("M0 132H320M0 150H320M14 120v44M110 120v44M210 120v44M306 120v44", PAPER, 7),
        *(animals.animal(*thing) for thing in things),
    )
