"""The pirate ship: sea and sky, sails and rigging, and what lies about on its deck."""

from stolek.scene.materials import SHADE, cut, shadow
from stolek.scene.palette import GOLD, PAPER
from stolek.scene.svg import Svg, circle, ellipse, group, path, rect, stroke, symbol, tag, use
from stolek.scene.world import band, clouds, hills, planks, row, tiled, water, world

SEA, SKY, DECK, HULL, RED, NAVY, ROPE = (
    "#2b9bb8",
    "#bfe6f2",
    "#e0b479",
    "#7c4526",
    "#c9483b",
    "#2c3350",
    "#f1dcaa",
)

_ISLAND = group(
    path("M-80 0Q-40-26 0-24T80 0z", "#f6dd9c"),
    stroke("M0-20Q-2-44 10-62", HULL, 6),
    path(
        "M10-62"
        "Q-14-78-28-52-10-62 10-62 2-86-14-84 14-92 10-62 30-88 48-68 28-70 10-62 40-64 42-42 28-58 10-62z",
        "#3f9a5c",
    ),
)
_PROPS = group(
    symbol(
        "barrel",
        shadow(56),
        path("M-38-104Q-58-52-38-4 0 10 38-4 58-52 38-104z", "#a9662f"),
        stroke("M-16-100Q-24-50-16 0M16-100Q24-50 16 0", HULL, 2.5),
        stroke("M-44-80Q0-66 44-80M-44-28Q0-14 44-28", NAVY, 8),
        ellipse(38, 11, "#d09a58", (0, -104), stroke=HULL, stroke_width=4),
    ),
    symbol(
        "cannon",
        shadow(80),
        path("M-58-10V-44H30L52-10z", RED),
        path("M-48-84 76-104 82-68-38-30A28 28 0 0 1-48-84z", NAVY),
        stroke("M77-106 84-66M-72-52h.1", "#454f78", 14),
        stroke("M-42-74 60-92", "#fff4", 5),
        *(circle(17, GOLD, (x, -16), stroke=HULL, stroke_width=12) for x in (-34, 30)),
    ),
    symbol(
        "coil",
        ellipse(56, 26, SHADE, (5, 8)),
        *(
            stroke(
                "M0 0c14-8 26 6 4 11-40 6-44-24-4-26 56 0 58 38 2 40-70 0-72-52-4-54 60-2 70 40 96 44",
                paint,
                width,
                stroke_dasharray=dash,
            )
            for paint, width, dash in (("#b98a4a", 13, None), (ROPE, 9, "5 10"))
        ),
    ),
    symbol(
        "shot",
        shadow(46),
        *(
            group(circle(18, NAVY), circle(5, "#fff4", (-6, -6)), at=at)
            for at in ((-19, -14), (19, -14), (0, -43))
        ),
    ),
)
_PARROT = group(
    path("M-6-20-26 34-8 24 8-16z", "#2670cf"),
    cut("M2-72Q26-72 22-44 24-8 0-4-22-10-16-44-18-70 2-72z", RED, 2),
    path("M-12-44Q10-40 2-14L-20 2Q-26-26-12-44z", GOLD),
    path("M-20-20 4-22Q0-8-20 2z", "#3f9a5c"),
    circle(9, PAPER, (9, -57)),
    circle(3.4, NAVY, (10, -57)),
    path("M18-63Q38-60 30-40L18-49z", GOLD),
)


_WHEEL = group(
    shadow(50, (0, 50)),
    path("M-12-20H12L26 50H-26z", HULL),
    stroke("M0-80V32M-56-24H56M-40-64 40 16M40-64-40 16", "#f3d9a4", 9),
    circle(38, "none", (0, -24), stroke=RED, stroke_width=12),
    circle(11, GOLD, (0, -24)),
)


def sail(width: float, foot: float) -> Svg:
    """It hangs from far above, around x = 0."""
    half = width / 2
    canvas = (
        f"M{30 - half:g}-260H{half - 30:g}Q{half + 30:g}-60 {half:g} {foot:g}"
        f"Q0 {foot - 50:g} {-half:g} {foot:g}Q{-half - 30:g}-60 {30 - half:g}-260z"
    )
    return group(
        cut(canvas, "#fdf3dc", 6),
        *(
            path(f"M{x * 0.9 - 20:g}-260h40L{x + 22:g} {foot - 9:g}l-44 0z", RED)
            for x in (-half * 0.8, half * 0.8)
        ),
        stroke(f"M{-half - 10:g}-260H{half + 10:g}", HULL, 20),
    )


def _shrouds(foot: float) -> Svg:
    """A rope ladder that leans to the right."""
    rungs = "".join(f"M{n * 8 - 46} {foot - n * 36:g}h{92 - n * 4}" for n in range(1, 20))
    return stroke(f"M-46 {foot:g}l160-720M0 {foot:g}l120-720M46 {foot:g}l80-720{rungs}", HULL, 4)


def ship(width: float, height: float, horizon: float, rail: float) -> Svg:
    """Seen across the deck, from the sea on the near side to the sea beyond the far rail."""
    middle, floor, near = width / 2, rail + 76, height + 24
    port = circle(17, SEA, (120, 42), stroke=GOLD, stroke_width=6)
    bulwark = tiled(
        "bulwark",
        (240, 76),
        stroke("M0 26H240M0 52H240", "#0002", 2),
        rect(0, 0, 16, 76, HULL),
        port,
        top=rail,
        bottom=floor,
    )
    side = width * 0.36 if width < height else width / 2 + 20
    return group(
        world(
            DECK,
            _PROPS,
            band(SKY, bottom=horizon),
            clouds(horizon + 6),
            row("islands", horizon + 3, (width * 0.8, 100), group(_ISLAND, at=(width * 0.1 + 20, 0))),
            band(SEA, horizon, rail),
            water(horizon, rail),
            planks(floor, near),
            band("#a9662f", rail, floor),
            bulwark,
            band(SHADE, floor, floor + 14),
            band(RED, rail - 8, rail + 10),
            band(GOLD, rail + 10, rail + 14),
            band(HULL, near, near + 110),
            band(RED, near - 8, near + 14),
            band(GOLD, near + 14, near + 19),
            hills(PAPER, near + 76, 70, 8),
            hills(SEA, near + 86, 70, 8),
            water(near + 100),
        ),
        group(_shrouds(rail), at=(10, 0)),
        tag("g", _shrouds(rail), transform=f"translate({width - 10:g})scale(-1 1)"),
        rect(middle - 24, -900, 48, floor + 940, HULL, 10),
        stroke(f"M{middle - 24:g} {rail:g}h48m0 12h-48m0 12h48", ROPE, 8),
        group(sail(width * 0.62, horizon - 4), at=(middle, 0)),
        group(_PARROT, at=(width * 0.9, horizon - 22), scale=0.9),
        group(_WHEEL, at=(middle, floor + 10), scale=0.9 + width / 4000),
        use("cannon", (middle - side, height - 30), 1.05),
        use("shot", (middle + side, height - 30), 1.3),
        *(use("barrel", (x, floor + 50)) for x in (-90, -190, width + 110, width + 210, width + 310)),
        *(
            use(name, (x, height - up), 1.1)
            for name, out, up in (
                ("coil", 90, 400),
                ("shot", 110, 130),
                ("cannon", 240, 270),
                ("coil", 330, 90),
            )
            for x in (-out, width + out)
        ),
    )
