"""The picture of a game of ludo."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar

from stolek.core.events import Event
from stolek.core.text import Text, _
from stolek.games.race.horses.cross import Cross
from stolek.games.race.horses.game import CORNERS, Captured, Horses, Moved, State, Stuck, ThrowsAgain, move_of
from stolek.games.race.horses.paths import STABLE, STAR, Path
from stolek.games.race.painter import TRAY, RacePainter
from stolek.scene.dice import die
from stolek.scene.model import Beat, Board, Burst, Gesture, Node, Scene, Shake, Walk
from stolek.scene.palette import INK, PAPER, Colour
from stolek.scene.players import Player
from stolek.scene.svg import Point, Svg, box, circle, emoji, group, join, stroke, through
from stolek.scene.things import badge, framed, pawn, star

STALLS = 4
NOBODY = Colour("#b3a58f", "#8a7c66", "#e9e0cf")
HORSESHOE = stroke("M-13 17C-27-4-16-19 0-19S27-4 13 17", "#5b6470", 8)


class HorsesPainter(RacePainter[Horses, State]):
    #: The head of each corner's pieces.
    animals: ClassVar[Sequence[str]]
    backdrop: ClassVar[str]
    ground: ClassVar[str]
    road: ClassVar[str]

    @abstractmethod
    def scenery(self) -> Svg:
        """What stands around the board."""

    @property
    def cross(self) -> Cross:
        return Cross(self.game.course, *self.layout(((360, 424), 690), ((560, 470), 890)))

    def place(self, seat: int, place: int, piece: int = 0) -> Point:
        return self.cross.place(self.game.corner(seat), place, piece)

    def figure(self, seat: int) -> Svg:
        name, _face, colour = self.players[seat]
        return pawn(Player(name, self.animals[self.game.corner(seat)], colour._replace(light=colour.main)))

    def board(self) -> Board:
        cross = self.cross
        (x, y), half = cross.middle, cross.span / 2 + 13
        track = [cross.place(0, place) for place in range(self.game.track)]
        art = group(
            self.scenery(),
            framed(x - half, y - half, 2 * half, 2 * half, self.ground, rim=10),
            stroke(through(track) + "z", self.road, cross.cell * 0.98),
            join(circle(cross.cell * 0.42, PAPER, at) for at in track),
            circle(
                cross.cell * (0.95 if 0 < cross.course.rungs < cross.arm - 1 else 0.5), PAPER, cross.middle
            ),
            emoji("🏆", cross.cell * 0.8, cross.middle),
            join(self.quarter(corner) for corner in range(CORNERS)),
            self.tray(),
        )
        return Board(self.width, self.height, art, self.backdrop)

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
                if course.rungs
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
        paths = self.game.paths(view) if view.stage == "moving" else {}
        pieces = [
            self.piece(view, seat, n) for seat in range(self.game.players) for n in range(self.game.pieces)
        ]
        gestures = [
            Gesture(seat, [move_of(place)], [f"piece-{seat}-{piece}"])
            for seat in self.stage.moves
            for piece, place in enumerate(view.pieces[seat])
            if place in paths
        ]
        landings = [self.landing(view, place, paths) for place in paths]
        trails = [self.trail(view, place, path) for place, path in paths.items()]
        return self.with_dice(
            view, [*trails, *sorted(pieces, key=lambda node: node.at[1]), *landings], gestures
        )

    def piece(self, view: State, seat: int, piece: int) -> Node:
        place, course, cell = view.pieces[seat][piece], self.game.course, self.cross.cell
        where = _("square {square}", square=place)
        if place == STABLE:
            where = _("in the stable")
        elif course.is_home(place):
            where = _("home")
        elif place > course.horseshoe:
            where = _("on rung {n}", n=place - course.horseshoe)
        zoom = (
            1.1
            if place == STABLE
            else 0.55
            if course.rungs and course.is_home(place)
            else max(cell / 64, 0.85)
        )
        return Node(
            f"piece-{seat}-{piece}",
            self.place(seat, place, piece),
            self.figure(seat),
            f"{self.name(seat)}: {self.say(where)}",
            area=(80, 92, 40) if seat == view.turn else None,
            scale=zoom * self.layout(1, 1.2 if place == STABLE else 1),
        )

    def trail(self, view: State, place: int, path: Path) -> Node:
        seat = view.turn
        start = self.place(seat, place, view.pieces[seat].index(place))
        dots = through([start, *(self.place(seat, step) for step in path.places)])
        return Node(
            f"trail-{place}", (0, 0), stroke(dots, self.players[seat].colour.main, 9, stroke_dasharray="0 16")
        )

    def landing(self, view: State, place: int, paths: dict[int, Path]) -> Node:
        """Where a piece would land. Tapping it moves that piece, unless two could land there."""
        seat, end, cell = view.turn, paths[place].places[-1], self.cross.cell
        ring = circle(cell * 0.46, "none", stroke=self.players[seat].colour.main, stroke_width=8)
        hit = end in self.game.rivals(view, seat)
        inside = emoji("💥", cell * 0.7, (cell * 0.3, -cell * 0.4)) if hit else emoji("👣", cell * 0.6)
        alone = sum(path.places[-1] == end for path in paths.values()) == 1
        look = group(circle(cell * 0.55, "none", stroke=INK, stroke_width=2), ring, inside)
        area, piece = (
            (cell, cell, cell / 2) if alone else None,
            f"piece-{seat}-{view.pieces[seat].index(place)}",
        )
        return Node(
            f"landing-{place}", self.place(seat, end), look, area=area, mark="quiet", stands_for=piece
        )

    def beats(self, event: Event, before: State, after: State) -> Iterable[Beat]:
        match event:
            case Moved(seat, piece, path):
                points = [self.place(seat, place, piece) for place in path.places]
                yield self.walking(f"piece-{seat}-{piece}", points, self.story(before, event))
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
                    die=after.dice[0],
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
        if end > course.horseshoe:
            return _("{name} climbs a rung.", name=name)
        return self.too_far(moved.seat) if moved.path.bounced else None

    def prompt(self, view: State, seat: int) -> Text:
        if view.stage == "moving":
            return _("Tap the piece to move.")
        return _("Try again for a six.") if view.tries else super().prompt(view, seat)

    def explain(self, view: State, seat: int, taps: Sequence[str]) -> Text | None:
        if TRAY in taps:
            return _("Move one of your own pieces.")
        tapped = [place for piece, place in enumerate(view.pieces[seat]) if f"piece-{seat}-{piece}" in taps]
        return self.refusal(view, seat, move_of(tapped[0])) if tapped else None

    def caption(self, view: State, seat: int, score: float) -> Text:
        return _("home: {n}/{pieces}", n=score, pieces=self.game.pieces)
