"""A friendly dragon, its cave, and towers of its gold."""

from functools import cache
from math import sin

from stolek.scene.materials import SHADE, cut, shadow
from stolek.scene.palette import GOLD, INK, PAPER
from stolek.scene.svg import (
    Point,
    Svg,
    circle,
    ellipse,
    group,
    join,
    path,
    rect,
    stroke,
    symbol,
    symmetric,
    tag,
    text,
    use,
)
from stolek.scene.world import band, hills, row, tiled

ROCK, NEAR_ROCK, FLOOR, VELVET = "#54407c", "#3f2f63", "#7b5f94", "#1f7a78"
AMBER, PALE_GOLD, CORAL, SCALES, CREAM = "#dd9722", "#ffe58f", "#f0705a", "#58b877", "#fdeebb"
#: The thickness of a coin, and the most coins in a player's stack and in the tower at stake.
COIN, STACK, TOWER = 12, 22, 22


COIN_ART = symbol(
    "coin",
    path("M-42-12v12a42 13 0 0 0 84 0v-12z", AMBER),
    stroke("M-34-2v7M-22 1v8M-8 3v8M8 3v8M22 1v8M34-2v7", "#b8741a", 2.5),
    ellipse(42, 13, GOLD, (0, -12)),
    ellipse(29, 8, PALE_GOLD, (-1, -13)),
)
_WING = group(
    cut("M24-140Q44-246 142-244Q120-218 134-188Q106-192 102-158Q78-168 64-120z", CORAL),
    stroke("M36-146Q70-196 124-192M40-142Q70-166 96-162", "#d4523f", 4),
    stroke("M24-140Q44-246 142-244", "#3f9a62", 9),
)
_DRAGON = symbol(
    "dragon",
    cut("M40-36Q112-20 110-84l16-2Q146 6 40 0z", "#48a86b"),
    cut("M116-124q34 28 22 44-10 8-20-2-10 10-20 2-8-18 18-44z", CORAL),
    symmetric(_WING),
    cut("M-40-170Q-84-90-72-28Q-62 2 0 2T72-28Q84-90 40-170z", SCALES),
    path("M40-170Q84-90 72-28Q62 2 0 2Q84-30 20-150z", "#48a86b"),
    ellipse(44, 66, CREAM, (-6, -70)),
    stroke("M-40-102q34 12 68 0M-47-74q41 14 82 0M-44-46q38 14 76 0", "#ecd08c", 4),
    symmetric(
        ellipse(30, 34, "#48a86b", (62, -34)),
        ellipse(32, 16, SCALES, (60, -6)),
        stroke("M46 3v3M62 5v3M78 2v3", PAPER, 9),
        cut("M20-250q4-30 26-42 6 26-2 50z", CREAM, 2),
        cut("M56-232l36-14-8 20 12 12-16 6 4 16-26-4z", CORAL, 2),
    ),
    path("M-16-254q6-26 16-28 10 2 16 28z", CORAL),
    cut("M-66-196q-4-66 66-66t66 66q0 56-66 56t-66-56z", SCALES, 5),
    ellipse(52, 31, "#9bd98f", (-8, -171)),
    stroke("M-28-186v3M4-186v3", "#3f8a5a", 7),
    stroke("M-56-194h1M50-192h1", "#f7a08e", 19),
    stroke("M18-248h1M34-240h1M-34-243h1", "#48a86b", 8),
)
_EYES = join(
    group(ellipse(14, 16, PAPER), circle(11, INK, (-2, 2)), circle(4, "#fff", (-6, -3)), at=(x, -218))
    for x in (-30, 22)
)
_RAISED = symmetric(stroke("M50-124Q80-128 96-156", "#48a86b", 25))
_MOODS = {
    "calm": group(
        _EYES,
        path("M-32-163l5 11 6-9zM4-161l6 9 5-11z", PAPER),
        stroke("M-38-171q30 22 60 0", INK, 4),
        symmetric(stroke("M54-122Q60-96 36-88", "#48a86b", 24)),
    ),
    "glad": group(
        stroke("M-42-214q12-16 24 0M10-214q12-16 24 0", INK, 5),
        path("M-36-172h56q-4 27-28 27t-28-27z", "#7d2a2a"),
        ellipse(14, 7, "#f47f86", (-8, -153)),
        _RAISED,
    ),
    "amazed": group(
        _EYES,
        stroke("M-44-238l18-7M36-238l-18-7", "#2f7a4c", 4),
        ellipse(11, 13, "#7d2a2a", (-10, -160)),
        symmetric(stroke("M54-120Q76-140 58-166", "#48a86b", 24)),
    ),
}
DRAGON_ART = group(_DRAGON, *(symbol(f"dragon-{mood}", use("dragon"), own) for mood, own in _MOODS.items()))
CALM, GLAD, AMAZED = (use(f"dragon-{mood}") for mood in _MOODS)

HOARD_ART = symbol(
    "hoard",
    path("M-150 0Q-110-16-84-48T-20-84Q24-96 56-56T150 0Q0 26-150 0z", AMBER),
    path("M-150 0Q-110-16-84-48T-20-84Q10-92 30-78Q50-20-10 12Q-90 12-150 0z", GOLD),
    stroke("M-96-12h12M-62-40h12M-28-66h12M-44-12h12M-8-36h12M2-4h12", PALE_GOLD, 8),
    stroke("M52-34h12M84-10h12M44-6h12", GOLD, 8),
    path("M-78-26l6-9h12l6 9-12 13z", CORAL),
    path("M22-52l6-9h12l6 9-12 13z", "#5fd0d0"),
)
_THINGS = group(
    symbol(
        "crystals",
        shadow(48),
        path("M-14 0-46-36-46-60-24-52 4-8zM8 0 24-52 46-66 50-40 26 2z", "#3fa9b8"),
        path("M-16 2-20-72 0-100 20-72 16 2z", "#5fd0d0"),
        path("M-16 2-20-72 0-100V4zM-14 0-46-36-46-60z", "#b2f0e8"),
    ),
    symbol(
        "lantern",
        stroke("M0-26V-150", "#2c2048", 4),
        circle(58, "#ffd95e1f"),
        circle(38, "#ffd95e33"),
        rect(-14, -18, 28, 38, PALE_GOLD, 8),
        ellipse(6, 10, "#fff"),
        path("M-18-15 0-32 18-15zM-16 17h32v7h-32z", "#b8741a"),
    ),
    symbol("spark", path("M0-20Q3-3 20 0 3 3 0 20-3 3-20 0-3-3 0-20z", PALE_GOLD)),
    symbol(
        "gold-crown",
        cut("M-22 0-28-28-12-16 0-34 12-16 28-28 22 0Q0 6-22 0z", GOLD, 2),
        stroke("M-28-28h0M0-34h0M28-28h0", PALE_GOLD, 8),
        circle(5, CORAL, (0, -9)),
    ),
)
PENCIL = group(
    cut("M-14-44h28v72L0 58-14 28z", "#f6dcae"),
    path("M-14-44h28v72q-5 6-9 0-5 6-10 0-4 6-9 0z", CORAL),
    path("M5-44h9v72q-5 6-9 0z", "#d4523f"),
    path("M-5 47H5L0 58z", INK),
    rect(-14, -60, 28, 20, "#f9b6b0", 7),
    rect(-15, -47, 30, 10, GOLD, 2),
    turn=42,
)
LEDGER = group(
    cut("M-36-44h66q8 0 8 8v80h-70q-8 0-8-8v-76z", "#8f2f2a"),
    rect(-32, 30, 68, 10, PAPER, 3),
    rect(-30, -44, 68, 72, "#c9483a", 6),
    rect(-18, -30, 44, 44, CREAM, 5),
    stroke("M-10-19h28M-10-8h28M-10 3h18", AMBER, 4),
    path("M8 32h14v24l-7-6-7 6z", GOLD),
    turn=-6,
)


def lean(level: int) -> Point:
    """Where a coin lies in the tower at stake, which is the more crooked the higher it gets."""
    return round(sin(level * 0.62) * (5 + level * 0.7) + 5 * (-1) ** level), -COIN * level


def _piled(name: str, places: list[Point]) -> Svg:
    """Each pile is the one before it and one more coin."""
    return group(
        symbol(f"{name}-0"),
        *(symbol(f"{name}-{n + 1}", use(f"{name}-{n}"), use("coin", at)) for n, at in enumerate(places)),
    )


DEFINITIONS = group(
    COIN_ART,
    DRAGON_ART,
    HOARD_ART,
    _THINGS,
    _piled("stack", [(level * 7 % 5 - 2, -COIN * level) for level in range(STACK)]),
    _piled("tower", [lean(level) for level in range(TOWER)]),
)


def pedestal(top: str, side: str, width: float) -> Svg:
    """Things stand on (0, 0), and there is room for a number on its side."""
    half = width / 2
    return group(
        shadow(half * 1.12, (0, 54)),
        path(f"M{-half:g} 0v50a{half:g} 15 0 0 0 {width:g} 0V0z", side),
        path(f"M{half:g} 0v50q-3 8-18 11V0z", SHADE),
        ellipse(half, 15, top),
    )


def outlook(middle: float, foot: float, across: float, high: float) -> Svg:
    """The mouth of the cave, and a castle in the hills beyond it."""
    mouth = "M-250 0Q-268-130-226-220Q-206-320-110-346Q-30-384 60-356Q180-346 216-240Q270-140 250 0z"
    castle = group(
        path("M-34 0v-52h18v22h8v-44h20v44h8v-16h16V0z", "#eadff0"),
        path("M-38-52l13-24 13 24zM-12-74 2-104 16-74zM16-46l12-22 12 22z", "#e79a94"),
        at=(96, -128),
    )
    return tag(
        "g",
        group(path(mouth, "#634b8e"), scale=1.2),
        group(path(mouth, "#7a5fa6"), scale=1.09),
        path(mouth, "#b5e0ea"),
        use("cloud", (-110, -250), 0.6),
        use("cloud", (120, -276), 0.4),
        path("M-253-90-160-200-100-140-40-186 60-100 253-110 250 0H-250z", "#9cc3d8"),
        path("M-160-200l26 26-18-4-12 12-8-10-14 2zM-40-186l26 22-22-4-10 8-14-10z", "#f1f8fa"),
        castle,
        path("M-253-60Q-120-110-30-86Q100-170 254-90L250 0H-250z", "#a5cfb4"),
        path("M-252-36Q-100-76 30-44T253-50L250 0H-250z", "#86bd94"),
        transform=f"translate({middle:g} {foot:g})scale({across / 500:.2f} {high / 366:.2f})",
    )


def cave(floor: float, view: Svg) -> Svg:
    """Layers for a world, with the `view` out of it in the back wall."""
    ledges = path("M30 60l50-26 70 14 20 34-90 14zM250 200l40-30 80 6 24 36-70 18z", "#ffffff0d")
    drips = "M0 0H520V46q-20 4-30 44-12-40-34-42-30-6-44 22-14-26-50-26-22 4-32 70-14-64-40-68-40-8-60 18"
    drips += "-16-22-50-20-20 2-28 50-12-46-36-48-30-4-46 26Q50 40 0 46z"
    pillars = path("M20 0Q56-90 66-220 80-90 112 0zM300 0Q330-60 338-140 350-60 376 0z", "#4a376f")
    pebbles = path("M40 50q16-22 40 0zM250 150q22-26 52 0zM310 150q10-14 24 0z", "#694f83")
    return group(
        tiled("ledges", (430, 290), ledges, stroke("M210 90h0M90 220h0M400 40h0", "#b2f0e866", 6)),
        row("pillars", floor, (470, 230), pillars),
        view,
        band(NEAR_ROCK, bottom=-39),
        tiled("drips", (520, 130), path(drips, NEAR_ROCK), top=-40, bottom=88),
        hills("#694f83", floor - 8, 230, 5),
        hills(FLOOR, floor + 8, 310, -5),
        tiled(
            "cave-floor",
            (390, 270),
            pebbles,
            top=floor + 40,
        ),
    )


def treasures(foot: float, width: float) -> Svg:
    """On both sides of a board of this width."""
    return join(
        group(
            use("hoard", (side * 190, 20), 1.1),
            use("crystals", (side * 50, 40), 0.9),
            use("crystals", (side * 110, 330), 1.2),
            use("hoard", (side * 300, 300), 0.7),
            use("crystals", (side * 380, 30), 1.4),
            use("hoard", (side * 590, 10)),
            use("lantern", (side * 130, 130 - foot), 1.2),
            at=(x, foot),
        )
        for x, side in ((0, -1), (width, 1))
    )


@cache
def goal(left: float, right: float, y: float, target: int) -> Svg:
    """A line of little flags, and a big one with the target on it."""
    flags = [
        path(f"M{x} {y:g}h22l-11 20z", (CORAL, PAPER, VELVET)[n % 3])
        for n, x in enumerate(range(int(left) + 6, int(right) - 20, 30))
    ]
    flag = group(
        cut("M0-64q36-10 70 0t66-2l-14 28 14 28q-32 12-66 2T0-8z", "#c9483a"),
        text(target, 33, (62, -35), PAPER, within=108),
        stroke("M0-68V8", CREAM, 6),
        circle(7, GOLD, (0, -72)),
        at=(right, y),
    )
    return group(*flags, stroke(f"M{left:g} {y:g}H{right:g}", CREAM, 4), circle(7, GOLD, (left, y)), flag)
