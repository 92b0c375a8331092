"""What the races share on screen: a tray of dice to tap, and pawns that walk."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Protocol, TypeVar

from stolek.core.events import Event, Rolled
from stolek.core.text import Text, _
from stolek.games.race._shared.track.medal import medal
from stolek.games.race._shared.track.rules import ROLL, Finished, Race, Running, Walked
from stolek.scene import materials
from stolek.scene.cast import Mood, Pose
from stolek.scene.dice import THROW_MS, die, throws, tilt, tumbles
from stolek.scene.model import Beat, Burst, Emote, Fly, Gesture, Node, Scene, Spot, Take, Walk
from stolek.scene.painter import Painter
from stolek.scene.paper import Frame
from stolek.scene.reuse import lasting, reused
from stolek.scene.svg import Point, Svg
from stolek.scene.things import badge, finger, pawn

STEP_MS = 170
LONGEST_WALK_MS = 1400
#: All that a throw takes when it moves nothing. The sad face fades while the game goes on.
WASTED_THROW_MS, MOOD_MS = 380, 800
TRAY, THROWER = "dice", "thrower"


class Throwing(Running, Protocol):
    @property
    def turn(self) -> int: ...
    @property
    def dice(self) -> tuple[int, ...]: ...


class OnePieceEach(Throwing, Protocol):
    @property
    def squares(self) -> tuple[int, ...]: ...


Rules = TypeVar("Rules", bound=Race[Any])
RaceView = TypeVar("RaceView", bound=Throwing)
TrackView = TypeVar("TrackView", bound=OnePieceEach)


class RacePainter(Painter[Rules, RaceView]):
    """The board is a square. The tray, and any start, lie in a strip below it or on its left."""

    extents = ((720, 860), (1080, 940))
    is_same_for_all, has_prelude = True, False
    #: What ranks those who have not finished.
    measure: ClassVar[Text] = _("Whoever is farthest is ahead")

    @abstractmethod
    def how_far(self, view: RaceView, seat: int) -> Text:
        """The figure that ranks a seat which has not finished."""

    @abstractmethod
    def legend(self) -> Text:
        """The track in words, for those who do not see it."""

    @lasting
    def track(self) -> Node:
        return Node("track", (0, 0), label=self.say(self.legend()))

    @property
    def frame(self) -> Frame:
        """The board with its rim."""
        return self.layout((2, 2, 716, 716), (148, 3, 928, 928))

    @property
    def middle(self) -> Point:
        left, top, width, height = self.frame
        return left + width / 2, top + height / 2

    @property
    def start_at(self) -> Point:
        return self.layout((84, 794), (74, 862))

    @lasting
    def tray_at(self) -> Point:
        return self.layout((410, 792), (69, 490))

    @lasting
    def tray_size(self) -> Point:
        return self.layout((300, 118), (126, 290))

    @property
    def thrower_at(self) -> Point:
        (x, y), (width, height) = self.tray_at, self.tray_size
        return self.layout((x - width / 2 - 10, y), (x, y - height / 2 - 20))

    @property
    def finger_at(self) -> Point:
        x, y = self.tray_at
        return self.layout((x + 128, y - 30), (x + 14, y + 112))

    @property
    def dice_apart(self) -> Point:
        return self.layout((104, 0), (0, 124))

    def thrower(self, seat: int, mood: Mood = "calm") -> Svg:
        return badge(self.players[seat], self.layout(38, 44), mood)

    def tray(self, felt: str = "#3f8f55") -> Svg:
        (x, y), (width, height) = self.tray_at, self.tray_size
        return materials.tray(x - width / 2, y - height / 2, width, height, felt, rim=10)

    def passing_mood(self, seat: int, mood: Mood) -> Burst:
        """On the face by the tray. It outlasts a beat that holds nothing up."""
        return Burst(self.thrower_at, self.thrower(seat, mood), MOOD_MS, rises=False)

    def dice(self, view: RaceView) -> list[Node]:
        (x, y), (across, down) = self.tray_at, self.dice_apart
        offsets = [number - (len(view.dice) - 1) / 2 for number in range(len(view.dice))]
        size = self.layout(0.8, 0.9)
        return [
            Node(
                f"die-{n}",
                (x + across * off, y - 3 + down * off),
                die(face),
                turn=tilt(n, view.dice),
                scale=size,
                material="felt",
            )
            for n, (off, face) in enumerate(zip(offsets, view.dice, strict=True))
        ]

    def with_dice(self, view: RaceView, nodes: Sequence[Node], gestures: Sequence[Gesture] = ()) -> Scene:
        """The scene of these nodes, with the dice, the face of the one on turn, and the throw."""
        throw = [Gesture(seat, [ROLL], [TRAY]) for seat, moves in self.stage.moves.items() if ROLL in moves]
        (x, y), (width, height) = self.tray_at, self.tray_size
        label = _("Throw") if throw else _("Thrown: {faces}", faces=list(view.dice))
        tray = Node(TRAY, (x, y), label=self.say(label), area=(width + 4, height + 4, 30))
        face = self.thrower(self.winners[0], "glad") if len(self.winners) == 1 else self.thrower(view.turn)
        thrower = Node(THROWER, self.thrower_at, face)
        pointer = [finger(self.finger_at)] if throw else []
        return Scene([tray, thrower, *self.dice(view), *nodes, *pointer], [*throw, *gestures])

    def beats(self, event: Event, before: RaceView, after: RaceView) -> Iterable[Beat]:
        match event:
            case Rolled(seat, faces):
                ms = WASTED_THROW_MS if self.moves_nothing(event, before, after) else THROW_MS
                yield self.beat(ms, throws(self.name(seat), faces), *tumbles(self.dice(after)))
            case Finished(seat, place):
                first = self.first_home(seat)
                later = _("{name} finishes in place {place}.", name=self.name(seat), place=place)
                yield self.beat(1100, first if place == 1 else later, Burst(self.middle, medal(place)))

    def moves_nothing(self, rolled: Rolled, before: RaceView, after: RaceView) -> bool:
        return False

    def walking(
        self, key: str, points: Sequence[Point], told: Text | None, aside: Text | None, look: Svg
    ) -> Beat:
        ms = min(STEP_MS * len(points) + 100, LONGEST_WALK_MS)
        beat = self.beat(ms, told, Walk(key, points, look=look))
        beat.aside = self.say(aside or "")
        return beat

    def arrival(self, seat: int, square: int) -> Text:
        return _("{name} goes to square {square}.", name=self.name(seat), square=square)

    def too_far(self, seat: int) -> Text:
        return _("Too far! {name} walks the rest backward.", name=self.name(seat))

    def prompt(self, view: RaceView, seat: int) -> Text:
        return _("Tap the dice.") if len(view.dice) > 1 else _("Tap the die.")

    def first_home(self, seat: int) -> Text:
        return _("{name} is first at the finish!", name=self.name(seat))

    def why_over(self, view: RaceView) -> Text:
        in_order = _("The order at the finish: {names}.", names=[*map(self.name, view.finished)])
        finish = in_order if len(view.finished) > 1 else self.first_home(view.finished[0])
        return _("{finish} How far the others got: {racers}.", finish=finish, racers=self.racers(view))

    def why_ahead(self, view: RaceView) -> Text:
        if view.finished:
            return self.why_over(view)
        return _("{measure}: {racers}.", measure=self.measure, racers=self.racers(view))

    def racers(self, view: RaceView) -> list[Text]:
        """Those who have not finished, the farthest first."""
        seats = sorted(range(self.game.players), key=self.game.standing(view).__getitem__)
        return [
            _("{name} ({far})", name=self.name(seat), far=self.how_far(view, seat))
            for seat in seats[len(view.finished) :]
        ]


class TrackPainter(RacePainter[Rules, TrackView]):
    """For races with one pawn each."""

    @abstractmethod
    def place(self, square: int) -> Point: ...

    @property
    @abstractmethod
    def zoom(self) -> float:
        """The size of a pawn."""

    def figure(self, view: TrackView, seat: int, pose: Pose = "stand") -> Svg:
        return pawn(self.players[seat], pose)

    def whereabouts(self, view: TrackView, seat: int) -> Text:
        return _("{name}: square {square}", name=self.name(seat), square=view.squares[seat])

    def how_far(self, view: TrackView, seat: int) -> Text:
        return self.caption(view, seat, view.squares[seat])

    def is_at_start(self, view: TrackView, seat: int) -> bool:
        return bool(view.squares[seat] == self.game.start().squares[seat])

    def scene(self, view: TrackView) -> Scene:
        return self.with_dice(view, [self.track, *self.pawns(view)])

    @reused
    def pawns(self, view: TrackView) -> list[Node]:
        pawns = [self.pawn(view, seat) for seat in range(self.game.players)]
        return sorted(pawns, key=lambda node: node.at[1])

    def huddle(self, square: int, number: int, count: int) -> Point:
        """How far from the middle of a square one of the pawns on it stands."""
        return 0 if count == 1 else 26 if number % 2 else -26, 0 if count < 3 else 24 if number > 1 else -20

    def pawn(self, view: TrackView, seat: int) -> Node:
        square = view.squares[seat]
        company = [other for other, at in enumerate(view.squares) if at == square]
        (x, y), number = self.place(square), company.index(seat)
        zoom = self.zoom if len(company) == 1 else self.zoom * 0.85
        right, down = self.huddle(square, number, len(company))
        label = self.say(self.whereabouts(view, seat))
        look = self.figure(view, seat, self.pose(seat))
        return Node(f"pawn-{seat}", (x + right * zoom, y + down * zoom), look, label, scale=zoom)

    def beats(self, event: Event, before: TrackView, after: TrackView) -> Iterable[Beat]:
        if isinstance(event, Walked):
            points = [self.place(square) for square in event.squares]
            told = self.too_far(event.seat) if event.bounced else None
            aside, look = self.arrival(event.seat, event.squares[-1]), self.walker(before, event)
            yield self.walking(f"pawn-{event.seat}", points, told, aside, look)
        yield from super().beats(event, before, after)

    def walker(self, view: TrackView, walked: Walked) -> Svg:
        return self.figure(view, walked.seat, "step")

    def acting(self, view: TrackView, seat: int, pose: Pose) -> Emote:
        """A pawn jumps for joy, or sinks in any other pose."""
        return Emote(f"pawn-{seat}", self.figure(view, seat, pose), "jump" if pose == "cheer" else "sink")

    def leaving(self) -> Beat:
        """The pawns leave their squares for a finale."""
        return self.beat(150, None, *(Take(f"pawn-{seat}") for seat in range(self.game.players)))

    def party_places(self, at: Point, size: float) -> dict[int, Spot]:
        """Where each seat stands in a finale: the winners in the middle, and the others to both sides."""
        (x, y), count = at, len(self.winners)
        large = size * (1, 0.8, 0.62, 0.55)[count - 1]
        places = {
            seat: Spot((x + (number - (count - 1) / 2) * 62 * large, y), scale=large)
            for number, seat in enumerate(self.winners)
        }
        for number, seat in enumerate(sorted({*range(self.game.players)} - {*self.winners})):
            aside = (31 * large * count + size * (22 + 30 * (number // 2))) * (-1) ** number
            places[seat] = Spot((x - aside, y + size * 16), scale=size * 0.55)
        return places

    def party(self, view: TrackView, places: Mapping[int, Spot]) -> Iterable[Fly]:
        """At these places the winners jump and the others sway."""
        for seat, spot in reversed(list(places.items())):
            (x, y), won = spot.at, seat in self.winners
            spots = [
                Spot((x, y - 14 * spot.scale * won * (step % 2)), 4 * (-1) ** (step // 2), spot.scale)
                for step in range(9)
            ]
            yield Fly(self.figure(view, seat, self.pose(seat)), spots, (0.06, 1))

    def caption(self, view: TrackView, seat: int, score: float) -> Text:
        return _("square {square}", square=score)

    def describe(self, view: TrackView) -> list[str]:
        return [self.say(self.legend())]
