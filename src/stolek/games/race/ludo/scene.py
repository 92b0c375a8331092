"""A racecourse with four stables, where the players ride horses of their colours."""

from collections.abc import Iterable, Sequence
from math import cos, radians

from stolek.games.race._shared.horses.circuit import Circuit
from stolek.games.race._shared.horses.painter import HorsesPainter
from stolek.games.race._shared.horses.paths import STABLE, STAR
from stolek.games.race._shared.horses.rules import State
from stolek.games.race.ludo import art
from stolek.games.race.ludo.horse import rider
from stolek.games.race.ludo.racecourse import OUTWARD, Racecourse, racecourse
from stolek.scene.cast import Pose
from stolek.scene.dice import die
from stolek.scene.finale import fountain
from stolek.scene.model import Beat, Board, Fly, Node, Spot
from stolek.scene.painter import COVER
from stolek.scene.palette import PAPER
from stolek.scene.reuse import lasting
from stolek.scene.svg import Point, Svg, group, join, path, rect, stroke, symbol, text, use
from stolek.scene.things import square_board


class LudoPainter(HorsesPainter):
    example = (
        *("0 roll", "* 6", "0 enter", "0 roll", "* 4", "0 move 0"),
        *("1 roll", "* 6", "1 enter", "1 roll", "* 3", "1 move 0"),
        *("0 roll", "* 6"),
    )

    @lasting
    def racecourse(self) -> Racecourse:
        return racecourse(self.stage.wide, self.game.track)

    @lasting
    def circuit(self) -> Circuit:
        return self.racecourse.circuit

    @property
    def middle(self) -> Point:
        return self.racecourse.middle

    @lasting
    def tray_at(self) -> Point:
        return self.layout((654, 92), (1044, 130))

    @property
    def thrower_at(self) -> Point:
        return self.layout((556, 84), (936, 100))

    def place(self, seat: int, place: int, piece: int = 0) -> Point:
        return self.racecourse.place(self.game.course, self.game.corner(seat), place, piece, self.game.pieces)

    def zoom(self, place: int) -> float:
        course = self.game.course
        retired = course.rungs and course.is_home(place)
        return (0.92 if course.is_on_track(place) else 0.68 if retired else 0.8) * self.racecourse.scale

    def figure(self, seat: int, place: int = STABLE, pose: Pose = "stand") -> Svg:
        corner = self.game.corner(seat)
        if self.game.course.is_on_track(place):
            # Where the track runs straight up or down, a horse looks into the infield.
            leftward = cos(radians(self.circuit.heading(corner, place) + 2)) < 0
        else:
            leftward = corner >= 2
        return rider(self.players[seat], pose, leftward, seat in self.winners, (0, 28))

    def wish_at(self, seat: int, place: int, fellows: Sequence[int]) -> tuple[Point, float]:
        (x, y), (right, down) = self.place(seat, place), OUTWARD[self.game.corner(seat)]
        size = self.racecourse.scale
        if right:
            return (x - right * 52 * size, y + 70 * size), -90 + right * 36
        return (x + 80 * size, y + 12 - down * 62 * size), 180 - down * 36

    def honour(self, seat: int) -> Node:
        x, y = self.racecourse.stable(self.game.corner(seat))
        return Node(f"honour-{seat}", (x, y - 88), art.rosette(self.players[seat].colour), scale=1.4)

    def board(self) -> Board:
        course = square_board(
            group(
                art.grandstand(self.layout(3, 4)),
                at=self.layout((18, 128), (164, 138)),
                scale=self.layout(1, 1.1),
            ),
            art.track(self.circuit, self.colours),
            join(map(self.quarter, range(len(self.colours)))),
            group(art.rose_ring(self.racecourse.ring(self.game.course)), use("cup", (0, 26)), at=self.middle),
        )
        whole = group(art.grounds(self.width), course, art.planting(self.stage.wide), self.tray())
        return Board(self.width, self.height, whole, art.TURF)

    def quarter(self, corner: int) -> Svg:
        """One colour's stable and way home."""
        plan, course, colour = self.racecourse, self.game.course, self.colours[corner]
        if corner not in map(self.game.corner, range(self.game.players)):
            return group(art.garden(), at=plan.stable(corner), scale=plan.scale)
        places, length = plan.straight(course, corner)
        jump = art.jump(length, 60 * plan.scale, colour, fenced=bool(course.rungs))
        return group(
            group(art.stable(colour), at=plan.stable(corner), scale=plan.scale),
            symbol(f"jump-{corner}", jump),
            join(use(f"jump-{corner}", at, turn=90 * corner - 90) for at in places),
            join(text(n, 34, at, colour.dark) for n, at in enumerate(places, start=1) if course.numbered),
        )

    def finale(self, view: State) -> Iterable[Beat]:
        """A lap of honour in a garland, and then the winners' circle, where the others clap."""
        (x, y), trail, size = self.middle, self.circuit.trail, self.layout(2.5, 2.9)
        half, laps = trail.squares // 2, []
        for number, seat in enumerate(self.winners):
            for leg in (0, 1):
                # Each half of the lap starts in the middle of a side, where the horse turns round.
                start = self.circuit.square(1 + 2 * leg, STAR - 1) - 2 * number
                spots = [Spot(trail.at(start + step), 7 * (-1) ** step, 1.6) for step in range(half + 1)]
                look = rider(self.players[seat], "step", bool(leg), garland=True, at=(0, 34))
                laps.append(Fly(look, spots, (0.45 * leg, 0.55 + 0.45 * leg)))
        yield self.beat(1500, None, *laps)
        others = [seat for seat in range(self.game.players) if seat not in self.winners]
        ring = [Spot((x, y), scale=0.4), *[Spot((x, y))] * 6]
        party = [
            Fly(group(art.rose_ring(92), scale=size), ring),
            *fountain(art.ROSES, (x, y - 40), size * 135, 12),
        ]
        for number, seat in enumerate(others):
            side = 1 if number % 2 else -1
            at = (x + side * size * 100, y + size * (88 - 176 * (number // 2)))
            look = group(art.rose_ring(72), rider(self.players[seat], "clap", side > 0, at=(0, 46)))
            party.append(Fly(look, [Spot(at, scale=size * 0.5)], (0.1, 1)))
        for number, seat in enumerate(self.winners):
            at = (x + (number - (len(self.winners) - 1) / 2) * size * 52 + 36, y + size * 50)
            prancing = [
                Spot(at, turn, size * 1.15 / len(self.winners) ** 0.5) for turn in (0, -16, -2, -16, -6)
            ]
            party.append(Fly(rider(self.players[seat], "cheer", garland=True), prancing))
        yield self.beat(1500, None, *party)

    def cover(self) -> Svg:
        first, second = self.players[:2]
        posts = "".join(f"M{x} 118v22" for x in range(14, 320, 42))
        return group(
            art.DEFINITIONS,
            rect(0, 0, *COVER, art.SKY),
            use("cloud", (250, 22), 0.4),
            path("M0 84Q200 96 240 72T320 70V220H0z", art.TURF),
            use("bush", (298, 100), 0.5),
            group(art.grandstand(2), at=(-50, 108), scale=0.84),
            path("M0 136Q160 128 320 138V220H0z", art.SAND[1]),
            stroke(f"M0 119H320{posts}", PAPER, 5),
            stroke("M8 176h26M0 190h20M136 204h30M150 192h18", art.DIRT, 3),
            group(rider(second, "step"), at=(80, 194), turn=-5, scale=1.25),
            group(rider(first, "step"), at=(236, 206), turn=-7, scale=1.55),
            group(die(6), at=(284, 34), turn=14, scale=0.42),
        )
