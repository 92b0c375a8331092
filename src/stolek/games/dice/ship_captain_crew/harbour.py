"""The sea, the port with its lighthouse, and the jetty that the dice fall on."""

from stolek.games.dice.ship_captain_crew.art import MAST, NAVY, RED, SAILCLOTH
from stolek.scene.materials import SHADE, cut, rounded, shadow, slab
from stolek.scene.palette import GOLD, INK, PAPER
from stolek.scene.svg import Point, Svg, circle, ellipse, group, join, path, rect, stroke, symbol, tag, use
from stolek.scene.world import BOTTOM, RIGHT, band, clouds, hills, row, tiled, water

SEA, SKY, SAND, LAWN, PLANKS = "#3fa3c6", "#c4e6f0", "#f0dca4", "#8fc46c", "#d3a468"
WALLS = ("#f6c96b", "#f2a08c", SAILCLOTH, "#9cc8dc")

LIGHTHOUSE = symbol(
    "lighthouse",
    path("M-52 8-40-14-14-22 30-18 54 8Q0 18-52 8z", "#9a9c9e"),
    path("M-52 8-40-14-14-22-8 12z", "#c2c2bd"),
    path("M-25-10-15-116H15L25-10Q0-2-25-10z", PAPER),
    path("M-23-32-21-54H21l2 22zM-19-76l2-22H17l2 22z", RED),
    path("M15-116 25-10 10-6 7-116z", SHADE),
    circle(34, "#ffe58f66", (0, -130)),
    rect(-12, -142, 24, 26, GOLD),
    path("M-19-141 0-160 19-141z", RED),
    stroke("M-20-116H20M0-14v-8M0-64v-3", NAVY, 7),
)
DEFINITIONS = group(
    LIGHTHOUSE,
    symbol(
        "house",
        shadow(30),
        rect(-23, -52, 46, 52, "currentColor"),
        rect(13, -52, 10, 52, SHADE),
        cut("M-28-50-16-74H16L28-50z", RED, 2),
        path("M-15-42h9v11h-9zM1-42h9v11H1zM-8 0v-19H4V0z", NAVY),
    ),
    symbol("gull", stroke("M-24 0Q-12-16 0 2 12-16 24 0", "#fff", 5), stroke("M0 3h3", GOLD, 5)),
    symbol(
        "buoy",
        ellipse(15, 4, "#fff8", (0, 1)),
        path("M-10 0-4-22H4L10 0z", RED),
        path("M-8-7-6-14H6l2 7z", PAPER),
    ),
    symbol(
        "whale",
        path(
            "M-50 0Q-50-44-10-44 24-44 36-12 48-14 48-30L36-42q14-2 18 6 6-8 18-4L60-28Q62-4 50 0z", "#35679c"
        ),
        stroke("M-42-10q10 7 20 0", PAPER, 3),
        circle(3.5, INK, (-22, -22)),
        stroke("M-14-50q-2-18-14-16M-12-50q2-20 14-18M-58 1q10-7 20 0t20 0 20 0 20 0 20 0 18 0", "#fff", 4),
    ),
)
BEAM = path("M0 0-420-60V60z", "#fff3b088")


def _house(at: Point, size: float, number: int) -> Svg:
    return group(tag("use", href="#house", color=WALLS[number % len(WALLS)]), at=at, scale=size)


def sea(horizon: float) -> Svg:
    """Layers for a world."""
    isles = path("M60 0Q130-50 190-22 240-40 300 0zM560 0Q610-34 680 0z", "#a5cfb4")
    return group(
        band(SKY, bottom=horizon),
        clouds(horizon + 6),
        row("isles", horizon, (900, 60), isles),
        band("#86cfe0", horizon, horizon + 90),
        hills("#6cc1d9", horizon + 40, 60, 4),
        hills("#55b2d0", horizon + 130, 80, -6),
        hills(SEA, horizon + 240, 100, 7),
        water(horizon + 20),
        tiled(
            "shoals",
            (610, 290),
            *(
                path(f"M{x} {y}q18-14 38-2l12-8v20l-12-8q-20 12-38-2z", "#1d6f9633")
                for x, y in ((70, 60), (116, 84), (130, 44), (400, 210), (450, 190))
            ),
            top=horizon + 110,
        ),
    )


def port(shore: float, horizon: float, size: float) -> Svg:
    """Land from x = `shore` to the right, with a town on its headland."""
    coast = f"M-250 6Q-236 30-120 30T0 80Q-16 200 6 300T0 600V{BOTTOM}H{RIGHT}V-30H420Q200-110 40-70T-250 6z"
    town = [
        (-110, -34),
        (-60, -44),
        (60, -50),
        (116, -40),
        (-196, 10),
        (-146, 12),
        (-92, 14),
        (70, 22),
        (170, 10),
    ]
    town += [(70, 150), (130, 170), (230, 110), (290, 130), (150, 330), (214, 350), (330, 300)]
    trees = [(230, -20), (320, 0), (70, 260), (270, 240), (380, 170), (110, 470), (300, 480), (200, 620)]
    return group(
        stroke(coast, "#fff7", 40),
        path(coast, LAWN, stroke=SAND, stroke_width=22, stroke_linejoin="round"),
        *(use("tree", at, 0.55) for at in trees),
        *(_house(at, 1, number) for number, at in enumerate(town)),
        use("lighthouse", (-20, 36)),
        use("gull", (-300, -60), 0.8),
        use("gull", (-350, -34), 0.6),
        at=(shore, horizon),
        scale=size,
    )


def landing(at: Point, size: float) -> Svg:
    """Where a ship will tie up."""
    return group(
        stroke("M-50 8v16M-10 8v16", "#6e4420", 8),
        cut("M-52-12H30V10H-60z", PLANKS),
        stroke("M-36-11l-5 20M-16-11l-4 20M4-11 2 9", "#7a452440", 2),
        stroke("M-48-6v-18", MAST, 9),
        at=at,
        scale=size,
    )


def lifebuoy(at: Point) -> Svg:
    ring = [
        circle(26, "none", (x, y), stroke=fill, stroke_width=17)
        for x, y, fill in ((3, 4, SHADE), (0, 0, PAPER))
    ]
    return group(*ring, circle(26, "none", stroke=RED, stroke_width=17, stroke_dasharray="20.4"), at=at)


def rope(at: Point) -> Svg:
    coil = (
        "M0 0a5 5 0 0 1 10 0 10 10 0 0 1-20 0 15 15 0 0 1 30 0 20 20 0 0 1-40 0 25 25 0 0 1 50 0q0 30-26 44"
    )
    return group(
        stroke(coil, "#9a6a34", 12),
        stroke(coil, SAND, 8),
        stroke(coil, "#c9a560", 8, stroke_dasharray="2 5", stroke_linecap="butt"),
        at=at,
    )


def jetty(x: float, y: float, width: float, height: float) -> Svg:
    seams = "".join(f"M{x + across} {y + 2}v{height - 4}" for across in range(64, int(width) - 20, 64))
    posts = (
        group(
            rect(-13, -24, 26, 34, MAST, 6),
            ellipse(13, 6, "#e6c08a", (0, -22)),
            stroke("M-13-8h26M-13-1h26", SAILCLOTH, 4),
            at=(x + across, y + 2),
        )
        for across in (18, width - 18)
    )
    legs = "".join(f"M{x + across} {y + height}v46" for across in range(40, int(width), 156))
    return join(
        [
            stroke(legs, "#6e4420", 26),
            slab(rounded(x, y, width, height, 12), PLANKS, 12),
            stroke(seams, "#7a452440", 3),
            *posts,
        ]
    )


_CRATE = group(
    cut(rounded(-60, -100, 120, 100, 6), "#8a5a2b"),
    stroke("M-25-94v88M0-94v88M25-94v88", "#6e4420", 3),
    stroke("M-52-92H52v84H-52zM-52-8 52-92", "#f0cf94", 13),
)
#: What the winner brings ashore, about 460 wide, standing on the origin.
CARGO = group(
    group(_CRATE, at=(-164, 0)),
    group(_CRATE, at=(-30, 0)),
    group(_CRATE, at=(-100, -102), turn=-3, scale=0.86),
    *(
        group(
            cut("M-38 0Q-56-60-38-120H38Q56-60 38 0z", RED),
            stroke("M-16-2Q-24-60-16-118M16-2Q24-60 16-118", SHADE, 3),
            stroke("M-43-26H43M-43-94H43", SAILCLOTH, 8),
            ellipse(38, 10, "#f0cf94", (0, -120)),
            at=(x, 0),
            scale=size,
        )
        for x, size in ((94, 1), (190, 0.86))
    ),
)
