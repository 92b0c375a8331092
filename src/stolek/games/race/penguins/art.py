"""The polar sea, its ice, the wreck and the barbecue."""

from functools import cache

from stolek.games.race.penguins.creatures import FOAM, NAVY
from stolek.scene.materials import SHADE, shadow
from stolek.scene.palette import DARK_WOOD, GOLD, PAPER
from stolek.scene.svg import Svg, circle, ellipse, group, join, path, rect, stroke, symbol, tag, use
from stolek.scene.world import band, clouds, hills, row, water, world

SEA, CURRENT, SKY = "#2c88bd", "#62bfdc", "#fde3c8"
ICE, ICE_SHADE, ICE_EDGE, RED, MESH = "#fbfeff", "#dff1f9", "#9fd3ea", "#d9503c", "#17695f"
HORIZON = 92

#: Each about 68 wide and 48 high.
_FLOES = (
    "M-32-6-22-20 6-23 28-15 32 6 18 19-14 21-29 12z",
    "M-32 2-26-17-2-23 24-19 32-2 26 16 0 21-23 17z",
    "M-29-14-8-22 20-21 31-8 29 14 6 21-20 19-32 5z",
)


def _floe(outline: str) -> Svg:
    def layer(fill: str, down: float, width: float = 5) -> Svg:
        return group(
            path(outline, fill, stroke=fill, stroke_width=width, stroke_linejoin="round"), at=(0, down)
        )

    glint = path("M30 2 24 15 0 21-20 18Q16 16 30 2z", ICE_SHADE)
    return group(layer("#1c6a9c55", 12, 8), layer(ICE_EDGE, 8), layer(ICE, 0), glint)


def _bunting(span: float, count: int) -> Svg:
    """Between two poles, 100 high."""
    shares = [(number + 0.5) / count for number in range(count)]
    flags = (
        group(
            path("M-8 0H8L0 18z", (RED, GOLD, SEA)[n % 3]), at=(span * (2 * t - 1), -100 + 64 * t * (1 - t))
        )
        for n, t in enumerate(shares)
    )
    return group(
        stroke(f"M{-span} 0v-104M{span} 0v-104", DARK_WOOD, 4),
        stroke(f"M{-span}-100Q0-68 {span}-100", DARK_WOOD, 1.5),
        *flags,
    )


def wreck() -> Svg:
    """A steamer, stuck in the ice on which the race begins."""
    return group(
        group(
            stroke("M-62-34v-56", DARK_WOOD, 4),
            path("M-62-90l-22 8 22 8z", GOLD),
            path("M12-60l3-38h24l3 38z", GOLD),
            path("M14-86l1-12h24l1 12z", NAVY),
            rect(-40, -66, 92, 40, PAPER, 7),
            stroke("M-43-66H55", RED, 6),
            stroke("M-22-48h0M4-48h0M30-48h0", SEA, 14),
            path("M-92-38Q0-24 84-34L66 18H-64z", RED),
            path("M-75-4H74L66 18H-64z", NAVY),
            stroke("M-91-37Q0-24 83-33", PAPER, 5),
            circle(8, "none", (52, -16), stroke=PAPER, stroke_width=5),
            turn=-9,
        ),
        path("M-92 34-84 0l18 14 16-16 22 18 40-6 30 4 24-22 14 16 12 26z", ICE_EDGE),
        path("M-92 34-84 0l6 22 28-24 6 24 56-10 30 10 24-28 4 24 22 16z", ICE),
    )


def shore() -> Svg:
    """The big floe, about 330 wide, with room for the arrivals on its right."""
    outline = "M-160-4-128-34-40-42 70-40 146-28 166 2 140 28 40 36-70 34-142 24z"
    return group(
        group(path(outline, ICE_EDGE, stroke=ICE_EDGE, stroke_width=8, stroke_linejoin="round"), at=(0, 13)),
        path(outline, ICE, stroke=ICE, stroke_width=8, stroke_linejoin="round"),
        use("igloo", (-104, 2), 0.9),
        group(_bunting(76, 7), at=(70, -14)),
        path("M70-12h68l14 34H56z", RED),
        stroke("M68-2h73M62 12h85M86-12l-8 34M104-12v34M122-12l8 34", "#ffffff8c", 6, stroke_linecap="butt"),
        use("barbecue", (4, 20)),
        use("penguin", (-54, 26)),
    )


def feast() -> Svg:
    """The big floe from close by, about 260 wide."""
    return group(
        circle(120, SKY, stroke=PAPER, stroke_width=4),
        use("sun", (26, -30), 0.5),
        use("iceberg", (52, -8), 0.5),
        path("M-118-10H118A118.5 118.5 0 1 1-118-10z", SEA),
        group(_bunting(92, 9), at=(0, 34)),
        tag("use", href="#floe-1", transform="translate(0 44)scale(3.2 1.55)"),
        use("barbecue", (-66, 28), 0.9),
        use("penguin", (72, 30), 0.8),
    )


@cache
def arctic(width: float) -> Svg:
    bergs = [use("iceberg", (x, 2), size) for x, size in ((90, 0.6), (420, 0.75), (520, 0.42), (760, 0.5))]
    beside = [
        group(use("floe-0", scale=2.2), use("penguin", (-22, 6), 1.5), use("penguin", (28, 14)), at=at)
        for at in ((width + 150, 400), (-190, 330), (width + 620, 300))
    ]
    return world(
        SEA,
        band(SKY, bottom=HORIZON),
        band("#fdd2b8", HORIZON - 34, HORIZON),
        clouds(HORIZON - 20),
        use("sun", (width * 0.52, HORIZON - 30), 0.62),
        row("bergs", HORIZON, (900, 110), *bergs),
        hills("#4aa5cf", HORIZON, 90, 2),
        hills("#3996c7", HORIZON + 90, 210, 9),
        hills(SEA, HORIZON + 290, 260, -12),
        hills("#267cb2", HORIZON + 620, 310, 14),
        water(HORIZON + 10),
        *beside,
        use("whale", (width + 400, 540), 1.2),
        use("whale", (-260, 640), 1.2),
        use("seal", (width + 420, 720), 1.6),
        use("seal", (-110, 820), 1.6),
    )


DEFINITIONS = group(
    join(symbol(f"floe-{number}", _floe(outline)) for number, outline in enumerate(_FLOES)),
    symbol(
        "iceberg",
        path("M-96 0-62-62-40-50-8-112 30-70 50-80 98 0z", ICE),
        path("M-8-112 30-70 50-80 98 0H10L22-36-4-60zM-62-62l22 12-6 50h-14l6-30z", "#bfe0f0"),
    ),
    symbol(
        "igloo",
        path("M-46 0a46 50 0 0 1 92 0q-46 12-92 0z", ICE_SHADE, stroke=ICE_EDGE, stroke_width=2.5),
        stroke(
            "M-42-17q42 10 84 0M-32-34q32 8 64 0M-10-30v-18M16-30l-3-17M-26-14l4-17M30-14l-3-17", ICE_EDGE, 2
        ),
        path("M-14 6v-12a14 15 0 0 1 28 0V6z", NAVY, stroke=ICE, stroke_width=5),
    ),
    symbol(
        "barbecue",
        shadow(36),
        stroke("M-14-84q-8-8 0-15t0-15M14-86q-8-8 0-15t0-13", "#ffffffc0", 5),
        stroke("M-16-26-27 0M16-26 27 0M-21-12h42", NAVY, 5),
        path(
            "M-34-52q-6-16 6-26 0 10 8 11 0-14 12-21 0 14 9 17 4-10 13-13-2 12 5 17 6-3 8-10 10 12 6 25z",
            "#ff9a2e",
        ),
        path("M-22-52q0-12 8-16 4 8 10 8 4-10 10-12 2 12 16 20z", GOLD),
        path("M-42-52a42 32 0 0 0 84 0z", RED),
        path("M42-52A42 32 0 0 1-6-20Q26-26 28-52z", SHADE),
        stroke("M-46-52H46", NAVY, 5),
        use("sardine", (-21, -61), 0.8, -8),
        use("sardine", (23, -62), 0.8, -14),
    ),
    # Spread over a floe, with corks along its edge.
    symbol(
        "net",
        path(
            "M-30-22Q0-16 30-22 30 4 39 25 20 19 4 31-14 20-38 28-29 4-30-22z",
            "#2a9d8a59",
            stroke=MESH,
            stroke_width=2,
        ),
        stroke(
            "M-31-4-14-20M-33 14 2-19M-26 25 18-20M-8 25 30-12M8 28 32 4M31-4 14-20M33 14-2-19"
            "M24 22-18-20M8 28-30-12M-12 23-32 4",
            MESH,
            1.5,
        ),
        stroke("M-38 28h0M4 31h0M39 25h0M-30-22h0M30-22h0", "#ff7a2e", 9),
    ),
    symbol(
        "thrown-net",
        stroke(
            "M0-76Q-40-66-40 22 0 32 40 22 40-66 0-76Q-20-40-16 26M0-76Q20-40 16 26M-29-50Q0-38 29-50"
            "M-37-22Q0-8 37-22M-40 2Q0 14 40 2",
            MESH,
            2.6,
        ),
        stroke("M-40 22h0M-16 26h0M16 26h0M40 22h0", "#ff7a2e", 9),
    ),
    symbol(
        "chips",
        ellipse(20, 5, FOAM, (0, 1)),
        path("M-15 0l5-13 8 4 6-12L15 0z", ICE),
        path("M4-21 15 0H3z", ICE_EDGE),
    ),
)
