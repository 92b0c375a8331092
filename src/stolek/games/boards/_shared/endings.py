"""What the finales of the board games share."""

from collections.abc import Sequence
from functools import lru_cache

from stolek.scene import cast
from stolek.scene.materials import SHADE, darker
from stolek.scene.model import Fly, Spot
from stolek.scene.palette import GOLD, PAPER
from stolek.scene.players import Player
from stolek.scene.svg import Point, Svg, circle, ellipse, group, path, stroke
from stolek.scene.things import star

SPARK = star(20)
PAW = "#f8dfba"
#: About 100 wide, standing on the origin.
CROWN = group(
    path("M-40 0-50-56-23-32 0-68 23-32 50-56 40 0Q0 14-40 0z", GOLD),
    path("M0-68 23-32 50-56 40 0Q28 4 16 6z", "#e9a51c"),
    stroke("M-39-3Q0 11 39-3", "#c9821a", 9),
    *(circle(7, "#ffe08a", at) for at in ((-50, -58), (0, -70), (50, -58))),
    circle(8, "#cf3623", (0, -20)),
)
HILLS = path("M-100 0Q-60-26-14 2 44-34 100 0L96 28 0 40-96 28z", "#a5cfb4")
_CLOUDS = stroke("M-62-48h30m-20-7h10M30-66h22M52-34h26m-16-6h6", "#fff", 11, opacity=0.8)


def vignette(radius: float, ground: str = "#9ccb7c", far: Svg = HILLS) -> Svg:
    """A round of sky and ground, which sets a finale off from the pieces behind it.

    What is `far` is drawn for a radius of 100.
    """
    return group(
        circle(radius, SHADE, (6, 10)),
        circle(radius, "#bfe4f0"),
        group(
            _CLOUDS, far, path("M-96 28Q-40 12 10 24T96 28A100 100 0 0 1-96 28z", ground), scale=radius / 100
        ),
        circle(radius, "none", stroke=PAPER, stroke_width=12),
    )


@lru_cache(256)
def handshake(players: tuple[Player, ...], middle: Point) -> Sequence[Fly]:
    """They walk up to each other, and shake hands."""
    size, count = 5.8 / (len(players) + 0.3), len(players)
    gap, (x, y) = 68 * size, middle
    foot = y + 46 * size
    places = [x + gap * (number - (count - 1) / 2) for number in range(count)]
    flights = [Fly(group(vignette(230), ellipse(150, 20, SHADE, (0, 46 * size))), [Spot(middle)])]
    for player, place in zip(players, places, strict=True):
        way = [Spot((round(place + (place - x) * far), foot - lift)) for far, lift in ((1, 0), (0.5, 22))]
        flights.append(Fly(cast.figure(player, "stand", 100 * size), [*way, *[Spot((place, foot))] * 7]))
    for left, right, place in zip(players, players[1:], places, strict=False):
        arms = group(
            stroke("M-21-31-7-23", left.colour.main, 12),
            stroke("M21-31 7-23", right.colour.main, 12),
            ellipse(8.5, 7, PAW, (0, -22), stroke=PAPER, stroke_width=1.2),
            stroke("M-3-28q5 5 0 12M1-22l5 1M1-19l4 1", darker(PAW, 0.4), 1),
            scale=size,
        )
        shakes = [Spot((place + gap / 2, foot + 5 * (-1) ** step)) for step in range(9)]
        flights.append(Fly(arms, shakes, (0.22, 1)))
        flights.append(Fly(SPARK, [Spot((place + gap / 2, y - up), up) for up in (100, 150, 160)], (0.4, 1)))
    return flights
