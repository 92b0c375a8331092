"""The end of a game: the shapes build a castle, and the winners stand on it."""

from collections.abc import Iterable, Sequence

from stolek.games.cards._shared.layout import in_row
from stolek.games.cards.geomemorix import art
from stolek.scene import cast
from stolek.scene.finale import firework
from stolek.scene.model import Beat, Emote, Node, Put, Take
from stolek.scene.palette import DARK_WOOD
from stolek.scene.players import Player
from stolek.scene.svg import Point, Svg, group, join, path
from stolek.scene.things import card

BLOCK = 60
#: From the ground up. Each storey is its own mirror image, and is given from the middle out.
STOREYS = (
    ("yellow-square", "blue-square", "blue-square", "blue-square", "green-triangle"),
    ("red-square", "red-square", "red-square", "green-square"),
    ("", "", "", "yellow-square"),
    ("", "", "", "blue-circle"),
    ("", "", "", "red-triangle"),
    ("", "", "", "yellow-star"),
)


def storey(level: int) -> Svg:
    blocks = (
        art.figure(name, (x * BLOCK, -BLOCK / 2))
        for column, name in enumerate(STOREYS[level])
        for x in sorted({-column, column})
        if name
    )
    return group(*blocks, *([] if level else [path("M-20 0v-30a20 20 0 0 1 40 0V0z", DARK_WOOD)]))


def building(
    winners: Sequence[Player], foot: Point, size: float, cleared: Iterable[str], applause: Iterable[Emote]
) -> Iterable[Beat]:
    """The nodes to be cleared are swept together first."""
    x, y = foot
    yield Beat(250, motions=[Take(key, foot) for key in cleared])
    for level in range(len(STOREYS)):
        node = Node(
            f"storey-{level}", (x, y - level * BLOCK * size), storey(level), scale=size, material="wood"
        )
        yield Beat(180, motions=[Put(node, origin=(x, node.at[1] - 220))])
    height = (200, 180, 140, 112)[len(winners) - 1]
    places = (
        in_row(number, len(winners), (x, y - 2 * BLOCK * size), height * 0.68 * size)
        for number in range(len(winners))
    )
    crowned = [
        Node(f"crowned-{number}", at, cast.figure(player, "cheer", height), scale=size)
        for number, (player, at) in enumerate(zip(winners, places, strict=True))
    ]
    yield Beat(350, motions=[Put(node, "pop") for node in crowned])
    sparks = (
        spark
        for name, side, during in (
            ("yellow-star", -1, (0, 0.7)),
            ("red-star", 1, (0.15, 0.85)),
            ("blue-star", 0, (0.3, 1)),
        )
        for spark in firework(
            art.figure(name, scale=0.8),
            (x + side * 200 * size, y - (460 - 90 * abs(side)) * size),
            170,
            during,
        )
    )
    yield Beat(1200, motions=[*(Emote(node.key) for node in crowned), *applause, *sparks])


def portrait(winners: Sequence[Player]) -> Svg:
    """A card for the easel: the winners on their castle."""
    towers = join(group(storey(level), at=(0, -level * BLOCK)) for level in range(len(STOREYS)))
    height = (104, 76, 56, 44)[len(winners) - 1]
    figures = (
        cast.figure(player, "cheer", height, in_row(number, len(winners), (0, 52), height * 0.68))
        for number, player in enumerate(winners)
    )
    return card(
        group(towers, at=(0, 80), scale=0.235),
        *figures,
        art.figure("yellow-star", (0, -68), 0.42),
        fill="#ffeeb5",
    )
