"""Ships and those who sail them."""

from stolek.scene import cast
from stolek.scene.materials import SHADE, cut
from stolek.scene.palette import GOLD, INK, PAPER
from stolek.scene.players import Player
from stolek.scene.svg import Svg, circle, ellipse, group, path, rect, stroke, symbol, tag, use

NAVY, RED, MAST, SAILCLOTH, SKIN = "#27406b", "#d9503f", "#8a5a36", "#fbf1d9", "#f9cfa8"

SHIP_ART = group(
    symbol(
        "rig",
        ellipse(80, 10, "#14507040", (6, 6)),
        stroke("M20-24V-128M60-30 88-42", MAST, 5),
        path("M20-130l-28 7 28 8z", "currentColor"),
        cut("M50-98Q74-72 82-44L54-42Q62-70 50-98z", SAILCLOTH, 2),
        cut("M-2-110H44Q62-76 46-40H-2Q10-76-2-110z", PAPER, 3),
        path("M3-88H52q2 10 1 20H4z", "currentColor"),
        stroke("M-5-110H47", MAST, 4),
    ),
    symbol(
        "hull",
        path("M-74-36h16l4 8H40l32-8Q66-4 44 6H-52Q-70-6-74-36z", "currentColor"),
        path("M-66-10H60Q54 2 44 6H-52Q-62 0-66-10z", SHADE),
        stroke("M-74-36h16l4 8H40l32-8", SAILCLOTH, 5),
        stroke("M-30-15h0M-2-15h0M26-15h0", SAILCLOTH, 11),
        stroke("M-30-15h0M-2-15h0M26-15h0", NAVY, 6),
        stroke("M-78 5q10-8 20 0t20 0 20 0 20 0 20 0 20 0 20-2", "#fff", 6),
    ),
    symbol(
        "peaked-cap",
        cut("M-27 0Q-46-22 0-28 46-22 27 0z", PAPER, 2),
        path("M-28-6H28v7Q0 18-28 1z", NAVY),
        circle(6, GOLD, (0, -13)),
    ),
)


def ship(player: Player, pose: cast.Pose = "stand") -> Svg:
    """About 160 wide and 130 high, heading right, with its waterline at y = 0."""
    posture, eyes, colour = cast.POSES[pose], cast.anchors(player, 66)[0][1], player.colour.main
    cap = group(use("peaked-cap", (0, min(eyes, 5) - 36), 0.74), at=(0, posture.sunk - 45), turn=posture.nod)
    return group(
        tag("use", href="#rig", color=colour),
        group(cast.figure(player, pose), cap, at=(-34, -16)),
        tag("use", href="#hull", color=colour),
    )


def _head(skin: str) -> Svg:
    return group(
        stroke("M-25 2h0M25 2h0", skin, 11),
        ellipse(25, 24, skin),
        stroke("M-15 8h0M15 8h0", "#f59a8c", 9),
        stroke("M-9-1h0M9-1h0", INK, 5.5),
    )


def _sailor(skin: str, hair: str) -> Svg:
    return group(
        cut("M-25 56Q-26 22 0 22T25 56z", PAPER, 2),
        stroke("M-21 38h42M-23 49h46", "#3f7fc4", 5, stroke_linecap="butt"),
        path("M-13 22H13L0 36z", RED),
        ellipse(28, 22, hair, (0, -6)),
        _head(skin),
        stroke("M-6 10q6 7 12 0", INK, 2.5),
        cut("M-22-14Q-34-30 0-32 34-30 22-14z", PAPER, 2),
        stroke("M-22-15H22", NAVY, 6),
        circle(6, RED, (0, -34)),
    )


#: The pictures on the berths, each about 110 wide and 90 high.
A_SHIP = group(use("rig"), use("hull"), at=(0, 38), scale=0.66, color=RED)
A_CAPTAIN = group(
    cut("M-36 50Q-36 16 0 16T36 50z", NAVY, 2),
    stroke("M-32 26l12-5M32 26l-12-5M-9 44h0M9 44h0", GOLD, 7),
    _head(SKIN),
    cut("M-25 4Q-12 14 0 8 12 14 25 4 28 34 0 38-28 34-25 4z", PAPER, 2),
    stroke("M-6 18q6 6 12 0", INK, 2.5),
    circle(5, "#f59a8c", (0, 7)),
    use("peaked-cap", (0, -17), 0.9),
    at=(0, -4),
)
A_CREW = group(
    group(_sailor(SKIN, "#d9772f"), at=(-24, -2), scale=0.82),
    group(_sailor("#c68a5c", "#4a3226"), at=(24, 0), scale=0.82),
)


def berth(picture: Svg) -> Svg:
    """A painted board, 222 wide and 122 high, with a picture on its left."""
    return group(
        rect(-109, -53, 222, 122, SHADE, 18),
        rect(-111, -61, 222, 122, SAILCLOTH, 18),
        rect(-105, -55, 118, 86, "#a9dbe6", 13),
        group(picture, at=(-46, -13), scale=0.95),
    )


def wheel() -> Svg:
    spokes = "M-50 0H50M0-50V50M-35-35 35 35M35-35-35 35"
    return group(
        group(stroke(spokes, SHADE, 10), circle(34, "none", stroke=SHADE, stroke_width=14), at=(3, 4)),
        stroke(spokes, "#7a4524", 10),
        circle(34, "none", stroke="#a3522a", stroke_width=15),
        circle(34, "none", stroke=GOLD, stroke_width=3),
        circle(13, GOLD),
        circle(5, "#a3522a"),
    )
