"""How the animals move: into a pen, and at the barn dance that ends a game."""

from collections.abc import Sequence

from stolek.games.dice._shared.props import spread
from stolek.games.dice.animal_dice import art
from stolek.games.dice.animal_dice.animals import ANIMALS, animal
from stolek.scene import cast
from stolek.scene.finale import fountain, shower
from stolek.scene.model import Beat, Emote, Fly, Node, Put, Spot, Walk
from stolek.scene.palette import INK, PAPER
from stolek.scene.players import Player
from stolek.scene.svg import Point, use


def trot(face: int, start: Point, end: Point, scale: float) -> Fly:
    """It hops there, and stands for a moment."""
    spots = [
        Spot(
            (
                round(start[0] + (end[0] - start[0]) * step / 6),
                round(start[1] + (end[1] - start[1]) * step / 6 - step % 2 * 34),
            ),
            step % 2 * 9 * (-1) ** (step // 2),
            scale,
        )
        for step in (0, 1, 2, 3, 4, 5, 6, 6)
    ]
    return Fly(animal(face), spots)


def barn_dance(winners: Sequence[Player], at: Point, size: float) -> list[Beat]:
    """The barn opens on the winners, and the animals come out and dance before them."""
    x, y = at
    height = (250, 230, 190, 150)[len(winners) - 1]
    dancers = [
        Node(f"dancer-{number}", place, cast.figure(player, "cheer", height), scale=size)
        for number, (player, place) in enumerate(
            zip(winners, spread(at, len(winners), height * 0.72 * size), strict=True)
        )
    ]
    line = dict(zip(ANIMALS, spread((x, y + 136 * size), len(ANIMALS), 108 * size, 8), strict=True))
    herd = [Node(f"guest-{face}", place, animal(face), scale=1.45 * size) for face, place in line.items()]
    music = shower([art.note(INK), art.note(PAPER)], (x, y - 120 * size), 620 * size, -280 * size, 10)
    swapped = [Walk(guest.key, [herd[number ^ 1].at]) for number, guest in enumerate(herd)]
    return [
        Beat(
            400,
            motions=[
                Put(node, "pop") for node in (Node("dance", at, art.dance_floor(), scale=size), *dancers)
            ],
        ),
        Beat(450, motions=[Put(guest, origin=at) for guest in herd]),
        Beat(800, motions=[*(Emote(node.key, manner="sway") for node in (*dancers, *herd)), *music]),
        Beat(450, motions=swapped),
        Beat(
            800,
            motions=[
                *(Emote(node.key) for node in (*dancers, *herd)),
                *fountain([use("star-won", scale=1.5)], (x, y - 200 * size), 300 * size),
            ],
        ),
    ]
