"""The goose's meadow."""

from collections.abc import Iterable

from stolek.core.events import Event
from stolek.core.text import Text, _, ngettext
from stolek.games.race._shared.track.painter import TrackPainter
from stolek.games.race.goose import rules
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
from stolek.games.race.goose.spiral import MEADOW, PICTURES, TILES, Spiral, centre_of, painted
from stolek.scene.cast import Pose
from stolek.scene.dice import die
from stolek.scene.model import Beat, Board, Burst, Shake, Walk
from stolek.scene.painter import COVER
from stolek.scene.svg import NOTHING, Point, Svg, circle, emoji, group, rect, stroke
from stolek.scene.things import square_board
from stolek.scene.world import grass

PHONE = Spiral(centre=(338, 338), reach=(366, 344), pitch=87, turns=2.6)
TV = Spiral(centre=(583, 441), reach=(476, 449), pitch=112, turns=2.4)
LONGEST_THROW = 12


class GoosePainter(TrackPainter[Goose, State]):
    example = ("0 roll", "* 1 3", "1 roll", "* 6 3", "0 roll", "* 2 3")

    @property
    def spiral(self) -> Spiral:
        return self.layout(PHONE, TV)

    def cover(self) -> Svg:
        road = "M-20 176H205A66 66 0 0 0 205 44H105A42 42 0 0 0 78 118"
        return group(
            rect(0, 0, *COVER, MEADOW),
            stroke(road, "#8a5a2b", 50),
            stroke(road, TILES[0], 44),
            stroke(road, TILES[1], 44, stroke_dasharray="40 40", stroke_linecap="butt"),
            group(PICTURES[WELL][1], at=(262, 84), scale=0.8),
            group(PICTURES[BRIDGE][1], at=(118, 44), scale=0.7),
            circle(52, "#7cc7ee", (172, 110)),
            emoji("🪿", 104, (172, 104)),
            group(die(6), at=(52, 172), turn=-14, scale=0.52),
            group(die(3), at=(112, 182), turn=12, scale=0.52),
        )

    def board(self) -> Board:
        around = self.surroundings(MEADOW, grass(), "🌳")
        art = group(around, self.mascot("🌻"), square_board(painted(self.spiral)), self.tray())
        return Board(self.width, self.height, art, MEADOW)

    @property
    def zoom(self) -> float:
        return self.spiral.zoom

    def figure(self, view: State, seat: int, pose: Pose = "stand") -> Svg:
        return group(
            super().figure(view, seat, pose), emoji("💤", 34, (26, -46)) if view.is_waiting(seat) else NOTHING
        )

    def place(self, square: int) -> Point:
        return centre_of(self.spiral, square)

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
                yield self.beat(900, again, Burst(self.place(square), emoji("🪿", 130)))
            case rules.Jumped(seat, origin, square):
                yield self.beat(600, self.jump(seat, origin, square), Shake(f"pawn-{seat}"))
                yield self.beat(800, None, Walk(f"pawn-{seat}", [self.place(square)]))
            case rules.Displaced(seat, square):
                swap = self.making_room(seat, square)
                yield self.beat(1100, swap, Walk(f"pawn-{seat}", [self.place(square)]))
            case rules.Stopped(seat, square, turns):
                asleep = Burst(self.place(square), emoji("💤", 90))
                yield self.beat(1400, self.stop(seat, square, turns), Shake(f"pawn-{seat}"), asleep)
            case rules.MissedTurn(seat):
                yield self.beat(900, _("{name} misses a turn.", name=self.name(seat)), Shake(f"pawn-{seat}"))
            case rules.Freed(seat):
                free = _("Everyone is stuck, so {name} goes free.", name=self.name(seat))
                yield self.beat(1400, free, Shake(f"pawn-{seat}"))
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
