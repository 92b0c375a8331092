"""A casino's dial, whose needle climbs toward 21 and the red beyond it. It is drawn around its hub."""

from math import cos, radians, sin

from stolek.games.dice.dice_blackjack.rules import DICE, GOAL
from stolek.scene.palette import BAD, GOLD, INK, PAPER
from stolek.scene.svg import Point, Svg, circle, emoji, group, path, stroke, text

NIGHT, VELVET, BRASS = "#0f1838", "#1c2b5e", "#d9b25a"
OUTER, INNER = 330, 266
#: The slots run from the lowest first throw to 21, and then the red takes the room of two.
STEP = 180 / (GOAL - DICE + 3)


def angle(total: float) -> float:
    """In degrees, clockwise from straight up."""
    slot = GOAL + 1.5 if total > GOAL else max(total, DICE - 0.5)
    return (slot - DICE + 0.5) * STEP - 90


def toward(degrees: float, radius: float) -> Point:
    return round(radius * sin(radians(degrees)), 1), round(-radius * cos(radians(degrees)), 1)


def sector(middle: float, width: float, fill: str) -> Svg:
    (a, b), (c, d), (e, f), (g, h) = (
        toward(middle + side * width / 2, radius)
        for side, radius in ((-1, OUTER), (1, OUTER), (1, INNER), (-1, INNER))
    )
    outline = f"M{a} {b}A{OUTER} {OUTER} 0 0 1 {c} {d}L{e} {f}A{INNER} {INNER} 0 0 0 {g} {h}z"
    return path(outline, fill, stroke=BRASS, stroke_width=2)


def dial() -> Svg:
    rim, numerals = OUTER + 10, (OUTER + INNER) / 2
    rays = "".join("M0 0L{} {}".format(*toward(degrees, INNER)) for degrees in range(-75, 90, 15))
    parts = [
        path(f"M{-rim} 10V0a{rim} {rim} 0 0 1 {2 * rim} 0v10z", VELVET, stroke=BRASS, stroke_width=6),
        stroke(rays, BRASS, 2, opacity=0.25),
        sector(angle(GOAL + 1), 2 * STEP, BAD),
        emoji("💥", 48, toward(angle(GOAL + 1), numerals)),
    ]
    for total in range(DICE, GOAL + 1):
        fill = GOLD if total == GOAL else PAPER if total % 2 else "#e6dcc3"
        parts += [sector(angle(total), STEP, fill), text(total, 26, toward(angle(total), numerals), INK)]
    return group(*parts)


def needle() -> Svg:
    return path(f"M-11 0 0 {8 - INNER} 11 0z", GOLD, stroke=NIGHT, stroke_width=2)


def hub(total: int) -> Svg:
    face = circle(62, BAD if total > GOAL else NIGHT, stroke=BRASS, stroke_width=6)
    return group(face, text(total, 64, fill=GOLD if total == GOAL else PAPER))
