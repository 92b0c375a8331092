"""A box of the picture card is a pen: a circle of straw for each animal that it takes, and its stars."""

from functools import lru_cache

from stolek.games.dice._shared.notation import Faces
from stolek.games.dice._shared.patterns import groups
from stolek.games.dice._shared.props import spread
from stolek.games.dice.animal_dice.animals import animal
from stolek.games.dice.animal_dice.rules import Box
from stolek.scene.materials import SHADE
from stolek.scene.palette import DARK_WOOD, GOOD, PAPER
from stolek.scene.svg import (
    REMEMBERED,
    Point,
    Svg,
    box,
    circle,
    ellipse,
    group,
    join,
    path,
    stroke,
    symbol,
    tag,
    use,
)
from stolek.scene.things import star

WIDTH, HEIGHT = 340, 184
_GROUND = "M-156-52H156L166 76H-166z"


def _fence(rails: str, posts: str) -> Svg:
    return group(
        group(stroke(rails + posts, SHADE, 9), at=(3, 4)),
        stroke(rails, "currentColor", 7),
        stroke(posts, "#8a5a36", 12),
        group(stroke(posts, "#c9955a", 8), at=(-1, -1)),
    )


def _straw(name: str) -> Svg:
    rim, hollow = "#eab543", "#c98a2c"
    wisps = stroke("M-25 5q6 12 20 13M8 18q12-2 17-11M-20-12q8-7 18-6M10-17q10 2 15 10", "#fff8", 2)
    return symbol(
        name,
        stroke("M-32 4Q-32-18-8-25M32-4Q32 20 8 26M-28 16Q-16 27 2 25M28-16Q16-26 0-24", rim, 3),
        ellipse(29, 23, SHADE, (1, 3)),
        ellipse(29, 23, rim),
        ellipse(20, 14, hollow, (0, -1)),
        wisps,
    )


DEFINITIONS = group(
    symbol(
        "pen",
        *(use("tuft", at, 0.7) for at in ((-136, -18), (-50, -28), (44, -22), (138, -24))),
        _fence(
            "M-165 58-156-72H156L165 58M-156-57H156",
            "".join(f"M{x}-82v32" for x in range(-156, 157, 78)),
        ),
    ),
    symbol(
        "pen-open",
        _fence("M-165 58h36M-165 73h36M165 58h-36M165 73h-36", "M-165 48v32M-129 48v32M129 48v32M165 48v32"),
    ),
    symbol(
        "pen-shut", _fence("M-165 58H165M-165 73H165", "".join(f"M{x} 48v32" for x in range(-165, 166, 55)))
    ),
    _straw("bed-0"),
    # A tub, so that it is not only its colour that sets a second herd apart.
    symbol(
        "bed-1",
        ellipse(29, 23, SHADE, (1, 12)),
        path("M-28-6-23 22Q0 34 23 22L28-6z", "#4489c4"),
        stroke("M-26 10Q0 23 26 10", PAPER, 4),
        ellipse(28, 16, "#2f6a9e", (0, -6), stroke="#9fd0f2", stroke_width=5),
    ),
    symbol("star-won", star(21)),
    symbol(
        "star-to-win",
        path(
            "M0-21 6-8 20-6 10 3 12 17 0 10-12 17-10 3-20-6-6-8z",
            PAPER,
            stroke="#c99a4a",
            stroke_width=2.5,
            stroke_linejoin="round",
        ),
    ),
    symbol("pen-tick", circle(20, GOOD, stroke=PAPER, stroke_width=3), stroke("M-9 0-3 7 10-7", PAPER, 6)),
)


def gathered(wanted: Box, faces: Faces) -> list[tuple[int, int | None, Point]]:
    """For each circle: its herd, the animal that the dice put in it, and its place."""
    found, count = [*groups(faces), (0, 0), (0, 0)], sum(wanted.herds)
    circles = [
        (herd, face if place < alike else None)
        for herd, (size, (alike, face)) in enumerate(zip(wanted.herds, found, strict=False))
        for place in range(size)
    ]
    places = spread((0, 20), count, {3: 92, 4: 74, 5: 61}[count], 7 * (count == 5))
    return [(*each, at) for each, at in zip(circles, places, strict=True)]


@lru_cache(REMEMBERED // 4)
def picture(wanted: Box, faces: Faces, colour: str, claimed: bool = False) -> Svg:
    """A pen that has been claimed is green, and its gate is shut."""
    circles, ready = gathered(wanted, faces), wanted.fits(faces)
    size = {3: 1.1, 4: 1, 5: 0.92}[len(circles)]
    stars = spread((0, 68), wanted.stars, 44)
    return group(
        path(_GROUND, "#b9e08a" if claimed else "#fff07e" if ready else "#f3e2b8"),
        tag("use", href="#pen", color=colour),
        *(use(f"bed-{herd}", at, size) for herd, _face, at in circles),
        *(
            animal(face, (x, y + 8), size)
            for _herd, face, (x, y) in sorted(circles, key=lambda each: each[2][1])
            if face
        ),
        tag("use", href="#pen-shut" if claimed else "#pen-open", color=colour),
        box(44 * wanted.stars + 14, 46, DARK_WOOD if claimed or ready else "#e3c68c", 14, (0, 67)),
        *(use("star-won" if claimed or ready else "star-to-win", at) for at in stars),
        *([use("pen-tick", (148, 66))] if claimed else []),
    )


def thumbnail(card: tuple[Faces, ...]) -> Svg:
    """Which of a card's boxes are filled."""
    return join(
        box(
            28,
            15,
            GOOD if dice else PAPER,
            4,
            (number % 2 * 32 - 16, number // 2 * 19 - 9),
            stroke="#b98d55",
            stroke_width=2,
        )
        for number, dice in enumerate(card)
    )
