"""The picture of a game of ludo."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from math import dist

from msgspec.structs import replace

from stolek.core.events import Event, Rolled
from stolek.core.text import Text, _, ngettext
from stolek.games.race._shared.horses import signs, words
from stolek.games.race._shared.horses.circuit import LIFT, Circuit
from stolek.games.race._shared.horses.paths import SIX, STABLE, STAR, Path
from stolek.games.race._shared.horses.rules import (
    CORNERS,
    Captured,
    Horses,
    Moved,
    State,
    Stuck,
    ThrowsAgain,
    move_of,
)
from stolek.games.race._shared.track.painter import TRAY, RacePainter
from stolek.scene.cast import Pose
from stolek.scene.dice import FACE_NAMES
from stolek.scene.model import Beat, Burst, Emote, Gesture, Node, Scene, Take, Walk
from stolek.scene.palette import Colour
from stolek.scene.paper import Frame
from stolek.scene.reuse import lasting, reused
from stolek.scene.svg import Point, Svg, group, stroke, through
from stolek.scene.things import FINGERTIP

NOBODY = Colour("#b39a76", "#7d6a50", "#eee2cb")


class HorsesPainter(RacePainter[Horses, State]):
    """The course fills the picture, and the tray lies where it leaves room."""

    extents = ((720, 920), (1120, 940))
    measure = _("The steps of all pieces are added up")

    @property
    @abstractmethod
    def circuit(self) -> Circuit: ...

    @abstractmethod
    def place(self, seat: int, place: int, piece: int = 0) -> Point: ...

    @abstractmethod
    def zoom(self, place: int) -> float:
        """The size of a piece that stands there."""

    @abstractmethod
    def figure(self, seat: int, place: int = STABLE, pose: Pose = "stand") -> Svg: ...

    @abstractmethod
    def wish_at(self, seat: int, place: int, fellows: Sequence[int]) -> tuple[Point, float]:
        """Where a piece shows the number that its next rung needs, and the angle from there to the piece."""

    @abstractmethod
    def honour(self, seat: int) -> Node:
        """What decorates a winner's stable."""

    @property
    def frame(self) -> Frame:
        return 0, 0, self.width, self.height

    @lasting
    def tray_size(self) -> Point:
        return self.layout((118, 118), (132, 132))

    @property
    def finger_at(self) -> Point:
        x, y = self.tray_at
        return x + 22, y + 32

    @property
    def colours(self) -> list[Colour]:
        """Of the four corners."""
        owned = {self.game.corner(seat): player.colour for seat, player in enumerate(self.players)}
        return [owned.get(corner, NOBODY) for corner in range(CORNERS)]

    def legend(self) -> Text:
        return words.legend(self.game.course)

    def scene(self, view: State) -> Scene:
        gestures = [
            Gesture(seat, [move_of(place)], [f"piece-{seat}-{view.pieces[seat].index(place)}"])
            for seat in self.stage.moves
            for place in self.paths(view)
        ]
        return self.with_dice(view, self.course(view), gestures)

    @reused
    def course(self, view: State) -> list[Node]:
        paths = self.paths(view)
        waiting: list[Node] = []
        movable: list[Node] = []
        for seat, places in enumerate(view.pieces):
            for piece, place in enumerate(places):
                moves = seat == view.turn and place in paths and piece == places.index(place)
                (movable if moves else waiting).append(self.piece(view, seat, piece, paths))
        for at, node in enumerate(movable):
            gap = min((dist(node.at, other.at) for other in movable if other is not node), default=FINGERTIP)
            # Pieces that lie this close are tapped as the squares of a dense board.
            if gap < FINGERTIP:
                movable[at] = replace(node, area=(gap / node.scale,) * 3, mark="square")
        return [
            self.track,
            *(self.trail(view, place, path) for place, path in paths.items()),
            *map(self.honour, self.winners),
            *sorted(waiting, key=lambda node: node.at[1]),
            *(() if self.stage.is_over else self.wishes(view)),
            *(self.landing(view, place, paths) for place in paths),
            *sorted(movable, key=lambda node: node.at[1]),
        ]

    @reused
    def paths(self, view: State) -> dict[int, Path]:
        return self.game.paths(view) if view.stage == "moving" else {}

    def piece(self, view: State, seat: int, piece: int, paths: dict[int, Path]) -> Node:
        place = view.pieces[seat][piece]
        node, first = self.standing(view.turn, seat, piece, place), view.pieces[seat].index(place)
        if seat != view.turn or place not in paths:
            return node
        node = replace(node, label=self.say(self.prospect(view, seat, place, paths)))
        # Of those in the stable, one beckons for all.
        return (
            replace(node, mark="quiet", stands_for=f"piece-{seat}-{first}")
            if node.area and piece != first
            else node
        )

    @reused
    def standing(self, turn: int, seat: int, piece: int, place: int) -> Node:
        course, zoom = self.game.course, self.zoom(place)
        retired, side = course.rungs and course.is_home(place), (FINGERTIP + 1) / zoom
        return Node(
            f"piece-{seat}-{piece}",
            self.place(seat, place, piece),
            self.figure(seat, place, self.pose(seat)),
            self.say(self.whereabouts(turn, seat, place)),
            area=(side, side, side / 2) if seat == turn and not retired else None,
            scale=zoom,
        )

    def wishes(self, view: State) -> Iterable[Node]:
        """The number that each climber needs, if the next rung is free. It is largest for who is to throw."""
        course = self.game.course
        if not course.numbered:
            return
        for seat, places in enumerate(view.pieces):
            if seat == view.turn and view.stage == "moving":
                continue
            size = self.zoom(STAR) * (1 if seat == view.turn else 0.7)
            for place in (place for place in places if course.horseshoe <= place < course.last):
                at, towards = self.wish_at(seat, place, places)
                for face in range(1, SIX + 1):
                    if isinstance(course.climb(place, face, places), Path):
                        look = signs.wish(face, self.players[seat].colour, towards)
                        yield Node(f"wish-{seat}-{place}", at, look, scale=size)

    def guides(self, view: State) -> Iterable[Node]:
        paths = self.paths(view)
        for place, path in paths.items():
            yield from (self.trail(view, place, path), self.landing(view, place, paths))
        yield from self.wishes(view)

    def whereabouts(self, turn: int, seat: int, place: int) -> Text:
        """Where a piece stands, and what that means to the one on turn."""
        game = self.game
        where = _("{name}: {place}", name=self.name(seat), place=words.place_name(game.course, place))
        if seat == turn or not game.course.is_on_track(place):
            return where
        seen = game.as_seen_by(turn, seat, place)
        return _("{where} ({name} counts it as {seen})", where=where, name=self.name(turn), seen=seen)

    def prospect(self, view: State, seat: int, place: int, paths: dict[int, Path]) -> Text:
        """With where it could go."""
        game, where = self.game, self.whereabouts(view.turn, seat, place)
        if seat != view.turn or place not in paths:
            return where
        end = paths[place].places[-1]
        onward = _("{where}; after the move: {end}", where=where, end=words.place_name(game.course, end))
        return _("{move}, with a capture", move=onward) if end in game.rivals(view, seat) else onward

    def trail(self, view: State, place: int, path: Path) -> Node:
        seat = view.turn
        start = self.place(seat, place, view.pieces[seat].index(place))
        dots = through([start, *(self.place(seat, step) for step in path.places)])
        return Node(
            f"trail-{place}",
            (0, LIFT),
            stroke(dots, self.players[seat].colour.main, 9, stroke_dasharray="0 16"),
        )

    def landing(self, view: State, place: int, paths: dict[int, Path]) -> Node:
        """Where a piece would land. Tapping it moves that piece, unless a finger could mean another."""
        seat, end = view.turn, paths[place].places[-1]
        target = signs.target(self.players[seat].colour, captures=end in self.game.rivals(view, seat))
        others = [
            spot for start, path in paths.items() if start != place for spot in (start, path.places[-1])
        ]
        alone = all(dist(self.place(seat, end), self.place(seat, spot)) >= FINGERTIP for spot in others)
        look = group(target, at=(0, LIFT), scale=self.circuit.trail.pitch / 66)
        area, piece = (
            (FINGERTIP, FINGERTIP, FINGERTIP / 2) if alone else None,
            f"piece-{seat}-{view.pieces[seat].index(place)}",
        )
        return Node(
            f"landing-{place}", self.place(seat, end), look, area=area, mark="quiet", stands_for=piece
        )

    def moves_nothing(self, rolled: Rolled, before: State, after: State) -> bool:
        return after.stage != "moving"

    def beats(self, event: Event, before: State, after: State) -> Iterable[Beat]:
        match event:
            case Moved(seat, piece, path):
                points = [self.place(seat, place, piece) for place in path.places]
                key, end = f"piece-{seat}-{piece}", path.places[-1]
                aside = self.arrival(seat, end) if STAR < end <= self.game.course.horseshoe else None
                look = self.figure(seat, path.places[len(points) // 2], "step")
                yield self.walking(key, points, self.story(before, event), aside, look)
                if end > self.game.course.horseshoe:
                    yield self.beat(0, None, Emote(key, self.figure(seat, end, "cheer")))
                if seat in after.finished:
                    # No scene comes between this and a finale, in which they would linger.
                    yield self.beat(0, None, *(Take(node.key) for node in self.guides(before)))
            case Captured(seat, victim, piece):
                told = _(
                    "{name} captures! {victim} goes back to the stable.",
                    name=self.name(seat),
                    victim=self.name(victim),
                )
                place = before.pieces[victim][piece]
                bang = Burst(self.place(victim, place), group(signs.BANG, scale=2))
                home, sad = [self.place(victim, STABLE, piece)], self.figure(victim, place, "droop")
                yield self.beat(900, told, bang, Walk(f"piece-{victim}-{piece}", home, look=sad))
            case Stuck(seat, reason):
                told = _(
                    "{name} throws {die} and cannot move. {reason}",
                    name=self.name(seat),
                    die=FACE_NAMES[after.dice[0]],
                    reason=reason,
                )
                drooping = [
                    Emote(f"piece-{seat}-{piece}", self.figure(seat, place, "droop"), "sink")
                    for piece, place in enumerate(after.pieces[seat])
                    if not self.game.course.is_home(place)
                ]
                yield self.beat(0, told, self.passing_mood(seat, "sad"), *drooping)
            case ThrowsAgain():
                yield self.beat(0, None, Burst(self.tray_at, signs.AGAIN))
            case _:
                yield from super().beats(event, before, after)

    def story(self, before: State, moved: Moved) -> Text | None:
        name, end, course = self.name(moved.seat), moved.path.places[-1], self.game.course
        if before.pieces[moved.seat][moved.piece] == STABLE:
            return _("{name} brings a piece out.", name=name)
        if moved.path.blocked:
            return _("No overtaking: {name} stops behind another piece.", name=name)
        if course.is_home(end):
            return _("{name} has a piece home!", name=name)
        if end > course.horseshoe and course.open_rungs:
            return _("{name} climbs the rungs.", name=name)
        if end > course.horseshoe:
            return _("{name} climbs a rung.", name=name)
        return self.too_far(moved.seat) if moved.path.bounced else None

    def prompt(self, view: State, seat: int) -> Text:
        if view.stage == "moving":
            return _("Tap the piece to move.")
        if view.tries:
            return _("Try again for a six.") if STABLE in view.pieces[seat] else _("You have another try.")
        return super().prompt(view, seat)

    def first_home(self, seat: int) -> Text:
        if self.game.pieces == 1:
            return super().first_home(seat)
        return _("{name} is the first with every piece home!", name=self.name(seat))

    def how_far(self, view: State, seat: int) -> Text:
        return ngettext("{n} step", "{n} steps", sum(place - STABLE for place in view.pieces[seat]))

    def lesson(self, view: State, seat: int) -> Text:
        return words.lesson(self.game, view, seat)

    def explain(self, view: State, seat: int, taps: Sequence[str]) -> Text | None:
        if TRAY in taps:
            return _("Move one of your own pieces.")
        tapped = [place for piece, place in enumerate(view.pieces[seat]) if f"piece-{seat}-{piece}" in taps]
        return self.refusal(view, seat, move_of(tapped[0])) if tapped else None

    def caption(self, view: State, seat: int, score: float) -> Text:
        return _("home: {n}/{pieces}", n=score, pieces=self.game.pieces)

    def describe(self, view: State) -> list[str]:
        paths = self.paths(view)
        pieces = [
            self.prospect(view, seat, place, paths)
            for seat, places in enumerate(view.pieces)
            for place in sorted(places)
        ]
        return [*map(self.say, [self.legend(), *pieces])]
