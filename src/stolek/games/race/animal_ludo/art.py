"""The farmyard around the houses: its lane, its pond, and the fields to both sides."""

from collections.abc import Sequence

from stolek.games.race._shared.horses.circuit import Circuit
from stolek.games.race.animal_ludo.houses import HAY, STRAW
from stolek.games.race.animal_ludo.livestock import LIVESTOCK, RED, SOOT
from stolek.scene.materials import SHADE, blob, cut, pool, shadow
from stolek.scene.palette import GOLD, PAPER, Colour
from stolek.scene.scenery import BARK, DEEP_GREEN, GREEN
from stolek.scene.svg import Svg, circle, ellipse, group, join, path, rect, stroke, symbol, tag, use
from stolek.scene.trail import scattered
from stolek.scene.world import countryside, row, world

MEADOW, EARTH, SKY = "#9ccb66", "#cf9f5f", "#bfe4f0"
STONES = ("#fff6df", "#fbebc4")
WISP = stroke("M-16 6Q0-8 16-4M-10-8 12 8", HAY, 5)

DEFINITIONS = join(
    [
        LIVESTOCK,
        symbol(
            "haystack",
            shadow(52),
            stroke("M0-80v-24", BARK, 5),
            cut("M-48 0C-52-50-24-88 0-88S52-50 48 0Q0 10-48 0z", HAY),
            path("M14-84C38-70 51-36 48 0L24 4Q36-44 14-84z", SHADE),
            stroke("M-30-14l3-16M-10-8v-16M10-18l-1-16M-20-44l5-14M2-52v-16", STRAW, 3),
        ),
        symbol(
            "sunflower",
            stroke("M0 0q-4-30 0-58", DEEP_GREEN, 4),
            path("M-2-18q-4-18-20-15 4 17 20 15zM-1-28q6-16 20-11-6 15-20 11z", GREEN),
            circle(
                13,
                GOLD,
                (0, -66),
                stroke=GOLD,
                stroke_width=11,
                stroke_dasharray="0 9.07",
                stroke_linecap="round",
            ),
            circle(9, BARK, (0, -66)),
        ),
        symbol(
            "tractor",
            shadow(64),
            stroke("M34-56v-26h6", SOOT, 6),
            cut("M-46-28v-70h50l6 40h40q10 0 10 10v24z", RED),
            path("M-37-89H-3L2-60H-37z", SKY),
            rect(-54, -105, 66, 10, PAPER, 5),
            stroke("M36-48v14M45-48v14", "#9c2f22", 3),
            circle(24, GOLD, (-28, -29), stroke=SOOT, stroke_width=14),
            circle(13, GOLD, (42, -17), stroke=SOOT, stroke_width=10),
            stroke("M-28-29h0M42-17h0", RED, 10),
        ),
    ]
)


def lane(circuit: Circuit, colours: Sequence[Colour], beside: Svg) -> Svg:
    """Round stepping stones on trodden earth. What is `beside` them never covers one."""
    radius, trail = min(circuit.width, circuit.trail.pitch) / 2 - 2, circuit.trail
    stone = symbol(
        "stone",
        circle(radius + 1, SHADE, (2, 5)),
        circle(radius, "inherit", (0, 3)),
        circle(radius, "#5a32004d", (0, 3)),
        ellipse(radius, radius - 1, "inherit", (0, -1)),
    )
    stones = [
        tag("use", href="#stone", x=x, y=y, fill=fill)
        for (x, y), fill in zip(trail.places, circuit.fills(colours, STONES), strict=True)
    ]
    earth = stroke(trail.outline() + "z", EARTH, circuit.width - 8)
    return group(stone, earth, beside, *stones, circuit.marks(colours))


def _hedge(outline: str) -> Svg:
    return group(
        stroke(outline, DEEP_GREEN, 13),
        stroke(outline, DEEP_GREEN, 22, stroke_dasharray="0 17 0 27 0 21"),
        group(stroke(outline, GREEN, 15, stroke_dasharray="0 17 0 27 0 21"), at=(-1, -3)),
        group(stroke(outline, "#ffd9df", 5, stroke_dasharray="0 44 0 65"), at=(1, -4)),
    )


def fields(width: int, height: int, horizon: int) -> Svg:
    """The world, with what stands beside and below a board of this size."""
    sides = [
        use(name, (x if x < 0 else width + x, y), size)
        for name, x, y, size in (
            ("apple-tree", -130, 330, 1.4),
            ("haystack", 330, 330, 1.3),
            ("sheep", -270, 520, 1.4),
            ("tractor", 150, 600, 1.3),
            ("sheep", -120, 640, 1.3),
            ("tree", 430, 480, 1.6),
            ("pig", 380, 730, 1.3),
            ("haystack", -400, 720, 1.4),
            ("hen", -90, 800, 1.3),
            ("hen", -190, 830, 1.1),
            *(("sunflower", x, 900 + x % 30, 1.5) for x in (-330, -270, 60, 125, 200)),
        )
    ]
    fence = row("farm-fence", horizon + 46, (100, 56), use("fence", (50, 0)))
    below = scattered(("daisy", "poppy", "tuft"), (-60, height + 30, width + 120, 120), 120)
    return world(MEADOW, DEFINITIONS, countryside(horizon, MEADOW), fence, *sides, below)


def yard(wide: bool) -> Svg:
    """What fills the room that the lane and the houses leave."""
    if wide:
        ground = group(
            pool(blob((-76, -50), (0, -76), (80, -50), (70, 56), (-66, 56))), at=(560, 232), scale=0.8
        )
        things = [
            ("duck", 558, 228, 1),
            ("duck", 588, 256, 0.7),
            ("reeds", 516, 270, 0.8),
            ("haystack", 560, 730, 1.05),
            ("pig", 552, 820, 1),
            ("hen", 590, 900, 0.9),
            ("daisy", 522, 896, 0.9),
            ("apple-tree", 50, 376, 0.6),
            ("apple-tree", 1070, 376, 0.6),
            *(("sunflower", x, y, 0.9) for x, y in ((394, 846), (726, 846), (396, 382), (724, 382))),
        ]
    else:
        pond = group(pool(blob((-36, -56), (38, -60), (40, 50), (-34, 60))), at=(360, 240), scale=0.56)
        ground = group(pond, _hedge("M86 407H262M634 407H458M214 483H14M506 483H706M360 678V900"))
        things = [
            ("duck", 358, 250, 0.8),
            ("poppy", 360, 326, 0.7),
            ("hen", 102, 608, 0.8),
            ("sunflower", 618, 614, 0.68),
        ]
    return group(ground, join(use(name, (x, y), size) for name, x, y, size in things))
