"""The picture of a game of ludo."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from math import dist
from typing import ClassVar

from msgspec.structs import replace

from stolek.core.events import Event
from stolek.core.text import Text, _, ngettext
from stolek.games.race._shared.horses import words
from stolek.games.race._shared.horses.cross import Cross
from stolek.games.race._shared.horses.paths import STABLE, STAR, Path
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
from stolek.scene.dice import FACE_NAMES, die
from stolek.scene.model import Beat, Board, Burst, Gesture, Node, Scene, Shake, Walk
from stolek.scene.palette import INK, PAPER, Colour
from stolek.scene.players import Player
from stolek.scene.svg import Point, Svg, box, circle, emoji, group, join, stroke, through
from stolek.scene.things import FINGERTIP, badge, framed, pawn, square_board, star

STALLS = 4
RIM = 13
NOBODY = Colour("#b3a58f", "#8a7c66", "#e9e0cf")
HORSESHOE = stroke("M-13 17C-27-4-16-19 0-19S27-4 13 17", "#5b6470", 8)


class HorsesPainter(RacePainter[Horses, State]):
    #: The head of each corner's pieces.
    animals: ClassVar[Sequence[str]]
    #: They show best on their colour itself, and dark ones on its tint.
    pale_animals: ClassVar[bool] = False
    backdrop: ClassVar[str]
    ground: ClassVar[str]
    road: ClassVar[str]
    measure = _("The steps of all pieces are added up")

    @abstractmethod
    def scenery(self) -> Svg:
        """The world, and what stands beside the board."""

    @property
    def cross(self) -> Cross:
        return Cross(self.game.course, self.middle, self.frame[2] - 2 * RIM)

    def place(self, seat: int, place: int, piece: int = 0) -> Point:
        return self.cross.place(self.game.corner(seat), place, piece)

    def figure(self, seat: int) -> Svg:
        name, _face, colour = self.players[seat]
        behind = colour._replace(light=colour.main) if self.pale_animals else colour
        return pawn(Player(name, self.animals[self.game.corner(seat)], behind))

    def board(self) -> Board:
        cross = self.cross
        track = [cross.place(0, place) for place in range(self.game.track)]
        board = square_board(
            framed(*self.frame, self.ground, rim=10),
            stroke(through(track) + "z", self.road, cross.cell * 0.98),
            join(circle(cross.cell * 0.42, PAPER, at) for at in track),
            circle(
                cross.cell * (0.95 if 0 < cross.course.rungs < cross.arm - 1 else 0.5), PAPER, cross.middle
            ),
            emoji("🏆", cross.cell * 0.8, cross.middle),
            join(self.quarter(corner) for corner in range(CORNERS)),
        )
        return Board(self.width, self.height, group(self.scenery(), board, self.tray()), self.backdrop)

    def quarter(self, corner: int) -> Svg:
        """One colour's stable, star, horseshoe and way home."""
        cross, course = self.cross, self.game.course
        owner = next((p for seat, p in enumerate(self.players) if self.game.corner(seat) == corner), None)
        colour, zoom, size = owner.colour if owner else NOBODY, cross.cell / 64, cross.stable_size
        stalls = [cross.place(corner, STABLE, piece) for piece in range(STALLS)]
        lane = [
            group(
                box(58, 58, colour.main, 14),
                group(die(place - course.horseshoe), scale=0.42)
                if course.numbered
                else circle(20, colour.light),
                at=cross.place(corner, place),
                scale=zoom,
            )
            for place in range(course.track, course.last + (not course.rungs))
        ]
        arrow = stroke("M0 11V-11M-9-2 0-11 9-2", colour.main, 5)
        outer = cross.point((-cross.arm - 0.08, cross.arm + 0.08), corner)
        return group(
            box(size, size, colour.light, 26, cross.stable(corner), stroke=colour.main, stroke_width=6),
            join(circle(size * 0.19, PAPER, at) for at in stalls),
            group(badge(owner, 24), at=outer) if owner else group(),
            group(circle(29, colour.main), star(22), at=cross.place(corner, STAR), scale=zoom),
            group(arrow, at=cross.place(corner, STAR + 1), turn=90 * corner, scale=zoom),
            group(circle(27, colour.light), HORSESHOE, at=cross.place(corner, course.horseshoe), scale=zoom),
            *lane,
        )

    def scene(self, view: State) -> Scene:
        paths = self.paths(view)
        waiting: list[Node] = []
        movable: list[Node] = []
        for seat, places in enumerate(view.pieces):
            for piece, place in enumerate(places):
                moves = seat == view.turn and place in paths
                (movable if moves else waiting).append(self.piece(view, seat, piece, paths))
        for at, node in enumerate(movable):
            gap = min((dist(node.at, other.at) for other in movable if other is not node), default=FINGERTIP)
            # Pieces that lie this close are tapped as the squares of a dense board.
            if gap < FINGERTIP:
                movable[at] = replace(node, area=(gap / node.scale,) * 3, mark="square")
        gestures = [
            Gesture(seat, [move_of(place)], [f"piece-{seat}-{piece}"])
            for seat in self.stage.moves
            for piece, place in enumerate(view.pieces[seat])
            if place in paths
        ]
        nodes = [
            Node("track", (0, 0), label=self.say(words.legend(self.game.course))),
            *(self.trail(view, place, path) for place, path in paths.items()),
            *sorted(waiting, key=lambda node: node.at[1]),
            *(self.landing(view, place, paths) for place in paths),
            *sorted(movable, key=lambda node: node.at[1]),
        ]
        return self.with_dice(view, nodes, gestures)

    def paths(self, view: State) -> dict[int, Path]:
        return self.game.paths(view) if view.stage == "moving" else {}

    def piece(self, view: State, seat: int, piece: int, paths: dict[int, Path]) -> Node:
        place, course = view.pieces[seat][piece], self.game.course
        retired = course.rungs and course.is_home(place)
        zoom = 0.55 if retired else max(self.cross.cell / 64, 0.85)
        if place == STABLE:
            zoom = self.layout(1.1, 1.32)
        side = (FINGERTIP + 1) / min(zoom, 1.1)
        return Node(
            f"piece-{seat}-{piece}",
            self.place(seat, place, piece),
            self.figure(seat),
            self.say(self.whereabouts(view, seat, place, paths)),
            area=(side, side, side / 2) if seat == view.turn and not retired else None,
            scale=zoom,
        )

    def whereabouts(self, view: State, seat: int, place: int, paths: dict[int, Path]) -> Text:
        """Where a piece stands, and what that means to the one on turn."""
        game = self.game
        where = _("{name}: {place}", name=self.name(seat), place=words.place_name(game.course, place))
        if seat != view.turn and game.course.is_on_track(place):
            seen = game.as_seen_by(view.turn, seat, place)
            return _(
                "{where} ({name} counts it as {seen})", where=where, name=self.name(view.turn), seen=seen
            )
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
            f"trail-{place}", (0, 0), stroke(dots, self.players[seat].colour.main, 9, stroke_dasharray="0 16")
        )

    def landing(self, view: State, place: int, paths: dict[int, Path]) -> Node:
        """Where a piece would land. Tapping it moves that piece, unless a finger could mean another."""
        seat, end, cell = view.turn, paths[place].places[-1], self.cross.cell
        ring = circle(cell * 0.46, "none", stroke=self.players[seat].colour.main, stroke_width=8)
        hit = end in self.game.rivals(view, seat)
        inside = emoji("💥", cell * 0.7, (cell * 0.3, -cell * 0.4)) if hit else emoji("👣", cell * 0.6)
        others = [
            spot for start, path in paths.items() if start != place for spot in (start, path.places[-1])
        ]
        alone = all(dist(self.place(seat, end), self.place(seat, spot)) >= FINGERTIP for spot in others)
        look = group(circle(cell * 0.55, "none", stroke=INK, stroke_width=2), ring, inside)
        area, piece = (
            (FINGERTIP, FINGERTIP, FINGERTIP / 2) if alone else None,
            f"piece-{seat}-{view.pieces[seat].index(place)}",
        )
        return Node(
            f"landing-{place}", self.place(seat, end), look, area=area, mark="quiet", stands_for=piece
        )

    def beats(self, event: Event, before: State, after: State) -> Iterable[Beat]:
        match event:
            case Moved(seat, piece, path):
                points = [self.place(seat, place, piece) for place in path.places]
                end = path.places[-1]
                aside = self.arrival(seat, end) if STAR < end <= self.game.course.horseshoe else None
                yield self.walking(
                    f"piece-{seat}-{piece}", points, self.story(before, event), aside, self.figure(seat)
                )
            case Captured(seat, victim, piece):
                told = _(
                    "{name} captures! {victim} goes back to the stable.",
                    name=self.name(seat),
                    victim=self.name(victim),
                )
                bang = Burst(self.place(victim, before.pieces[victim][piece]), emoji("💥", 130))
                yield self.beat(
                    900, told, bang, Walk(f"piece-{victim}-{piece}", [self.place(victim, STABLE, piece)])
                )
            case Stuck(seat, reason):
                told = _(
                    "{name} throws {die} and cannot move. {reason}",
                    name=self.name(seat),
                    die=FACE_NAMES[after.dice[0]],
                    reason=reason,
                )
                yield self.beat(
                    300, told, *(Shake(f"piece-{seat}-{piece}") for piece in range(self.game.pieces))
                )
            case ThrowsAgain():
                yield self.beat(0, None, Burst(self.tray_at, emoji("🔁", 90)))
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
            self.whereabouts(view, seat, place, paths)
            for seat, places in enumerate(view.pieces)
            for place in sorted(places)
        ]
        return [*map(self.say, [words.legend(self.game.course), *pieces])]
