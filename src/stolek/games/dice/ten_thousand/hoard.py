"""The score as a picture: players stand on stacks of gold, and the turn's points are a crooked tower."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from stolek.games.dice._shared.props import spread
from stolek.games.dice.ten_thousand import art
from stolek.scene import cast
from stolek.scene.finale import arc, firework, shower
from stolek.scene.model import AnyMotion, Emote, Fly, Node, Put, Spot
from stolek.scene.palette import PAPER
from stolek.scene.players import Player
from stolek.scene.svg import NOTHING, Point, Svg, group, join, text, use

DRAGON, STAKE = "dragon", "stake"
#: All is drawn as for a board of this width, with the pedestals at this height, and then enlarged.
WIDTH, FOOT = 720, 408
FIGURE = 112


def coins_for(points: int) -> int:
    """Small stakes show clearly, and a huge one still fits under the roof."""
    return min(art.TOWER, max(1, round(0.37 * sqrt(points)) - 1)) if points else 0


class Hoard(NamedTuple):
    players: Sequence[Player]
    target: int
    width: float
    size: float

    def at(self, across: float, above: float = 0) -> Point:
        return round(across * self.width / WIDTH), round((FOOT - above) * self.size)

    def foot(self, seat: int) -> Point:
        return self.at(spread((218, 0), len(self.players), 424 / len(self.players))[seat][0])

    @property
    def stake_at(self) -> Point:
        return self.at(482)

    def scenery(self) -> Svg:
        (middle, floor), (right, line) = self.at(218, 24), self.at(430, art.COIN * art.STACK)
        return group(
            art.cave(floor, art.outlook(middle, floor, right * 0.96, floor * 0.9)),
            art.treasures(floor, self.width),
            use("lantern", self.at(668, 330), self.size),
            use("hoard", self.at(640, 14), self.size * 1.1),
            use("hoard", self.at(610, -22), self.size * 0.8),
            group(art.goal(8, right / self.size, line / self.size, self.target), scale=self.size),
        )

    def pedestals(self) -> Svg:
        wide = min(136, self.at(424)[0] / self.size / len(self.players) - 5)
        own = (
            group(
                art.pedestal(player.colour.light, player.colour.main, wide),
                at=self.foot(seat),
                scale=self.size,
            )
            for seat, player in enumerate(self.players)
        )
        return join([*own, group(art.pedestal(PAPER, art.CREAM, 96), at=self.stake_at, scale=self.size)])

    def coins(self, total: int) -> int:
        """Only the target itself reaches the flags."""
        return min(art.STACK, max(min(total, 1), art.STACK * total // self.target))

    def top(self, seat: int, total: int) -> Point:
        return self.foot(seat)[0], self.at(0, art.COIN * self.coins(total) - 3)[1]

    def stack(self, seat: int, total: int) -> Node:
        player = self.players[seat]
        look = group(
            use(f"stack-{self.coins(total)}"), text(total, 33, (0, 38), player.colour.lettering, within=92)
        )
        return Node(f"total-{seat}", self.foot(seat), look, f"{player.name}: {total}", scale=self.size)

    def figure(self, seat: int, pose: cast.Pose, crowned: bool = False) -> Svg:
        crown = use("gold-crown", (0, -FIGURE * 0.83), 0.8) if crowned else NOTHING
        return group(cast.figure(self.players[seat], pose, FIGURE), crown)

    def climber(self, seat: int, total: int, pose: cast.Pose, crowned: bool = False) -> Node:
        return Node(
            f"climber-{seat}", self.top(seat, total), self.figure(seat, pose, crowned), scale=self.size
        )

    def dragon(self, look: Svg = art.CALM) -> Node:
        return Node(DRAGON, self.at(624, 18), look, scale=self.width / WIDTH * 0.64)

    def stake(self, points: int) -> Node:
        return Node(STAKE, self.stake_at, use(f"tower-{coins_for(points)}"), scale=self.size)

    def promise(self, points: int) -> Svg:
        """How high the tower would be."""
        return use(f"tower-{coins_for(points)}", self.stake_at, self.size)

    def _levels(self, points: int) -> list[Point]:
        (x, y), levels = self.stake_at, map(art.lean, range(coins_for(points)))
        return [(x + across * self.size, y + up * self.size) for across, up in levels]

    def toppling(self, points: int) -> list[AnyMotion]:
        """The higher a coin lay, the farther it rolls."""
        (x, y), sizes = self.stake_at, (self.size, self.size * 0.8)
        falls = [
            arc(
                at,
                (x + (50 + 9 * n) * self.size * (-1 if n % 3 else 0.8), y + 30 + n * 17 % 40),
                60,
                170 * (-1) ** n,
                sizes,
            )
            for n, at in enumerate(self._levels(points))
        ]
        return [
            Put(self.stake(0)),
            *(Fly(use("coin"), fall) for fall in falls),
            Emote(DRAGON, art.AMAZED, "sink"),
        ]

    def banking(self, seat: int, points: int, total: int) -> list[AnyMotion]:
        to, sizes = self.top(seat, total), (self.size, self.size)
        flying = [
            Fly(use("coin"), arc(at, to, 90, 0, sizes), (n / 20, 0.6 + n / 20))
            for n, at in enumerate(self._levels(points)[:-9:-1])
        ]
        return [
            Put(self.stake(0)),
            *flying,
            Put(self.stack(seat, total)),
            Put(self.climber(seat, total, "cheer")),
        ]

    def flight(self, crowned: Sequence[Point]) -> list[AnyMotion]:
        """The dragon loops through the cave, strews gold, and drops a crown on each of these places."""
        home = self.dragon()
        way = ((540, 130, -14), (400, 170, -20), (240, 160, -10), (130, 110, 8), (280, 60, 18), (480, 80, 12))
        spots = [Spot(self.at(x, up), turn, round(self.size * 0.8, 2)) for x, up, turn in way]
        rest = Spot(home.at, 0, home.scale)
        crowns = [
            Fly(
                use("gold-crown"),
                arc(self.at(300, 400), (x, y - FIGURE * 0.83 * self.size), 40, 360, (2, self.size)),
                (0.4, 1),
            )
            for x, y in crowned
        ]
        gold = [use("coin", scale=0.6 * self.size), use("spark", scale=self.size)]
        return [
            Put(self.dragon(NOTHING)),
            *shower(gold, self.at(340, 380), self.width * 0.9, 420 * self.size, 22),
            Fly(art.GLAD, [rest, *spots, rest]),
            *crowns,
        ]

    def sparkle(self, at: Point) -> list[Fly]:
        return firework(use("spark", scale=self.size), (at[0], at[1] - 60 * self.size), 130 * self.size)
