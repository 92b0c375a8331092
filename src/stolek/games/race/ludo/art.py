"""The racecourse: its track and rails, the stables, the grandstand and the winners' circle."""

from collections.abc import Sequence

from stolek.games.race._shared.horses.circuit import HORSESHOE, Circuit
from stolek.games.race.ludo.horse import HORSES, MANE, horse
from stolek.scene.materials import (
    GRAIN,
    SHADE,
    WOOD_GRAIN,
    blob,
    cut,
    darker,
    lighter,
    pattern,
    pool,
    rounded,
    shadow,
)
from stolek.scene.palette import DARK_WOOD, GOLD, INK, PAPER, PLAYER_COLOURS, WOOD, Colour
from stolek.scene.scenery import DEEP_GREEN
from stolek.scene.svg import Point, Svg, box, circle, ellipse, group, join, path, rect, stroke, symbol, use
from stolek.scene.world import countryside, row, world

TURF, LAWN, DIRT, SKY, AWNING = "#7fb85c", "#9ccf6c", "#c48f58", "#bfe4f0", "#dd4b39"
SAND = ("#f6e0b2", "#edcd95")
ROSES = [
    group(circle(15, petals), stroke("M-7 2a7 7 0 1 1 7 5 4 4 0 1 1 2-8", darker(petals), 2.5))
    for petals in ("#f06f8f", GOLD, PAPER)
]
_FURS = ("#f0903c", "#fbf1d9", "#a9703f", "#aab3c5", "#f7b3ae")


def _fan(number: int) -> Svg:
    """One of the crowd, with round ears or long ones."""
    fur, ears = _FURS[number], "M-4-24l-1-9M4-24l1-9" if number in (1, 4) else "M-7-25h0M7-25h0"
    return symbol(
        f"fan-{number}",
        path("M-10 2q0-13 10-13t10 13z", lighter(PLAYER_COLOURS[(number + 1) % 5].main, 0.15)),
        stroke(ears, fur, 6),
        circle(9, fur, (0, -18)),
        stroke("M-3.5-19h0M3.5-19h0", INK, 2.4),
        stroke("M-2-15q2 2 4 0", INK, 1.3),
    )


DEFINITIONS = join(
    [
        HORSES,
        *map(_fan, range(len(_FURS))),
        symbol(
            "box-door",
            path("M-15 0v-36a15 14 0 0 1 30 0V0z", MANE),
            rect(-15, -24, 30, 24, "currentColor"),
            stroke("M-15-24h30V0h-30zl30 24m0-24-30 24", PAPER, 2.5),
        ),
        symbol(
            "cup",
            shadow(22),
            stroke("M-16-50h-11q0 18 15 20M16-50h11q0 18-15 20", darker(GOLD, 0.15), 4.5),
            path("M-19-57h38q0 30-15 35v8l9 5h-26l9-5v-8q-15-5-15-35z", GOLD),
            path("M9-57h10q0 30-15 35v8l9 5H2v-14q8-10 7-34z", SHADE),
            stroke("M-12-50q0 12 4 18", "#fffc", 3),
            rect(-17, -10, 34, 11, DARK_WOOD, 3),
        ),
        symbol(
            "marquee",
            shadow(84),
            cut("M-66 0v-62H66V0z", PAPER),
            path("M-22 0Q-6-24 0-58 6-24 22 0z", MANE),
            stroke("M0-120v-26", DARK_WOOD, 3),
            path("M0-148l26 8-26 9z", GOLD),
            cut("M-78-58Q-24-84 0-124 24-84 78-58z", AWNING),
            path("M-48-58Q-14-88 0-124-6-86-16-58zM48-58Q14-88 0-124 6-86 16-58z", PAPER),
        ),
    ]
)


def grounds(width: int) -> Svg:
    """The world, with what stands beside a board this wide."""
    sides = [
        use(name, (x if x < 0 else width + x, y), size)
        for name, x, y, size in (
            ("tree", -110, 290, 1.2),
            ("marquee", 160, 620, 1.2),
            ("marquee", -250, 560, 1.4),
            ("tree", 400, 560, 1.5),
            ("bush", -70, 700, 1),
            ("bush", 90, 880, 1.1),
            ("apple-tree", -420, 860, 1.5),
        )
    ]
    grazing = [
        group(shadow(34), horse(coat), at=at, scale=1.4)
        for coat, at in (("#b9803f", (width + 370, 720)), ("#e8ddc8", (-170, 820)))
    ]
    hedge = row("course-fence", 128, (100, 56), use("fence", (50, 0)))
    return world(TURF, DEFINITIONS, countryside(84, TURF), hedge, *sides, *grazing)


def track(circuit: Circuit, colours: Sequence[Colour]) -> Svg:
    """Sand between white rails, around a mown lawn. The inner rail opens at each horseshoe."""
    trail, edge = circuit.trail, circuit.width / 2 + 4
    quarter = trail.squares // len(colours)
    inner = "".join(trail.outline(n + 0.6, n + quarter - 0.6, edge) for n in range(0, trail.squares, quarter))
    rails = symbol("rails", path(trail.outline(aside=-edge) + "z" + inner, "none", stroke_linecap="round"))
    stripes = group(rect(0, 0, 88, 88, LAWN), rect(0, 0, 44, 88, "#ffffff1c"))
    line = trail.outline() + "z"
    fills = circuit.fills(colours, SAND)
    tiles = [path(trail.tile(square, circuit.width, 3), fill) for square, fill in enumerate(fills)]
    posts = [use("rails", (0, y)) for y in (3, 0, -3)]
    return group(
        rails,
        pattern("mown", (88, 88), stripes),
        path(line, "url(#mown)", stroke=DIRT, stroke_width=2 * edge),
        group(*tiles),
        circuit.marks(colours),
        group(use("rails", (3, 4)), stroke=SHADE, stroke_width=5),
        group(*posts, stroke="#f1e8d4", stroke_width=7, stroke_dasharray="0 36"),
        group(use("rails", (0, -7)), stroke="#fff", stroke_width=6),
    )


def jump(length: float, width: float, colour: Colour, fenced: bool) -> Svg:
    """A square of the way home, for a horse that comes from the left, over a striped pole."""
    square = box(length - 7, width, colour.light, 12, stroke=colour.main, stroke_width=5)
    pole = f"M{3 - length / 2:.0f} {-width / 2 - 6:.0f}v{width + 12:.0f}"
    fence = group(
        stroke(pole, darker(colour.main, 0.4), 12),
        stroke(pole, PAPER, 9),
        stroke(pole, colour.main, 9, stroke_dasharray="11 11", stroke_linecap="butt"),
        stroke(pole, DEEP_GREEN, 19, stroke_dasharray=f"0 {width + 11:.0f}"),
    )
    return group(square, fence) if fenced else square


def stable(colour: Colour) -> Svg:
    """Four boxes under one roof, and a paddock before them. The origin is the foot of the wall."""
    doors = group(*(use("box-door", (x, 0)) for x in (-60, -20, 20, 60)), color=colour.main)
    return group(
        cut(rounded(-96, -14, 192, 98, 34), "#ecd79e", 2, GRAIN),
        stroke("M-70 60l12-4M-20 70l10 3M48 66l12-5M70 30l10 4M-6 28l11-3M-76 24l9 4", "#d2ad55", 2.5),
        cut("M-86 0v-62H86V0z", "#f6e6c6", 4, WOOD_GRAIN),
        doors,
        rect(-86, -62, 172, 11, SHADE),
        cut("M-97-58-78-98H78L97-58z", colour.main),
        stroke("M-88-71H88M-82-85H82", darker(colour.main, 0.2), 2.5, stroke_dasharray="16 5"),
        path("M-32-58v-26L0-112 32-84v26z", PAPER),
        stroke("M-38-80 0-113 38-80", darker(colour.main, 0.25), 8),
        group(HORSESHOE, at=(0, -79), scale=0.62),
    )


def garden() -> Svg:
    """It takes the place of a stable that nobody rides for."""
    return group(
        pool(blob((-84, -34), (10, -52), (88, -20), (70, 62), (-70, 58))),
        use("reeds", (-66, 30), 0.9),
        ellipse(15, 8, "#57a057", (30, 22)),
        circle(6, "#ffd9df", (30, 17)),
        ellipse(11, 6, "#57a057", (-8, 36)),
        use("apple-tree", (44, -34), 0.56),
        use("bush", (-34, -44), 0.6),
    )


def planting(wide: bool) -> Svg:
    """In the near corners, and at the ends of a long infield."""
    if wide:
        width, left = (
            1120,
            [
                ("bush", 48, 932, 1.1),
                ("poppy", 18, 872, 1.1),
                ("tree", 176, 462, 0.66),
                ("bush", 172, 644, 0.7),
                ("daisy", 198, 690, 0.8),
            ],
        )
    else:
        width, left = 720, [("bush", 36, 914, 0.7), ("poppy", 14, 878, 0.7)]
    return join(use(name, (at, y), size) for name, x, y, size in left for at in (x, width - x))


def rose_ring(radius: float) -> Svg:
    """The winners' circle."""
    roses = f"0 {(radius - 3) * 0.2618:.2f}"
    return group(
        circle(radius + 4, SHADE, (3, 5)),
        circle(radius - 3, "#fff3d3", stroke=DEEP_GREEN, stroke_width=14),
        *(
            circle(
                radius - 3,
                "none",
                stroke=fill,
                stroke_width=size,
                stroke_dasharray=roses,
                stroke_linecap="round",
            )
            for fill, size in (("#f78fa7", 10), (GOLD, 3.5))
        ),
        circle(radius * 0.6, "none", stroke=SAND[1], stroke_width=4),
    )


def grandstand(bays: int) -> Svg:
    """Bays of 160 in a row, from the origin to the right. It is 125 high with its flags."""
    width = 160 * bays
    crowd = symbol(
        "crowd",
        join(use(f"fan-{fan}", (22 + 26 * n, -42)) for n, fan in enumerate((0, 1, 3, 2, 4, 3))),
        rect(0, -43, 160, 7, WOOD),
        join(use(f"fan-{fan}", (14 + 26 * n, -17)) for n, fan in enumerate((4, 2, 0, 1, 3, 0))),
    )
    flags = [
        group(
            stroke("M0 0v-22", DARK_WOOD, 2.5),
            path("M0-23l20 6-20 7z", PLAYER_COLOURS[n % 4].main),
            at=(x, -102),
        )
        for n, x in enumerate(range(16, width, (width - 42) // bays // 2))
    ]
    scallop = "-104h20l-4 22a10 9 0 0 1-20 0z"
    stripes = [
        path("".join(f"M{x}{scallop}" for x in range(first, width, 40)), fill)
        for first, fill in ((-6, AWNING), (14, PAPER))
    ]
    return group(
        cut(f"M0 0v-90h{width}V0z", "#5f8f9c"),
        rect(0, -90, width, 22, SHADE),
        crowd,
        *(use("crowd", (x, 0)) for x in range(0, width, 160)),
        rect(-4, -16, width + 8, 18, PAPER, 3),
        stroke(f"M6-7H{width}", AWNING, 6, stroke_dasharray="0 20"),
        stroke(f"M1 0v-84M{width - 1} 0v-84", PAPER, 5),
        *flags,
        *stripes,
    )


def rosette(colour: Colour, at: Point = (0, 0)) -> Svg:
    return group(
        path(
            "M-14 8-22 50-11 43-3 52 0 14 3 52 11 43 22 50 14 8z", colour.main, stroke=PAPER, stroke_width=2.5
        ),
        circle(24, GOLD, stroke=GOLD, stroke_width=12, stroke_dasharray="0 9.4", stroke_linecap="round"),
        circle(18, PAPER),
        use("cup", (0, 13), 0.46),
        at=at,
    )
