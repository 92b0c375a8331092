"""A lane that winds around a farmyard, and four houses with a ladder up to the hayloft."""

from collections.abc import Iterable, Sequence
from math import atan2, degrees

from stolek.games.race._shared.horses.circuit import Circuit
from stolek.games.race._shared.horses.painter import HorsesPainter
from stolek.games.race._shared.horses.paths import STABLE
from stolek.games.race._shared.horses.rules import State
from stolek.games.race.animal_ludo import art, houses
from stolek.games.race.animal_ludo.farm import FEET, LADDER, LOFT, Farm, Plot, farm, steps
from stolek.scene import cast
from stolek.scene.cast import Pose
from stolek.scene.dice import die
from stolek.scene.finale import arc, fountain
from stolek.scene.materials import cut, rounded
from stolek.scene.model import Beat, Board, Fly, Node, Spot
from stolek.scene.painter import COVER
from stolek.scene.reuse import lasting
from stolek.scene.svg import Point, Svg, ellipse, group, join, path, rect, stroke, use
from stolek.scene.things import pawn, square_board, star


class AnimalLudoPainter(HorsesPainter):
    example = (
        *("0 roll", "* 6", "0 enter", "0 roll", "* 5", "0 move 0"),
        *("1 roll", "* 6", "1 enter", "1 roll", "* 2", "1 move 0"),
        *("0 roll", "* 6"),
    )

    @lasting
    def farm(self) -> Farm:
        return farm(self.stage.wide, self.game.track)

    @lasting
    def circuit(self) -> Circuit:
        return self.farm.circuit

    @lasting
    def tray_at(self) -> Point:
        return self.layout((360, 508), (560, 444))

    @property
    def thrower_at(self) -> Point:
        return self.layout((360, 416), (560, 340))

    def plot(self, seat: int) -> Plot:
        return self.farm.plots[self.game.corner(seat)]

    def place(self, seat: int, place: int, piece: int = 0) -> Point:
        return self.farm.place(self.game.course, self.game.corner(seat), place, piece, self.game.pieces)

    def zoom(self, place: int) -> float:
        course = self.game.course
        size = 1.08 if course.is_on_track(place) else 0.8 if course.is_home(place) else 0.98
        return size * self.layout(1, 1.18)

    def figure(self, seat: int, place: int = STABLE, pose: Pose = "stand") -> Svg:
        player, course = self.players[seat], self.game.course
        if place < course.track:
            return pawn(player, pose)
        rests = course.rungs and course.is_home(place) and pose == "stand"
        return cast.figure(player, "sit" if rests else pose, 76, (0, FEET))

    def wish_at(self, seat: int, place: int, fellows: Sequence[int]) -> tuple[Point, float]:
        """Over the head of a lone climber, and otherwise before the wall."""
        plot, course = self.plot(seat), self.game.course
        height = [40, *steps(course)][place - course.horseshoe]
        alone = sum(course.horseshoe <= other < course.last for other in fellows) == 1
        if alone and height > -100:
            return plot.point(plot.side * LADDER, height - 126), 90
        y = max(height - 62, -144) if alone else height - 62
        return plot.point(plot.side * (LADDER - 76), y), degrees(atan2(height - 48 - y, plot.side * 76))

    def honour(self, seat: int) -> Node:
        plot = self.plot(seat)
        look = group(houses.bunting(self.players[seat].colour), star(24, (0, -274)))
        return Node(f"honour-{seat}", plot.at, look, scale=plot.scale)

    def board(self) -> Board:
        course = self.game.course
        homes = [
            group(
                houses.house(corner, colour),
                group(houses.ladder(steps(course), colour, not course.rungs), at=(plot.side * LADDER, 0)),
                at=plot.at,
                scale=plot.scale,
            )
            for corner, (plot, colour) in enumerate(zip(self.farm.plots, self.colours, strict=True))
        ]
        fields = art.fields(self.width, self.height, self.layout(96, 84))
        yard = square_board(art.lane(self.circuit, self.colours, art.yard(self.stage.wide)), *homes)
        return Board(self.width, self.height, group(fields, yard, self.tray()), art.MEADOW)

    def finale(self, view: State) -> Iterable[Beat]:
        """The winner's loft comes close, and they bounce in the hay while the others clap below."""
        host, (x, y), size = self.winners[0], self.middle, self.layout(3.7, 4.3)
        plot, floor = self.plot(host), y + 60
        colour = self.players[host].colour
        loft = group(houses.party(self.game.corner(host), colour), at=(0, LOFT))
        near = [Spot(plot.point(0, -LOFT), scale=plot.scale), *[Spot((x, floor), scale=size)] * 7]
        jumpers = self.winners if len(self.winners) > 1 else [host] * self.game.pieces
        others = [seat for seat in range(self.game.players) if seat not in self.winners]
        wisps = [group(art.WISP, scale=1.8), star(20), group(art.WISP, turn=70, scale=1.5)]
        motions = [Fly(loft, near), *fountain(wisps, (x, floor - 30), size * 100, 15)]
        for number, seat in enumerate(jumpers):
            at = (x + (number - (len(jumpers) - 1) / 2) * size * 29, floor - size * 4)
            bounces = [spot for high in (15, 24, 18) for spot in arc(at, at, size * high)[:-1]]
            late = number % 2 * 4
            look = cast.figure(self.players[seat], "cheer", size * 54)
            motions.append(Fly(look, bounces[late:] + bounces[:late], (0.12, 1)))
        for number, seat in enumerate(others):
            at = (x + (number - (len(others) - 1) / 2) * size * 40, floor + size * 74)
            swaying = [Spot(at, turn) for turn in (-4, 4) * 4]
            motions.append(Fly(cast.figure(self.players[seat], "clap", size * 46), swaying, (0.12, 1)))
        yield self.beat(2800, None, *motions)

    def cover(self) -> Svg:
        first, second = self.players[:2]
        red = first.colour
        ladder = houses.ladder(steps(self.game.course), red, planks=False)
        lane = "M-20 176Q70 214 170 198T340 200"
        stones = ((10, 188), (52, 198), (94, 202), (136, 202), (178, 197), (220, 191), (262, 188), (304, 192))
        return group(
            art.DEFINITIONS,
            rect(0, 0, *COVER, art.SKY),
            use("sun", (36, 34), 0.42),
            use("cloud", (126, 28), 0.42),
            path("M0 104Q80 66 170 96T320 84V220H0z", "#8fc487"),
            use("apple-tree", (128, 112), 0.42),
            cut(rounded(-40, 112, 400, 140, 40), art.MEADOW, 0),
            join(use("fence", (x, 124), 0.5) for x in range(20, 220, 50)),
            group(houses.house(0, red), group(ladder, at=(-LADDER, 0)), at=(262, 176), scale=0.59),
            stroke(lane, art.EARTH, 40),
            join(ellipse(19, 13, art.STONES[0], at) for at in stones),
            cast.figure(first, "cheer", 44, (262, 67)),
            cast.figure(first, "step", 62, (200, 128)),
            use("hen", (262, 174), 0.7),
            cast.figure(second, "step", 104, (52, 194)),
            cast.figure(first, "cheer", 98, (134, 204)),
            group(die(6), at=(226, 194), turn=14, scale=0.36),
        )
