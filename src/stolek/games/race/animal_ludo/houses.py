"""The coop, the kennel, the sty and the shed, each under its hayloft. They stand on the origin, 150 wide."""

from collections.abc import Sequence

from stolek.games.race.animal_ludo.farm import LOFT
from stolek.scene.materials import SHADE, WOOD_GRAIN, cut, darker, lighter, mixed
from stolek.scene.palette import DARK_WOOD, PAPER, WOOD, Colour
from stolek.scene.svg import Svg, circle, group, join, path, rect, stroke, use

HAY, STRAW, DUSK, TIMBER = "#f6cf5d", "#d9a232", "#6b452c", "#e2b273"

#: For each corner: who lives there, the line of the roof, the marks on the wall, and the doorway.
_KINDS = (
    (
        "hen-head",
        "M-76-212-58-262 0-284 58-262 76-212",
        "".join(f"M{x}-180V0" for x in range(-50, 60, 20)),
        "M-56 0v-76l16-16h80l16 16V0z",
    ),
    (
        "hound-head",
        "M-80-228 0-292 80-228",
        "".join(f"M-70 {y}H70" for y in range(-160, 0, 22)),
        "M-54 0v-48a54 48 0 0 1 108 0V0z",
    ),
    (
        "pig-head",
        "M-76-212C-74-308 74-308 76-212",
        "".join(f"M-70 {y}H70M{y % 52 - 66} {y}v26m52 0v-26m40 0v26" for y in range(-156, -20, 26)),
        "M-56 0v-66q0-26 26-26h60q26 0 26 26V0z",
    ),
    (
        "sheep-head",
        "M-78-232-48-280H48L78-232",
        "M-70-104H70M-68-178-36-106M68-178 36-106M-36-178v72M36-178v72",
        "M-56 0v-90H56V0z",
    ),
)


def hay(half: int, high: int) -> Svg:
    """A heap that lies on the origin, and reaches so far to both sides."""
    bumps = "".join(
        f"a{half / 3.4:.0f} {high * 0.5:g} 0 0 1 {half / 2:g} {high * drop:g}"
        for drop in (-0.3, -0.15, 0.2, 0.25)
    )
    stalks = "".join(
        f"M{x} {-4 - n * 7 % max(1, high - 6)}l{(5, -4, 7)[n % 3]}-8"
        for n, x in enumerate(range(8 - half, half - 8, 11))
    )
    return group(path(f"M{-half} 0v{-high * 0.55:g}{bumps}V0z", HAY), stroke(stalks, STRAW, 2.2))


def loft(corner: int, colour: Colour) -> Svg:
    """Open to the front, and full of hay."""
    roof = _KINDS[corner][1]
    inside = f"M-70 {-LOFT}L{roof[1:]}L70 {-LOFT}z"
    return group(
        cut(inside, DUSK),
        group(stroke(roof, SHADE, 16), at=(0, 10)),
        group(hay(68, 32), at=(0, -LOFT)),
        stroke(f"M-68 {-LOFT}v-44M68 {-LOFT}v-44", TIMBER, 7),
        stroke(roof, darker(colour.main, 0.3), 17),
        group(stroke(roof, colour.main, 13), at=(0, -3)),
        group(stroke(roof, lighter(colour.main), 3, stroke_dasharray="10 9"), at=(0, -4)),
        rect(-72, 8 - LOFT, 144, 9, SHADE),
        rect(-79, -LOFT, 158, 11, WOOD, 4),
        group(
            path("M-60 0l5 13 5-9 6 15 5-13 6 6 3-12zM18 0l5 14 5-9 7 11 3-10 7 5 3-11z", HAY), at=(0, -LOFT)
        ),
    )


def house(corner: int, colour: Colour) -> Svg:
    resident, _roof, marks, doorway = _KINDS[corner]
    wall, paint = f"M-70 0V{-LOFT}H70V0z", mixed(colour.main, PAPER, 0.3)
    return group(
        cut(wall, paint, 6, WOOD_GRAIN),
        stroke(marks, darker(paint, 0.22), 2.5, stroke_linecap="butt"),
        rect(56, -LOFT, 14, LOFT, SHADE),
        path(doorway, DUSK, stroke=PAPER, stroke_width=6, stroke_linejoin="round"),
        hay(53, 16),
        circle(27, DUSK, (0, -136), stroke=PAPER, stroke_width=6),
        use(resident, (0, -134)),
        loft(corner, colour),
    )


def ladder(rungs: Sequence[float], colour: Colour, planks: bool) -> Svg:
    """It stands on the origin. Its rungs are painted, and broad `planks` are squares to stay on."""
    rails = f"M-24 10-21 {-LOFT - 26}M24 10 21 {-LOFT - 26}"
    bars = "".join(f"M-25 {y:.0f}h50" for y in rungs)
    boards = join(
        rect(-27, y - 40, 54, 44, colour.light, 8, stroke=colour.main, stroke_width=5)
        for y in rungs
        if planks
    )
    return group(
        group(stroke(rails + bars, SHADE, 8), at=(5, 4)),
        stroke(rails, DARK_WOOD, 10),
        group(stroke(rails, TIMBER, 7), at=(-1, -1)),
        boards,
        stroke(bars, darker(colour.main, 0.35), 10),
        group(stroke(bars, colour.main, 7), at=(0, -1.5)),
    )


def bunting(colour: Colour) -> Svg:
    """Flags to hang under a loft's floor."""
    flags = [
        path(
            f"M{x - 11} {sag}h22l-11 24z",
            PAPER if n % 2 else colour.main,
            stroke=colour.dark,
            stroke_width=1.5,
        )
        for n, (x, sag) in enumerate(zip(range(-66, 70, 22), (0, 4, 7, 8, 7, 4, 0), strict=True))
    ]
    return group(*flags, at=(0, 8 - LOFT))


def party(corner: int, colour: Colour) -> Svg:
    """A loft with its flags out, over a wall that ends in a heap of hay."""
    wall = cut(f"M-70 {70 - LOFT}v-70H70v70z", mixed(colour.main, PAPER, 0.3), 3, WOOD_GRAIN)
    heap = group(rect(-86, -6, 172, 12, STRAW, 6), hay(84, 18), at=(0, 76 - LOFT))
    return group(wall, heap, loft(corner, colour), bunting(colour))
