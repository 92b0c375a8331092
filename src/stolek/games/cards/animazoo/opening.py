"""The zoo's gate: it opens to the visitors when the game is over, and it is on the lid."""

from collections.abc import Iterable, Sequence

from stolek.games.cards.animazoo import animals
from stolek.games.cards.animazoo.grounds import GRAVEL, LAWN
from stolek.scene import cast
from stolek.scene.finale import shower
from stolek.scene.materials import SHADE, shadow
from stolek.scene.model import Beat, Emote, Fly, Node, Put, Spot
from stolek.scene.painter import COVER
from stolek.scene.palette import DARK_WOOD, INK, PAPER, PLAYER_COLOURS
from stolek.scene.players import Player
from stolek.scene.svg import Point, Svg, circle, ellipse, group, join, path, rect, stroke, symbol, tag, use

BRICK, IRON, SKY = "#d9774a", "#2f6d5a", "#bfe4f0"
#: Each visitor's skin and hair.
_PEOPLE = (
    (
        "#f9cfa8",
        "#c4622a",
        "M-21-68a21 23 0 0 1 42 0Q4-70-4-80Q-10-70-21-68zM-20-70a8 10 0 1 0 0 1M20-70a8 10 0 1 1 0 1",
    ),
    ("#b9794e", INK, "M-21-66C-34-102 34-102 21-66Q16-78 0-78T-21-66z"),
    ("#f3bf94", "#f0c04a", "M-21-66C-26-100 26-100 21-66L12-77 6-72-2-79-10-72z"),
)

DEFINITIONS = group(
    symbol(
        "balloon",
        stroke("M0 20q-5 22 0 46", PAPER, 2),
        path("M0 20C-34 0-18-24 0-24S34 0 0 20l4 5h-8z", "currentColor"),
        stroke("M-11-8q2-7 8-9", "#fff9", 3.5),
    ),
    *(
        symbol(
            f"visitor-{number}",
            shadow(20),
            tag("use", href="#balloon", x=27, y=-116),
            stroke("M-7-18V-4h-4M7-18V-4h4", DARK_WOOD, 7),
            stroke("M-11-42-21-26M11-42 26-52", skin, 7),
            path("M-11-50H11L18-16Q0-11-18-16z", "currentColor", stroke=PAPER, stroke_width=2),
            circle(20, skin, (0, -66)),
            path(cut, hair),
            stroke("M-7-65h0M7-65h0", INK, 4.5),
            stroke("M-13-58h0M13-58h0", "#f98f86", 6),
            path("M-5-58H5Q0-48-5-58z", "#8f2114"),
        )
        for number, (skin, hair, cut) in enumerate(_PEOPLE)
    ),
)


def visitor(number: int) -> Svg:
    """About 100 high without the balloon."""
    colour = PLAYER_COLOURS[number % len(PLAYER_COLOURS)].main
    return tag("use", href=f"#visitor-{number % len(_PEOPLE)}", color=colour)


def _arch() -> Svg:
    """About 600 wide and 470 high. It stands on the origin."""
    pillar = group(
        rect(-36, -300, 72, 300, BRICK, 4),
        stroke("M-36-240h72m-72 60h72m-72 60h72m-72 60h72M0-300v60m0 60v60m0 60v60", SHADE, 3),
        rect(-46, -316, 92, 24, "#fbeccb", 8),
    )
    return group(
        path("M-250-290Q0-450 250-290V-360Q0-560-250-360z", IRON, stroke="#fbeccb", stroke_width=8),
        stroke("M-104-430-58-438-94-386-50-393", "#ffd23f", 14),
        stroke("M0-444a24 26 0 1 0 .1 0M78-436a24 26 0 1 0 .1 0", "#ffd23f", 14),
        *(group(pillar, at=(x, 0)) for x in (-260, 260)),
    )


def entrance(residents: Sequence[str]) -> Svg:
    """Some of the winners' animals wait behind it."""
    places = ((0, -150), (-138, -120), (138, -120))
    return group(
        path("M-250 0V-330Q0-480 250-330V0z", SKY),
        path("M-250 0V-190Q-120-240 0-205T250-210V0z", LAWN),
        path("M-50-150H50Q90-60 230 0Q300 60 330 150H-330Q-300 60-230 0Q-90-60-50-150z", GRAVEL),
        *(animals.animal(name, 150, at) for name, at in zip(residents, places, strict=False)),
        _arch(),
        use("bush", (-290, 16), 1.2),
        use("bush", (290, 16), 1.2),
    )


def gates(width: float) -> Svg:
    """Each wing is this share of its whole width, as it swings open."""
    bars = "".join(f"M{x} 0V{-230 - x // 4}" for x in range(0, 221, 44))
    wing = stroke(bars + "M0-24H220M0-130H220M0-200 220-255", IRON, 11)
    return join(
        tag("g", wing, transform=f"scale({side} 1)translate(-224)scale({width} 1)") for side in (1, -1)
    )


def opening(winners: Sequence[Player], residents: Sequence[str], at: Point, size: float) -> Iterable[Beat]:
    x, y = at
    height = 230 if len(winners) < 3 else 170
    hosts = [
        Node(
            f"host-{number}",
            (x + (-1) ** (number + 1) * (250 - number // 2 * 110) * size, y + 110 * size),
            cast.figure(player, "cheer", height),
            scale=size,
        )
        for number, player in enumerate(winners)
    ]
    shut = (Node("entrance", at, entrance(residents), scale=size), Node("gates", at, gates(1), scale=size))
    yield Beat(500, motions=[Put(node, "pop") for node in (*shut, *hosts)])
    for width in (0.75, 0.45, 0.15):
        yield Beat(100, motions=[Put(Node("gates", at, gates(width), scale=size))])
    crowd = [
        Fly(
            visitor(number),
            [
                Spot(
                    (
                        round(x + size * ((number * 0.618 + 0.5) % 1 - 0.5) * (520 - 62 * step)),
                        round(y + size * (250 - 54 * step - step % 2 * 16)),
                    ),
                    5 * (-1) ** step,
                    round(size * (1.6 - 0.15 * step), 2),
                )
                for step in range(7)
            ],
            (round(number * 0.04, 2), round(number * 0.04 + 0.52, 2)),
        )
        for number in range(12)
    ]
    balloons = [
        tag("use", href="#balloon", color=colour.main, transform="scale(1.5)") for colour in PLAYER_COLOURS
    ]
    rising = shower(balloons, (x, y - 260 * size), 660 * size, -320, 10)
    yield Beat(2100, motions=[*(Emote(host.key, manner="sway") for host in hosts), *crowd, *rising])


def lid() -> Svg:
    return group(
        animals.definitions("lion", "flamingo", "penguin"),
        rect(0, 0, *COVER, SKY),
        path("M0 120Q80 84 170 112T320 104V220H0z", LAWN),
        path("M140 116h40Q210 180 300 220H20Q110 180 140 116z", GRAVEL),
        group(_arch(), at=(160, 186), scale=0.39),
        ellipse(130, 9, SHADE, (164, 208)),
        animals.animal("flamingo", 124, (56, 208)),
        animals.animal("lion", 124, (162, 210)),
        animals.animal("penguin", 88, (262, 210)),
    )
