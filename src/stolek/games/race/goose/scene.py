"""A road that winds through the country to the goose's pond."""

from collections.abc import Iterable

from stolek.core.events import Event
from stolek.core.text import Text, _, ngettext
from stolek.games.race._shared.track.painter import TrackPainter
from stolek.games.race._shared.track.rules import Walked
from stolek.games.race.goose import art, country, rules
from stolek.games.race.goose.rules import (
    BRIDGE,
    GEESE,
    GOAL,
    INN,
    MAZE,
    PRISON,
    SKULL,
    START,
    WELL,
    Goose,
    State,
)
from stolek.games.race.goose.spiral import UPRIGHT, WIDE, Spiral, painted, road
from stolek.scene import cast
from stolek.scene.cast import Pose
from stolek.scene.dice import die
from stolek.scene.materials import blob, pool
from stolek.scene.model import Beat, Board, Emote, Fly, Spot, Walk
from stolek.scene.painter import COVER
from stolek.scene.reuse import lasting
from stolek.scene.svg import Point, Svg, group, path, rect, stroke, use

MISSED_TURN_MS = 200
LONGEST_THROW = 12


class GoosePainter(TrackPainter[Goose, State]):
    extents = ((720, 890), (1080, 940))
    example = ("0 roll", "* 1 3", "1 roll", "* 6 3", "0 roll", "* 2 3")

    @lasting
    def spiral(self) -> Spiral:
        return self.layout(UPRIGHT, WIDE)

    @property
    def middle(self) -> Point:
        return self.width / 2, self.height / 2

    @lasting
    def tray_size(self) -> Point:
        return 224, 114

    @lasting
    def tray_at(self) -> Point:
        return self.width - 118, 62

    @property
    def thrower_at(self) -> Point:
        return self.width - self.layout(270, 278), 60

    @property
    def finger_at(self) -> Point:
        return self.width - 46, 64

    @property
    def dice_apart(self) -> Point:
        return 100, 0

    def cover(self) -> Svg:
        way = "M-20 206Q70 200 60 160T130 118Q190 112 176 92"
        return group(
            art.DEFINITIONS,
            country.DEFINITIONS,
            rect(0, 0, *COVER, country.SKY),
            use("cloud", (60, 26), 0.45),
            path("M0 80Q80 50 170 84T320 70V220H0z", "#a5cfb4"),
            path("M0 100Q160 76 320 100V220H0z", country.MEADOW),
            stroke(way, country.ROAD[0], 28),
            stroke(way, country.ROAD[1], 28, stroke_dasharray="26 26", stroke_linecap="butt"),
            use("windmill", (292, 100), 0.65),
            use("apple-tree", (24, 130), 0.5),
            use("inn", (92, 78), 0.95),
            pool(blob((130, 190), (200, 150), (350, 150), (350, 260), (130, 260))),
            use("gosling", (262, 208), 1.1),
            use("reeds", (306, 206), 0.8),
            group(art.rider(self.players[0], "cheer", flying=True), at=(206, 130), turn=-8, scale=1.55),
            group(die(6), at=(34, 186), turn=-14, scale=0.42),
            group(die(3), at=(84, 194), turn=12, scale=0.42),
        )

    def board(self) -> Board:
        land = country.land(self.width), art.DEFINITIONS, country.DEFINITIONS
        return Board(self.width, self.height, group(*land, painted(self.spiral), self.tray()), country.MEADOW)

    def finale(self, view: State) -> Iterable[Beat]:
        """The winners sail the pond on geese. The others clap from lily pads, and the goslings paddle by."""
        (x, y), size = self.middle, self.layout(2.7, 3.5)
        lake = Fly(country.lake(), [Spot((x, y), scale=size * 0.4), *[Spot((x, y), scale=size)] * 11])
        goslings = [
            Fly(
                use("gosling"),
                [Spot((x + size * (far - 26 * n), y + 70 * size), scale=size) for far in (-5, 70)],
            )
            for n in range(4)
        ]
        geese = [
            Fly(
                use("swimming-goose"),
                [
                    Spot((x + size * (far - 42 * n), y - size * (high + 8 * (n % 2))), 0, size * 0.5)
                    for far, high in ((10, 58), (56, 58))
                ],
            )
            for n in range(3)
        ]
        places = self.party_places((x, y + 10 * size), size)
        pads = [
            Fly(use("lily-pad", (0, 28), 2.3), [spot])
            for seat, spot in places.items()
            if seat not in self.winners
        ]
        yield self.leaving()
        yield self.beat(2750, None, lake, *geese, *pads, *self.party(view, places), *goslings)

    @property
    def zoom(self) -> float:
        return self.spiral.zoom

    def figure(self, view: State, seat: int, pose: Pose = "stand") -> Svg:
        if seat in self.winners and pose == "cheer":
            return art.rider(self.players[seat], pose)
        if pose == "stand" and view.is_waiting(seat):
            return self.waiting(seat, view.squares[seat])
        return super().figure(view, seat, pose)

    def waiting(self, seat: int, square: int) -> Svg:
        player = self.players[seat]
        if square == INN:
            return group(cast.figure(player, "sleep", 78, (0, 24)), use("quilt"))
        return group(
            cast.figure(player, "droop", 78, (0, 25)), use("well-wall" if square == WELL else "bars")
        )

    def walker(self, view: State, walked: Walked) -> Svg:
        first, second = walked.squares[:2]
        if first - (second - first) in GEESE:
            return art.rider(self.players[walked.seat], "sit", flying=True)
        return super().walker(view, walked)

    def place(self, square: int) -> Point:
        x, y = self.spiral.pond if square == GOAL else road(self.spiral).at(square or -0.4)
        return x, y - 6

    def legend(self) -> Text:
        return _(
            "Finish: {goal}. Geese: {geese}. Bridge: {bridge}, inn: {inn}, well: "
            "{well}, maze: {maze}, prison: {prison}, skull: {skull}.",
            goal=GOAL,
            geese=list(GEESE),
            bridge=BRIDGE,
            inn=INN,
            well=WELL,
            maze=MAZE,
            prison=PRISON,
            skull=SKULL,
        )

    def whereabouts(self, view: State, seat: int) -> Text:
        where = super().whereabouts(view, seat)
        return _("{where}, waiting", where=where) if view.is_waiting(seat) else where

    def lesson(self, view: State, seat: int) -> Text:
        square = view.squares[seat]
        if self.is_at_start(view, seat):
            return _(
                "Tap the dice, and your piece walks that many squares. The first to reach the pond wins."
            )
        if view.held:
            return _("Someone is stuck in the well or the prison. Whoever lands there takes their place.")
        if square + LONGEST_THROW > GOAL:
            return _("You must land on the pond exactly. If you throw more, you walk the rest backward.")
        if square < INN:
            return _("Land on a goose, and you go the same number of squares again.")
        return _("Land on another piece, and it goes to the square that you came from.")

    def beats(self, event: Event, before: State, after: State) -> Iterable[Beat]:
        match event:
            case rules.MetGoose(seat, square, count):
                again = ngettext(
                    "A goose! {name} goes {n} more square.",
                    "A goose! {name} goes {n} more squares.",
                    count,
                    name=self.name(seat),
                )
                yield self.beat(700, again, Emote(f"pawn-{seat}", art.rider(self.players[seat], "cheer")))
            case rules.Jumped(seat, origin, square):
                pose: Pose = "cheer" if square > origin else "droop"
                flying = art.rider(self.players[seat], pose, flying=True)
                look = flying if origin == START else self.figure(before, seat, pose)
                yield self.beat(600, self.jump(seat, origin, square), self.acting(before, seat, pose))
                yield self.beat(800, None, Walk(f"pawn-{seat}", [self.place(square)], look=look))
            case rules.Displaced(seat, square):
                swap, look = self.making_room(seat, square), self.figure(after, seat, "step")
                yield self.beat(1100, swap, Walk(f"pawn-{seat}", [self.place(square)], look=look))
            case rules.Stopped(seat, square, turns):
                stuck = Emote(f"pawn-{seat}", self.waiting(seat, square), "sink")
                yield self.beat(1100, self.stop(seat, square, turns), stuck)
            case rules.MissedTurn(seat):
                face = self.passing_mood(seat, "asleep")
                yield self.beat(MISSED_TURN_MS, _("{name} misses a turn.", name=self.name(seat)), face)
            case rules.Freed(seat):
                free = _("Everyone is stuck, so {name} goes free.", name=self.name(seat))
                yield self.beat(1100, free, self.acting(after, seat, "cheer"))
            case _:
                yield from super().beats(event, before, after)

    def making_room(self, seat: int, square: int) -> Text:
        if square == START:
            return _("The square is taken: {name} goes back to the start.", name=self.name(seat))
        return _("The square is taken: {name} moves to {square}.", name=self.name(seat), square=square)

    def jump(self, seat: int, origin: int, square: int) -> Text:
        name = self.name(seat)
        return {
            START: _("A lucky start! {name} flies to {square}.", name=name, square=square),
            BRIDGE: _("{name} crosses the bridge to {square}.", name=name, square=square),
            MAZE: _("{name} gets lost in the maze and goes back to {square}.", name=name, square=square),
            SKULL: _("The skull! {name} goes back to {square}.", name=name, square=square),
        }[origin]

    def stop(self, seat: int, square: int, turns: int | None) -> Text:
        name = self.name(seat)
        if square == INN:
            return _("{name} stays at the inn for one turn.", name=name)
        where = {WELL: _("falls into the well"), PRISON: _("goes to prison")}[square]
        if turns:
            return _("{name} {trapped} and misses two turns.", name=name, trapped=where)
        return _("{name} {trapped} and must wait for someone else.", name=name, trapped=where)
