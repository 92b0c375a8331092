"""The circus's big moments: the lid, and the winner's flight from the cannon."""

from collections.abc import Sequence

from stolek.games.dice._shared.props import strewn
from stolek.games.dice.dice_blackjack import art, dial
from stolek.games.dice.dice_blackjack.rules import GOAL
from stolek.language import Language
from stolek.scene import cast
from stolek.scene.finale import arc, firework
from stolek.scene.model import Fly, Spot
from stolek.scene.palette import GOLD, PAPER
from stolek.scene.players import Player, stand_ins
from stolek.scene.svg import Point, Svg, circle, group, path, tag
from stolek.scene.world import band


def cover(say: Language) -> Svg:
    stars = (
        group(art.drum(player.colour.main), cast.figure(player, "cheer", 230), at=(x, 176), scale=0.46)
        for player, x in zip(stand_ins(say, 2), (50, 270), strict=True)
    )
    return group(
        band(art.NIGHT),
        group(art.circus(320), scale=0.5),
        group(dial.marquee(), group(dial.needle(), turn=40), at=(160, 136), scale=0.33),
        group(dial.hub(GOAL), at=(160, 122), scale=0.58),
        *stars,
        strewn([(6, 116, 188, -12), (5, 160, 180, 6), (4, 204, 189, -4)], 0.4),
    )


def balloons(colour: str, side: int) -> Svg:
    """In a cheering figure's hand, on its left (-1) or its right (1)."""
    held = ((GOLD, 40), (art.TEAL, -6), (colour, 17))
    return group(
        *(group(art.balloon(each), turn=side * turn) for each, turn in held), at=(side * 46, -64), scale=0.8
    )


def cannonade(fliers: Sequence[tuple[Player, Point]], width: float, height: float) -> list[Fly]:
    """Players of this height are shot from the ring, and somersault back to their drums."""
    side = 1 if all(x > width / 2 for _player, (x, _y) in fliers) else -1
    x, y = width / 2 - side * width * 0.12, 860
    muzzle = (x + side * 110, y - 190)
    recoil = [Spot((x - side * back, y), -side * back / 3, 1.3) for back in (0, 0, 40, 10, 0, 0, 0, 0)]
    flights = (
        Fly(
            cast.figure(player, "cheer", height, (0, height / 2)),
            arc(muzzle, (to, foot - height / 2), 400, 720 * side, (1.5, 1)),
            (0.15, 1),
        )
        for player, (to, foot) in fliers
    )
    cannon = tag("g", art.cannon(), transform=f"scale({side} 1)")
    return [*flights, Fly(cannon, recoil), *firework(circle(34, PAPER), muzzle, 70, (0.15, 0.5), 6)]


def fireworks(width: float) -> list[Fly]:
    rockets = ((0.14, 150, GOLD, 0), (0.86, 150, "#6fe0d0", 0.15), (0.5, 760, art.RED, 0.4))
    return [
        spark
        for across, y, colour, start in rockets
        for spark in firework(
            group(path(art.STAR, colour, stroke=PAPER), scale=1.9),
            (width * across, y),
            190,
            (start, round(start + 0.6, 1)),
        )
    ]
