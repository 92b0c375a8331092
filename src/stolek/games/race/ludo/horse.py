"""A painted horse, about 95 long, which faces right and stands on the origin. Its coat is the `color`."""

from stolek.scene import cast
from stolek.scene.cast import Pose
from stolek.scene.materials import shadow
from stolek.scene.palette import GOLD, INK, PAPER
from stolek.scene.players import Player
from stolek.scene.scenery import DEEP_GREEN
from stolek.scene.svg import NOTHING, Point, Svg, circle, group, join, path, stroke, symbol, tag, use

MANE, MUZZLE = "#5a3622", "#fbe3c4"

_BODY = (
    "M-33-33Q-33-47-17-47H2Q11-50 15-64L17-71 17-83 26-74Q36-74 41-65L49-56Q52-46 42-45L29-48Q26-40 25-32"
    "Q23-18 8-18H-18Q-33-18-33-33z"
)
_MANE = "M20-75Q7-78 7-67-2-65 1-56-6-52-2-45 13-47 20-68 27-64 33-71 28-80 20-75z"
#: The far legs, the near legs, the four hooves, and the tail.
_STANDING = (
    "M-15-24V-5M7-24V-5",
    "M-25-28-27-15-26-5M17-27V-5",
    "M-15-3h1M7-3h1M-26-3h1M17-3h1",
    "M-30-42Q-46-48-46-30-45-20-50-13-33-14-35-34z",
)
_GALLOPING = (
    "M-17-24-22-14-31-9M10-24 21-17 17-10",
    "M-25-28-33-20-43-18M18-29 32-27 39-19",
    "M-32-8h0M16-8h0M-45-18h0M40-17h0",
    "M-30-42Q-40-56-50-47-55-43-61-45-52-28-34-35z",
)


def _horse(name: str, far: str, near: str, hooves: str, tail: str) -> Svg:
    return symbol(
        name,
        stroke(far + near + hooves, PAPER, 12),
        stroke(_BODY + _MANE + tail, PAPER, 4),
        path(tail, MANE),
        stroke(far + near, "currentColor", 8),
        stroke(far, "#2014", 8),
        stroke(hooves, MANE, 8.5),
        path(_BODY, "currentColor"),
        path("M-31-26Q-4-19 24-29 21-18 8-18H-18Q-28-18-31-26z", "#2012"),
        path("M42-64 49-56Q52-46 42-45L35-47Q34-58 42-64z", MUZZLE),
        path(_MANE, MANE),
        stroke("M45-55h0M39-50q2 2 5 1", MANE, 2),
        circle(4.2, PAPER, (30, -62)),
        circle(2.7, INK, (31, -62)),
        path("M-21-47H3v13q0 6-6 6h-12q-6 0-6-6z", PAPER),
        stroke("M-18-33H0", GOLD, 3),
    )


_WREATH = "M9-58Q8-36 29-40"
HORSES = join(
    [
        _horse("horse-standing", *_STANDING),
        _horse("horse-galloping", *_GALLOPING),
        symbol(
            "garland",
            stroke(_WREATH, DEEP_GREEN, 12),
            stroke(_WREATH, PAPER, 8.5, stroke_dasharray="0 10"),
            stroke(_WREATH, "#f06f8f", 8.5, stroke_dasharray="0 20"),
            stroke(_WREATH, GOLD, 3, stroke_dasharray="0 10"),
        ),
    ]
)


def horse(coat: str, galloping: bool = False) -> Svg:
    return tag("use", href="#horse-galloping" if galloping else "#horse-standing", color=coat)


def rider(
    player: Player, pose: Pose = "stand", leftward: bool = False, garland: bool = False, at: Point = (0, 0)
) -> Svg:
    """The player on a horse of their colour. It gallops for a `step`."""
    seated: Pose = "sit" if pose in ("stand", "step") else pose
    mounted = group(
        horse(player.colour.main, pose == "step"),
        use("garland") if garland else NOTHING,
        cast.figure(player, seated, 62, (-12, -40 if seated == "sit" else -35)),
    )
    return group(
        shadow(32, (-4, -1)), tag("g", mounted, transform="scale(-1 1)") if leftward else mounted, at=at
    )
