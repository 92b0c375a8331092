"""A box of the picture card: a circle for each animal that it takes, and its stars."""

from stolek.games.dice._shared.notation import Faces
from stolek.games.dice._shared.patterns import groups
from stolek.games.dice._shared.props import spread
from stolek.games.dice.animal_dice.art import ANIMALS, STRAW
from stolek.games.dice.animal_dice.rules import Box
from stolek.scene.palette import DARK_WOOD, GOLD, GOOD, PAPER
from stolek.scene.svg import Svg, box, circle, emoji, group, join, stroke
from stolek.scene.things import star

WIDTH, HEIGHT = 332, 176
PEN = 62


def gathered(wanted: Box, faces: Faces) -> list[list[int | None]]:
    """For each herd, the animals that the dice put in its circles."""
    found = [*groups(faces), (0, 0), (0, 0)]
    return [
        [face if place < count else None for place in range(size)]
        for size, (count, face) in zip(wanted.herds, found, strict=False)
    ]


def picture(wanted: Box, faces: Faces, claimed: bool) -> Svg:
    herds, ready = gathered(wanted, faces), wanted.fits(faces)
    places = spread((0, -30), sum(wanted.herds), PEN)
    parts = [
        box(
            WIDTH,
            HEIGHT,
            "#d8f3c4" if claimed else "#fff3b0" if ready else PAPER,
            22,
            stroke=DARK_WOOD,
            stroke_width=3,
        )
    ]
    for number, herd in enumerate(herds):
        pens, places = places[: len(herd)], places[len(herd) :]
        middle = ((pens[0][0] + pens[-1][0]) / 2, -30)
        parts.append(box(PEN * len(herd) - 2, 76, "#a9d8f5" if number else STRAW, 30, middle))
        for face, at in zip(herd, pens, strict=True):
            if face:
                parts += [circle(28, ANIMALS[face][2], at), emoji(ANIMALS[face][0], 50, at)]
            else:
                parts.append(
                    circle(25, "#fff9", at, stroke=DARK_WOOD, stroke_width=3, stroke_dasharray="7 7")
                )
    stars = join(star(26, at) for at in spread((0, 48), wanted.stars, 54))
    parts.append(group(stars, opacity=None if claimed or ready else 0.35))
    if claimed:
        tick = group(circle(22, GOOD, stroke=PAPER, stroke_width=3), stroke("M-10 0-3 8 11-8", PAPER, 6))
        parts.append(group(tick, at=(WIDTH / 2 - 18, 14 - HEIGHT / 2)))
    return join(parts)


def thumbnail(card: tuple[Faces, ...]) -> Svg:
    """Which of a card's boxes are filled."""
    return join(
        box(
            24,
            20,
            GOLD if dice else "#fff",
            5,
            (number % 2 * 27 - 13, number // 2 * 23 - 11),
            stroke=DARK_WOOD,
            stroke_width=2,
        )
        for number, dice in enumerate(card)
    )
