"""Chests, treasures, cards and pirates."""

from stolek.core.text import _
from stolek.games.cards.trezors.loot import MAP, STARS
from stolek.games.cards.trezors.ship import HULL, NAVY, RED
from stolek.scene import cast
from stolek.scene.cast.cutting import oval, ovals
from stolek.scene.materials import SHADE, cut
from stolek.scene.palette import BAD, GOLD, PAPER
from stolek.scene.players import Player
from stolek.scene.svg import (
    Point,
    Svg,
    box,
    circle,
    ellipse,
    group,
    path,
    rect,
    stroke,
    symbol,
    text,
    use,
)
from stolek.scene.things import card, star

BRASS, OAK = "#e09a1a", "#b5672e"
NAMES = {
    "diamond": _("diamond"),
    "pistol": _("pistol"),
    "ring": _("ring"),
    "crown": _("crown"),
    "chalice": _("chalice"),
    "coin": _("coin"),
    MAP: _("map"),
}
TINTS = {
    "diamond": "#d3f0ff",
    "pistol": "#e8ddd0",
    "ring": "#ffdcec",
    "crown": "#e6d9ff",
    "chalice": "#d6f3d6",
    "coin": "#fff0bd",
    MAP: "#f3dfb4",
}

#: Each about 100 wide, with a shape and a colour of its own.
TREASURES = {
    "diamond": group(
        cut("M-28-36H28L50-10 0 46-50-10z", "#45b4ea", 3),
        path("M-28-36-18-10H-50zM0-36 18-10H-18z", "#d5f4ff"),
        path("M-28-36H0L-18-10zM0-36H28L18-10zM-18-10H18L0 46z", "#8edcfa"),
        path("M18-10H50L0 46z", "#2584c9"),
    ),
    "pistol": group(
        stroke("M-12 4q2 20 20 10V0", BRASS, 5),
        cut("M-18-20H38L52-28V4L38-4H-18z", "#97a4bd", 3),
        stroke("M-10-15H36", "#fff7", 3),
        cut("M26-8H-20Q-44-8-51 28L-28 35Q-25 10-8 6H26z", "#c4672c", 3),
        stroke("M-16-20-24-31-15-33", "#66738f", 6),
        stroke("M18-20V5M52-27V3", GOLD, 6),
        circle(12, GOLD, (-39, 32)),
        turn=-12,
    ),
    "ring": group(
        circle(28, "none", (2, 19), stroke=BRASS, stroke_width=12),
        circle(28, "none", (0, 16), stroke=GOLD, stroke_width=9),
        cut("M-14-48H14L26-32 12-10H-12L-26-32z", "#e0356f", 3),
        path("M-14-48H6L10-32H-26z", "#ff9dbd"),
        rect(-16, -15, 32, 9, BRASS, 4),
    ),
    "crown": group(
        path("M-34 10Q-36-30 0-30T34 10z", "#7b45b8"),
        cut("M-38 36-48-22-22 2 0-36 22 2 48-22 38 36Q0 44-38 36z", GOLD, 3),
        path("M-40 22Q0 30 40 22L38 36Q0 44-38 36z", BRASS),
        path(ovals(47, -25, 7) + oval(0, -39, 8), BRASS),
        path("M0-6 9 7 0 20-9 7z", RED),
        path(ovals(26, 14, 5), "#7b45b8"),
    ),
    "chalice": group(
        cut("M-32-42H32Q34 2 6 10V28Q24 32 26 46H-26Q-24 32-6 28V10Q-34 2-32-42z", "#a9b8cc", 3),
        path("M14-42H32Q34 2 6 10V28Q24 32 26 46H8L0 8Q16-6 14-42z", "#8394b0"),
        ellipse(31, 7, "#8e1f3a", (0, -42), stroke="#e8eef7", stroke_width=3),
        circle(9, "#23a05c", (0, -14), stroke="#e8eef7", stroke_width=3),
        stroke("M-22-28Q-21-12-14-5M-10 18H10", "#e8eef7", 4),
    ),
    "coin": group(
        circle(41, "#c27d10", (3, 3)),
        circle(41, GOLD, (-2, -2)),
        circle(32, "none", (-2, -2), stroke=BRASS, stroke_width=3),
        stroke("M-2-15V19M-13-7H9M-19 6Q-2 32 15 6M-2-15a4 4 0 1 1 .1 0", "#c27d10", 5),
    ),
    MAP: group(
        cut("M-46-34-16-40 14-33 46-40V34L14 41-16 34-46 40z", "#fff6dc", 3),
        path("M-16-40 14-33V41L-16 34z", "#efdcae"),
        path("M-36 14Q-40-22-8-20 20-38 38-16 44 16 10 20-20 38-36 14z", "#8cc68a"),
        stroke("M-28 16Q-22-12-4 4T14-6", HULL, 4, stroke_dasharray="1 8"),
        stroke("M16-22 34-4M34-22 16-4", RED, 7),
    ),
}

_BODY = group(
    ellipse(104, 14, SHADE, (6, 82)),
    path("M-92 0H92L86 84H-86z", "#96522a"),
    stroke("M-88 30H88M-86 57H86", HULL, 3),
    path("M-72 0h20v84h-18zM52 0h20l-2 84H52z", BRASS),
    rect(-96, -3, 192, 13, GOLD, 5),
    stroke("M-61 26v.1m0 22v.1m0 22v.1M61 26v.1m0 22v.1m0 22v.1", "#fff0b8", 6),
)
_CLOSED = group(
    path("M-92 2V-20Q-92-70-44-70H44Q92-70 92-20V2z", OAK),
    stroke("M-88-24H88M-80-48H80", "#96522a", 3),
    stroke("M-40-60H20", "#fff4", 5),
    path("M-72 0V-24Q-72-60-56-69H-36Q-52-56-52-24V0zM72 0V-24Q72-60 56-69H36Q52-56 52-24V0z", GOLD),
    use("chest-body"),
    cut("M-27-20H27V18Q27 38 0 46-27 38-27 18z", GOLD),
    text("?", 48, (0, 10), HULL),
)
_OPEN = group(
    path("M-90 2-84-78Q0-112 84-78L90 2z", OAK, stroke=GOLD, stroke_width=7, stroke_linejoin="round"),
    path("M-78 0-73-70Q0-98 73-70L78 0z", NAVY),
    path("M0-10-74-44-73-68zM0-10-44-79-18-83zM0-10 18-83 44-79zM0-10 73-68 74-44z", "#424c7c"),
    use("chest-body"),
)
_SKULL = group(
    stroke("M-20-10 20 16M20-10-20 16", PAPER, 5),
    path("M-8 14V8C-22-2-12-18 0-18S22-2 8 8V14z", PAPER, stroke=NAVY, stroke_width=2),
    path(ovals(5.5, -3, 3.6), NAVY),
)
_HAT = group(
    path(
        "M-36-4Q-26-8-22-18-12-30 0-29 12-30 22-18 26-8 36-4 30 5 0 0-30 5-36-4z",
        NAVY,
        stroke=PAPER,
        stroke_width=2.6,
        paint_order="stroke",
    ),
    stroke("M-32-2Q-24 3 0-1 24 3 32-2", "currentColor", 4),
    use("skull", (0, -15), 0.48),
)
_BANDANA = group(
    path("M-21-5Q0-14 21-5L24 4Q0-3-24 4zM22 0 35-7 34 3zM22 0 34 8 26 13z", NAVY),
    use("skull", (0, -5), 0.3),
)
_HOOK = group(
    circle(22, BAD),
    group(
        path("M-3 8V-2C10-4 8-16 0-15Q-8-14-13-3C-14-26 14-25 13-9Q12-1 3 2V8z", "#e8eef7"),
        path("M-10 19Q-10 5 0 5T10 19z", NAVY),
        rect(-11, 15, 22, 4, GOLD, 2),
        turn=-38,
    ),
)
_GOLD_HEAP = group(
    path(
        "M-100 8Q-80-40-40-48 0-84 40-48 80-40 100 8L112 50"
        "Q92 60 84 30 60 12 40 26 10 8-30 22-70 10-84 36-96 62-110 46z",
        GOLD,
    ),
    path("M-150 92Q-110 50-70 84-40 76-20 96zM40 96Q100 46 156 92z", GOLD),
    stroke(
        "M-70-10q8 6 16 0M-20-40q8 6 16 0M50-8q8 6 16 0M-10 4q8 6 16 0M-104 34q6 5 12 0"
        "M90 30q6 5 12 0M-116 82q8 6 16 0M84 84q8 6 16 0M114 80q8 6 16 0",
        BRASS,
        3,
    ),
    stroke("M30-10Q50 70 74 0", PAPER, 9, stroke_dasharray="0 10"),
    use("chalice", (56, -50), 0.5, 20),
    use("diamond", (-54, -36), 0.48, -18),
    use("crown", (0, -74), 0.62, -6),
    use("ring", (-112, 62), 0.34, -20),
    use("coin", (128, 66), 0.3),
)
SYMBOLS = {
    name: symbol(name, art)
    for name, art in {
        **TREASURES,
        "chest-body": _BODY,
        "closed": _CLOSED,
        "open": _OPEN,
        "no-chest": group(
            use("closed", (0, -3), 0.36),
            circle(47, "none", stroke=BAD, stroke_width=9),
            stroke("M-32 32 32-32", BAD, 9),
        ),
        "skull": _SKULL,
        "hat": _HAT,
        "bandana": _BANDANA,
        "hook": _HOOK,
        "gold": _GOLD_HEAP,
    }.items()
}
HOOK, HOARD = use("hook"), group(use("open"), use("gold"))


def pirate(player: Player, pose: cast.Pose, height: float, at: Point = (0, 0)) -> Svg:
    """The hat sits above the eyes, and nods with the head. Long ears and a horn need a bandana."""
    posture, eyes = cast.POSES[pose], cast.anchors(player, 66)[0][1]
    worn = "bandana" if player.animal in ("rabbit", "unicorn") else "hat"
    hat = group(
        use(worn, (0, min(eyes, 5) - 32)),
        at=(0, posture.sunk - 45),
        turn=posture.nod,
        color=player.colour.main,
    )
    return group(cast.figure(player, pose), hat, at=at, scale=height / 100)


def locker(player: Player, width: float) -> Svg:
    """A pirate's own low chest, whose rim is at y = 0."""
    half = width / 2
    return group(
        cut(f"M{-half:g} 0H{half:g}l-6 40H{6 - half:g}z", player.colour.main, 6),
        stroke(f"M{6 - half:g} 22H{half - 6:g}", player.colour.dark, 2),
        path(f"M{16 - half:g} 0h14v40h-12zM{half - 16:g} 0h-14v40h12z", BRASS),
        rect(-half - 3, -2, width + 6, 9, OAK, 4),
        circle(15, NAVY, (0, 20)),
        use("skull", (0, 21), 0.5),
    )


def chest(inside: str | None) -> Svg:
    """About 200 wide and high."""
    if inside is None:
        return use("closed")
    worth = group(box(84, 44, PAPER, 22), stars(STARS[inside], 30), at=(0, 48))
    return group(use("open"), use(inside, (0, -38), 1.12), worth)


def stars(count: int, size: float) -> Svg:
    return group(text(count, size, (-size * 0.5, 0)), star(size * 0.55, (size * 0.5, 0)))


def back(player: Player) -> Svg:
    return card(circle(48, NAVY), use("skull", scale=1.8), fill=player.colour.main)


def treasure_card(name: str, title: str) -> Svg:
    worth = group(stars(STARS[name], 28), at=(0, 64)) if name in STARS else text("1×", 28, (0, 64))
    return card(use(name, (0, -30), 0.98), text(title, 23, (0, 32), within=118), worth, fill=TINTS[name])
