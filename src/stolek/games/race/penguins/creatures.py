"""Who lives on the ice: the players in their costumes, the fishermen, and the animals of the sea."""

from stolek.scene import cast
from stolek.scene.cast import Mood, Pose
from stolek.scene.materials import SHADE, shadow
from stolek.scene.palette import GOLD, INK, PAPER
from stolek.scene.players import Player
from stolek.scene.svg import Svg, circle, ellipse, group, join, path, stroke, symbol, tag, use

BEAK, NAVY, FOAM, SKIN, BLUSH = "#ff9a2e", "#2c4460", "#ffffff8c", "#f8cda4", "#f79c8c"

_SUIT = "M0-68C19-68 27-52 27-32Q33-16 30 2 27 22 0 22T-30 2Q-33-16-27-32C-27-52-19-68 0-68z"
#: How far each flipper is raised, in degrees; how far the body leans; and the face.
_POSES: dict[Pose, tuple[float, float, Mood]] = {
    "stand": (28, 0, "calm"),
    "step": (70, 8, "glad"),
    "cheer": (135, 0, "glad"),
    "clap": (80, 0, "glad"),
    "droop": (16, -5, "sad"),
}


def _eyes(apart: float, y: float, size: float = 4, colour: str = INK) -> Svg:
    return stroke(f"M{-apart} {y}h0M{apart} {y}h0", colour, size)


def _suit(raised: float) -> Svg:
    flipper = path("M-6-2Q-12 16 0 29 11 14 6-2z", "currentColor", stroke=PAPER, stroke_width=2)
    return group(
        shadow(28, (0, 23)),
        join(group(flipper, at=(25 * side, -14), turn=-raised * side) for side in (-1, 1)),
        use("suit"),
    )


def costumed(player: Player, pose: Pose) -> Svg:
    """A penguin suit of the player's colour, with their face looking out under its beak."""
    _raised, lean, mood = _POSES[pose]
    suit = tag("use", href=f"#suit-{pose}", color=player.colour.main)
    return group(suit, cast.face(player, 49, (0, -29), mood), use("suit-beak"), turn=lean)


DEFINITIONS = group(
    symbol(
        "suit",
        path(_SUIT, "currentColor", stroke=PAPER, stroke_width=2.4),
        path("M16-61Q27-50 27-32 33-16 30 2 27 20 6 22 32 6 16-61z", SHADE),
        ellipse(20, 17, PAPER, (0, 3)),
        ellipse(22, 20, SHADE, (0, -25)),
        path("M-23 25q1-9 10-9t10 9zM3 25q1-9 10-9t10 9z", BEAK, stroke=BEAK, stroke_width=2),
    ),
    symbol(
        "suit-beak",
        _eyes(8, -57, 11, PAPER),
        _eyes(7, -56, 5),
        path("M-9-51q9-6 18 0L0-41z", BEAK, stroke="#d9701a"),
    ),
    join(symbol(f"suit-{pose}", _suit(raised)) for pose, (raised, _lean, _mood) in _POSES.items()),
    symbol(
        "penguin",
        shadow(17),
        path("M0-48q13 0 14 17l9 17-8-3Q15 0 0 0t-15-17l-8 3 9-17q1-17 14-17z", NAVY),
        path("M0-37q9-9 10 3 5 32-10 32t-10-32q1-12 10-3z", PAPER),
        _eyes(5, -35, 3.4),
        path("M-4-32h8l-4 6zM-12 2q5-8 10 0zM2 2q5-8 10 0z", BEAK),
    ),
    # In a rowing boat, with his right hand at (24, -20).
    symbol(
        "fisherman",
        ellipse(38, 7, FOAM, (0, 15)),
        path("M-16 4q0-22 16-22T16 4z", GOLD),
        stroke("M10-10 22-18M-11-10-19-2", GOLD, 8),
        circle(4.5, SKIN, (24, -20)),
        circle(13, SKIN, (0, -25)),
        path("M-13-25q4 6 13 3 9 3 13-3 2 18-13 19-15-1-13-19z", PAPER),
        stroke("M-3-16q3 3 6 0", INK, 1.6),
        circle(3.4, BLUSH, (0, -23)),
        _eyes(5.5, -27, 3.2),
        path("M-20-28q3-6 8-7 1-12 12-12t12 12q5 1 8 7-20-8-40 0z", "#ffb020"),
        path("M-36-4Q0 3 36-4 33 16 18 17h-36Q-33 16-36-4z", "#d9503c"),
        stroke("M-35-3Q0 4 35-3", PAPER, 4),
    ),
    symbol(
        "seal",
        ellipse(32, 7, FOAM, (0, 1)),
        path("M-19 1q-3-38 19-38T19 1Q0 7-19 1zM16-4q12-12 17-4L20 2z", "#b4c3d1"),
        ellipse(10, 7, PAPER, (0, -14)),
        _eyes(8, -23, 4.6),
        stroke("M-1-18h2M-5-13q3 3 5-2 2 5 5 2M-12-15l-9-2M12-15l9-2M-12-12l-8 3M12-12l8 3", NAVY, 1.5),
        ellipse(3.4, 2.4, NAVY, (0, -18)),
    ),
    symbol(
        "whale",
        ellipse(104, 13, FOAM, (6, 2)),
        stroke("M-34-72v-22q-4-20-24-12M-34-94q4-22 26-14M-34-94v-24", "#dff5fc", 7),
        path(
            "M-86 2Q-92-68-30-68 16-68 42-28 64-14 70-48 50-54 48-74q20 0 29 14 12-12 30-8-4 18-21 22"
            "Q88-10 66 2 0 12-86 2z",
            NAVY,
        ),
        path("M-85-16q40 16 70-2Q0-6 0 7q-50 1-86-5z", "#dff5fc"),
        circle(8, PAPER, (-34, -36)),
        circle(4.5, INK, (-36, -35)),
        ellipse(8, 5, BLUSH, (-20, -26)),
    ),
    symbol(
        "fluke",
        ellipse(24, 6, FOAM),
        path("M-9 0q6-10 4-18-18-2-21-20 17 0 26 11 9-11 26-11Q23-20 6-18 4-10 10 0z", NAVY),
    ),
    symbol(
        "shoal",
        join(
            group(path("M10 0Q0-9-9 0 0 9 10 0zM-7 0l-8-5v10z", "#1c6a9c"), at=at)
            for at in ((-16, -8), (12, -16), (8, 0))
        ),
    ),
    symbol(
        "sardine",
        path(
            "M26 0Q4-19-18-2l-11-9 3 11-3 11 11-9Q4 19 26 0z",
            "#dbe8f0",
            stroke=NAVY,
            stroke_width=1.4,
            stroke_linejoin="round",
        ),
        path("M26 0Q4-19-18-2 0-3 26 0z", "#5d8fb8"),
        stroke("M-6-4l-3 7M1-5l-3 10M8-5 5 5", "#b9803f", 1.8),
        circle(3.2, PAPER, (17, -1)),
        circle(1.8, INK, (17, -1)),
    ),
)
