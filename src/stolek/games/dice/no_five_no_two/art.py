"""Balloons, storm clouds, a valley and a picnic."""

from stolek.scene import cast
from stolek.scene.materials import SHADE, WEAVE, blob, cut, pool, shadow
from stolek.scene.palette import GOLD, INK, PAPER
from stolek.scene.players import Player
from stolek.scene.svg import (
    NOTHING,
    Point,
    Svg,
    circle,
    ellipse,
    gradient,
    group,
    join,
    path,
    rect,
    stroke,
    symbol,
    tag,
    text,
    use,
)
from stolek.scene.world import band, clouds, grass, hills, row

ZENITH, GRASS, WICKER, RED = "#7cc0ea", "#84bd5c", "#d9a35c", "#dd5a48"
#: How far a balloon reaches above the bottom of its basket.
BALLOON_HEIGHT = 232
_CLOUD = "M-78 52a36 36 0 0 1-8-70a46 46 0 0 1 74-34a44 44 0 0 1 78 24a40 40 0 0 1 14 80z"
_ENVELOPE = "M-18-106C-32-126-58-142-58-176a58 56 0 0 1 116 0C58-142 32-126 18-106z"

BALLOON_ART = group(
    symbol(
        "envelope",
        stroke("M-17-106-33-70-29-30M17-106 33-70 29-30", "#8a5a36", 2.2),
        cut(_ENVELOPE, "currentColor", 3),
        path(
            "M-12-106C-52-170-48-222 0-232-26-214-24-160-5-106z"
            "M12-106C52-170 48-222 0-232 26-214 24-160 5-106z",
            PAPER,
        ),
        path("M18-106C32-126 58-142 58-176Q56-214 24-227Q58-170 6-106z", SHADE),
        stroke("M-49-186q3-18 15-27", "#fff8", 5),
        rect(-21, -111, 42, 9, WICKER, 4),
    ),
    symbol(
        "basket",
        cut("M-30-28h60l-5 24q-1 4-6 4h-38q-5 0-6-4z", WICKER, 2),
        stroke("M-27-18h54M-25-9h50M-15-26v24M0-26v25M15-26v24", "#b27a38", 2),
        rect(-34, -32, 68, 9, "currentColor", 4),
        path("M-33-24q-10 14-2 18 10 1 6-18zM33-24q10 14 2 18-10 1-6-18z", "#f3e2b8"),
    ),
)
_COTTAGE = symbol(
    "cottage",
    shadow(34),
    path("M-26 0v-30L0-50 26-30V0z", "#fbf1d9"),
    stroke("M-30-28 0-52 30-28", RED, 10),
    path("M-16 0v-20h12V0zM6-22h11v11H6z", "#6f93b8"),
)
_SHEEP = symbol(
    "lamb",
    shadow(24),
    stroke("M-11-10V0M11-10V0", "#5a4a44", 4),
    stroke("M-12-20h0M0-26h0M12-21h0M2-16h0", PAPER, 22),
    ellipse(8, 10, "#5a4a44", (-23, -26)),
    stroke("M-26-28h0", PAPER, 3),
)
HAMPER = group(
    shadow(56),
    stroke("M-36-50Q0-130 36-50", "#b27a38", 8),
    circle(16, RED, (-18, -56)),
    circle(15, "#b5cf4a", (6, -58)),
    stroke("M22-48 44-88", "#ecc07c", 20),
    cut("M-52-50H52L42 0H-42z", WICKER),
    stroke("M-46-32h92M-44-16h88M-26-48v46M0-48v46M26-48v46", "#b27a38", 3),
    path("M-54-53H14L-22-18z", PAPER),
)
RAINBOW = join(
    stroke(f"M{-radius} 0a{radius} {radius} 0 0 1 {2 * radius} 0", colour, 23, stroke_linecap="butt")
    for radius, colour in zip(
        range(320, 200, -22), ("#f0705a", "#f9a552", "#ffdd6b", "#8fd07a", "#6fb4ea", "#a98bd8"), strict=True
    )
)


def balloon(player: Player, pose: cast.Pose, points: int | None = None) -> Svg:
    """About 116 wide. Its basket stands on (0, 0)."""
    colour = player.colour.main
    score = group(ellipse(39, 25, PAPER), text(str(points), 33, within=66), at=(0, -172))
    return group(
        tag("use", href="#envelope", color=colour),
        NOTHING if points is None else score,
        cast.figure(player, pose, 94, (0, -6)),
        tag("use", href="#basket", color=colour),
    )


def storm(face: int, glad: bool = False) -> Svg:
    """About 230 wide, with a number that it is after."""
    light, dark = ("#ffffff", "#dcecf5") if glad else ("#8590b4", "#6a749c")
    weather = group(
        cut("M-12 48-26 78h16l-8 26 36-38H2l10-18z", GOLD, 2),
        stroke("M-62 66l-5 13M-44 80l-5 13M44 66l-5 13M66 74l-5 13", "#4f9bd8", 6),
    )
    eyes = (group(circle(11, PAPER), circle(6, INK, (-2, 3)), at=(x, -24)) for x in (14, 46))
    grumpy = group(*eyes, stroke("M2-41l20 6M58-41l-20 6M21 1q9-8 18 0", "#3d4468", 4))
    happy = stroke("M5-20q9-12 18 0M37-20q9-12 18 0M18-4q12 14 24 0", INK, 4)
    return group(
        NOTHING if glad else weather,
        cut(_CLOUD, dark),
        path("M-84 32a28 28 0 0 1-2-50a46 46 0 0 1 74-34a44 44 0 0 1 78 24q36 16 20 46Q0 50-84 32z", light),
        text(face, 66, (-42, -16), "#6a749c" if glad else PAPER),
        stroke("M2-5h1M60-5h1", "#f2a6a6", 13),
        happy if glad else grumpy,
    )


def valley(horizon: float) -> Svg:
    """Layers for a world, with the meadow from `horizon` down."""
    peaks = group(
        path("M0 0 150-190 250-90 340-160 480-40 570-110 700 0z", "#a9c4e0"),
        path("M150-190 250-90 200 0H130l40-90zM340-160 480-40 420 0H350l14-80z", "#96b2d6"),
        path("M150-190l44 44-26-6-16 18-14-16-24 6zM340-160l40 34-26-4-14 14-12-14-20 2z", PAPER),
    )
    village = (
        *(("fir", 40, 0.5), ("tree", 100, 0.5), ("cottage", 190, 0.9), ("cottage", 250, 1.15)),
        *(("cottage", 312, 0.8), ("apple-tree", 390, 0.45), ("fir", 560, 0.4), ("fir", 600, 0.55)),
        *(("cottage", 690, 0.9), ("bush", 760, 0.5)),
    )
    return group(
        _COTTAGE,
        _SHEEP,
        gradient("sky", ZENITH, "#c4e6f5", "#fff0cf"),
        band("url(#sky)", 0, horizon),
        clouds(horizon - 230),
        row("peaks", horizon - 44, (700, 200), peaks),
        hills("#b4d6a8", horizon - 74, 330, 20),
        hills("#d9d98a", horizon - 44, 260, -14),
        hills("#9ccb7c", horizon - 26, 410, 12),
        row("village", horizon + 4, (820, 110), *(use(name, (x, -6), size) for name, x, size in village)),
        hills(GRASS, horizon, 520, 6),
        grass(horizon + 10),
    )


def meadow(width: float, horizon: float) -> Svg:
    """On both sides of a board of this width."""
    things = (
        ("apple-tree", 110, 110, 1.1),
        ("lamb", 250, 150, 1.2),
        ("lamb", 90, 240, 1.3),
        ("bush", 300, 300, 1),
        ("poppy", 170, 320, 1.2),
    )
    return join(
        use(name, (x + side * away, horizon + down), size)
        for x, side in ((0, -1), (width, 1))
        for name, away, down, size in things
    )


def launch_pad(player: Player, at: Point, size: float) -> Svg:
    rings = ((48, PAPER), (42, player.colour.main), (26, PAPER), (18, player.colour.main))
    return group(
        shadow(50, (0, 3)), *(ellipse(wide, wide * 0.3, fill) for wide, fill in rings), at=at, scale=size
    )


def pond(at: Point) -> Svg:
    return group(
        pool(blob((-190, -10), (-90, -56), (120, -50), (210, 10), (60, 56), (-130, 50))),
        use("reeds", (-160, 20)),
        use("reeds", (176, 10), 0.8),
        *(use(("poppy", "daisy")[n % 2], (n * 105 - 270, 124 + n % 3 * 8), 1.3) for n in range(8)),
        use("lamb", (300, 0), 1.4),
        use("lamb", (390, 40), 1.5),
        at=at,
        scale=0.8,
    )


def blanket(x: float, y: float, width: float, height: float) -> Svg:
    """Gingham, which narrows into the distance."""
    inset = 30

    def at(across: float, down: float) -> str:
        edge = inset * (1 - down)
        return f"{x + edge + (width - 2 * edge) * across:.0f} {y + height * down:.0f}"

    def patch(left: float, top: float, right: float, bottom: float) -> str:
        return f"M{at(left, top)} {at(right, top)} {at(right, bottom)} {at(left, bottom)}z"

    whole = patch(0, 0, 1, 1)
    return group(
        stroke(whole, PAPER, 16, stroke_dasharray="3 7", stroke_linecap="butt"),
        cut(whole, "#f2a08c", 5),
        path("".join(patch(n / 15, 0, (n + 1) / 15, 1) for n in range(0, 15, 2)), RED, opacity=0.55),
        path("".join(patch(0, n / 7, 1, (n + 1) / 7) for n in range(0, 7, 2)), RED, opacity=0.55),
        path(whole, WEAVE),
    )


#: A marble cake, apples and lemonade, about 560 wide, for when the dice are put away.
PICNIC = group(
    ellipse(124, 40, SHADE, (5, 28)),
    ellipse(120, 38, PAPER, (0, 20)),
    path("M-86 16Q-84-66-44-80H44Q84-66 86 16 0 50-86 16z", "#d9954a"),
    stroke("M-56 20Q-56-40-34-66M-20 28Q-20-30-12-62M20 28Q20-30 12-62M56 20Q56-40 34-66", "#a9662f", 6),
    path("M-66-58Q-60-90 0-90T66-58Q52-36 40-52 24-26 8-48-12-24-28-50-50-34-66-58z", PAPER),
    ellipse(20, 7, "#a9662f", (0, -74)),
    *(
        group(shadow(30, (2, 24)), circle(28, colour), stroke("M0-24l5-12", "#6e4420", 5), at=at)
        for colour, at in (("#8fc04a", (-226, 0)), ("#f2b632", (-180, 34)), ("#8fc04a", (-250, 48)))
    ),
    group(
        shadow(48, (2, 46)),
        stroke("M36-50q38 0 34 34T36 14", "#e4f3f7", 11),
        path("M-52-80H38V32q0 14-14 14h-48q-14 0-14-14V-58z", "#e4f3f7"),
        rect(-31, -44, 62, 83, "#ffdf5e", 9),
        circle(15, "#fff3b0", (4, -6), stroke="#f2b632", stroke_width=4),
        at=(206, 6),
    ),
)
