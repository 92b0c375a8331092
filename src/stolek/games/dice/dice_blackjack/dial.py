"""A fairground's dial, whose needle climbs toward 21 and beyond. It is drawn around its hub."""

from math import cos, radians, sin

from stolek.games.dice.dice_blackjack.art import LAMP, NIGHT, RED, STAR, TEAL, pop
from stolek.games.dice.dice_blackjack.rules import DICE, GOAL
from stolek.scene.materials import SHADE
from stolek.scene.palette import GOLD, INK, PAPER
from stolek.scene.svg import Point, Svg, circle, group, path, stroke, text

OUTER, INNER, RIM = 312, 244, 338
TINTS = ("#a8dfd6", "#cfe8a8", "#ffdfa0")
#: The slots run from the lowest first throw to 21, and then going over takes the room of two.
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
    return path(outline, fill, stroke=PAPER, stroke_width=2)


def marquee() -> Svg:
    """The arch of lamps, without its slots."""
    rays = "".join(
        "M0 0L{} {} {} {}z".format(*toward(n, INNER + 4), *toward(n + 12, INNER + 4))
        for n in range(-78, 90, 24)
    )
    lamps = "".join("M{} {}h.1".format(*toward(n, RIM - 13)) for n in range(-87, 90, 6))
    outline = f"M{-RIM} 14V0a{RIM} {RIM} 0 0 1 {2 * RIM} 0v14z"
    return group(
        group(path(outline, SHADE), at=(6, 8)),
        path(outline, RED),
        path(f"M{-OUTER} 0a{OUTER} {OUTER} 0 0 1 {2 * OUTER} 0z", PAPER),
        path(rays, "#fbe3c0"),
        stroke(lamps, LAMP, 13),
    )


def dial() -> Svg:
    """Its slots warm up toward the star at 21."""
    numerals = (OUTER + INNER) / 2 + 4
    parts = [
        marquee(),
        sector(angle(GOAL + 1), 2 * STEP, NIGHT),
        pop(1.25, toward(angle(GOAL + 1), numerals - 4)),
        group(
            path(STAR, GOLD, stroke=RED, stroke_width=2),
            at=toward(angle(GOAL), RIM - 8),
            turn=angle(GOAL),
            scale=1.2,
        ),
    ]
    for total in range(DICE, GOAL + 1):
        fill = GOLD if total == GOAL else TINTS[(total - DICE) // 6]
        parts += [sector(angle(total), STEP, fill), text(total, 30, toward(angle(total), numerals), INK)]
    return group(*parts)


def needle() -> Svg:
    return path(f"M-17 0 0 {2 - INNER} 17 0z", RED, stroke=RED, stroke_width=5, stroke_linejoin="round")


def hub(total: int) -> Svg:
    fill, ink = (RED, PAPER) if total > GOAL else (GOLD, INK) if total == GOAL else (TEAL, PAPER)
    return group(
        circle(60, SHADE, (3, 6)), circle(56, fill, stroke=GOLD, stroke_width=7), text(total, 68, fill=ink)
    )
