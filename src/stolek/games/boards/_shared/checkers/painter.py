"""The picture of a game of draughts."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import ClassVar

from stolek.core.events import Event
from stolek.core.text import Text, _, ngettext
from stolek.games.boards._shared.checkers.board import Board as Geometry
from stolek.games.boards._shared.checkers.board import Position
from stolek.games.boards._shared.checkers.moves import Move, shortcuts
from stolek.games.boards._shared.checkers.notation import write_move
from stolek.games.boards._shared.checkers.rules import Checkers, Huffed, Moved, State, Warned
from stolek.games.boards._shared.duel import BLACK, WHITE, Ended
from stolek.games.boards._shared.grid import Grid, Kind
from stolek.games.boards._shared.places import Place
from stolek.games.boards._shared.sides import MAY_CLAIM, DuelPainter, last_choice
from stolek.games.boards._shared.squares import Squares, diagram
from stolek.games.boards._shared.stones import CROSS, STONES, used_stone
from stolek.games.boards._shared.wood import Woods
from stolek.scene.model import Beat, Board, Burst, Gesture, Halfway, Node, Put, Scene, Shake, Take, Walk
from stolek.scene.palette import BAD, PAPER
from stolek.scene.reuse import lasting, reused, tapping
from stolek.scene.svg import Point, circle, emoji, group

JUMP_MS = 330
PIECE_NAMES = ((_("white man"), _("white king")), (_("black man"), _("black king")))
PUFF = "💨"
JUMP_ON = _("Jump on: tap where it lands next.")
JUMP_ON_OR_STOP = _("Jump on, or tap the hand to end your move.")


@cache
def grid_of(squares: Squares, geometry: Geometry) -> Grid:
    return Grid(squares, {at: (geometry.names[at], cell) for at, cell in geometry.cells.items()})


class CheckersPainter(DuelPainter[Checkers, State]):
    where: ClassVar[Place]
    woods: ClassVar[Woods]

    @lasting
    def geometry(self) -> Geometry:
        return self.game.generator.board

    @lasting
    def squares(self) -> Squares:
        return Squares.facing(self.stage, self.geometry.size)

    def board(self) -> Board:
        squares = self.squares
        rim = squares.numbers() if self.geometry.numbered else squares.letters()
        return self.laid(self.where, self.woods.rim, STONES, squares.wood(self.woods), rim)

    def scene(self, view: State) -> Scene:
        position, names = view.position, self.geometry.names
        moved = view.last.route if view.last else ()
        kinds = [
            (position.pieces(side) & which, Kind(self.say(PIECE_NAMES[side][king]), used_stone(side, king)))
            for side in (WHITE, BLACK)
            for king, which in ((False, ~position.kings), (True, position.kings))
        ]
        nodes = grid_of(self.squares, self.geometry).nodes(kinds, moved, "square")
        nodes += [node for side in (WHITE, BLACK) for node in self.trophies(side, self.taken(position, side))]
        gestures, halfway = [], []
        for seat in self.stage.moves:
            legal, captures = self.game.choices(view)
            playable = legal | self.game.dodges(view)
            spelled = {move.effect: name for name, move in playable.items()}
            routes = {move.route: move for move in [*captures, *playable.values()]}
            for route, move in (routes | shortcuts(routes)).items():
                gestures.append(tapping(seat, spelled[move.effect], *[names[at] for at in route]))
            onward = JUMP_ON_OR_STOP if self.game.may_halt() else JUMP_ON
            for crosses in self.jumped(captures):
                nodes.append(crosses)
                halfway.append(Halfway(crosses.when or (), self.say(onward)))
            for halt, move in self.game.halts(view).items():
                taps = [names[at] for at in move.route]
                nodes += self.stop_sign(halt, taps, self.place(move.route[-1]))
                gestures.append(Gesture(seat, [halt], [*taps, halt]))
            for huff, square in self.game.huffs(view).items():
                nodes += self.puffs(huff, square)
                gestures.append(Gesture(seat, [huff], [names[square], huff]))
                halfway.append(Halfway([names[square]], self.say(_("Tap it again to huff it."))))
        return self.with_claim(nodes, gestures, halfway)

    def place(self, square: int) -> Point:
        return self.squares.centre(self.geometry.cells[square])

    def piece(self, position: Position, square: int) -> Node:
        look = used_stone(position.black >> square & 1, position.is_king(square))
        return grid_of(self.squares, self.geometry).piece(square, look)

    def jumped(self, captures: list[Move]) -> Iterator[Node]:
        """While a long capture is being tapped, the pieces jumped so far are crossed out."""
        begun = {move.route[: n + 1]: move.taken[:n] for move in captures for n in range(1, len(move.taken))}
        for number, (route, taken) in enumerate(begun.items()):
            crosses = [group(CROSS, at=self.place(square), scale=self.squares.side / 100) for square in taken]
            yield Node(
                f"jumped-{number}", (0, 0), group(*crosses), when=[self.geometry.names[at] for at in route]
            )

    def stop_sign(self, halt: str, taps: list[str], at: Point) -> list[Node]:
        look, label = group(circle(44, PAPER), emoji("✋", 60)), self.say(_("End the move here"))
        sign = Node(f"may-{halt}", at, look, label, area=(96, 96, 48))
        return last_choice(halt, taps, at, sign)

    def puffs(self, huff: str, square: int) -> list[Node]:
        """A piece that may be huffed wears a puff, which grows when the piece is tapped."""
        (x, y), side = self.place(square), self.squares.side
        look = group(circle(44, BAD, stroke=PAPER, stroke_width=5), emoji(PUFF, 60))
        label = self.say(_("Huff this piece"))
        return [
            Node(f"may-{huff}", (x + side / 4, y - side / 4), look, scale=side / 170),
            Node(huff, (x, y), look, label, area=(96, 96, 48), when=[self.geometry.names[square]]),
        ]

    def taken(self, position: Position, side: int) -> int:
        """How many of a side's pieces have left the board."""
        return max(0, self.geometry.start.pieces(side).bit_count() - position.pieces(side).bit_count())

    @reused
    def trophies(self, side: int, count: int) -> list[Node]:
        return [self.trophy(side, number) for number in range(count)]

    def trophy(self, side: int, number: int) -> Node:
        along = min(1, number / (self.geometry.start.white.bit_count() - 1))
        key, scale = f"trophy-{side}-{number}", self.layout(0.56, 0.8)
        return self.squares.aside(key, 1 - side, along, used_stone(side), scale)

    def removals(self, before: State, squares: Sequence[int]) -> list[Take]:
        side = 1 - before.position.turn
        count = self.taken(before.position, side)
        return [
            Take(f"piece-{self.geometry.names[square]}", self.trophy(side, count + n).at)
            for n, square in enumerate(squares)
        ]

    def beats(self, event: Event, before: State, after: State) -> Iterable[Beat]:
        names = self.geometry.names
        match event:
            case Moved(seat, (route, taken), crowned):
                name = self.name(seat)
                told = _("{name} moves a piece.", name=name)
                if taken:
                    told = ngettext(
                        "{name} captures a piece.", "{name} captures {n} pieces.", len(taken), name=name
                    )
                elif after.huffable:
                    told = _("{name} misses a capture!", name=name)
                points = [self.place(square) for square in route[1:]]
                walk = Walk(f"piece-{names[route[0]]}", points, bool(taken), f"piece-{names[route[-1]]}")
                yield self.beat(JUMP_MS * len(points), told, walk)
                yield self.aside(_("From {start} to {end}.", start=names[route[0]], end=names[route[-1]]))
                if taken:
                    yield self.beat(380, None, *self.removals(before, taken), *self.taking(seat))
                if taken and after.huffable:
                    yield self.beat(600, _("{name} leaves the capture unfinished!", name=name))
                if crowned:
                    king = Put(self.piece(after.position, route[-1]), "flip")
                    yield self.beat(600, _("{name} gets a king!", name=name), king, self.glad(seat))
            case Warned(seat):
                able = {move.route[0] for move in self.game.choices(after).captures}
                warning = _("{name} must capture! Missing it again loses the game.", name=self.name(seat))
                yield self.beat(900, warning, *(Shake(f"piece-{names[square]}") for square in sorted(able)))
            case Huffed(seat, square):
                told = _("{name} huffs a piece that should have captured.", name=self.name(seat))
                puff = Burst(self.place(square), emoji(PUFF, 110))
                yield self.beat(800, told, puff, *self.removals(before, [square]), *self.taking(seat))
            case Ended():
                yield self.ended(before, after)

    def prompt(self, view: State, seat: int) -> Text:
        if view.huffable:
            return _("Tap a marked piece twice to huff it, or just move.")
        if self.game.choices(view).captures and not self.game.may_dodge():
            return _("You must capture.")
        return _("Tap a piece, then a square.")

    def lesson(self, view: State, seat: int) -> Text:
        game, position = self.game, view.position
        captures = game.choices(view).captures
        if view.huffable:
            return _(
                "The other player has missed a capture. You may huff that "
                "piece off the board, and still move."
            )
        if game.claims(view):
            return MAY_CLAIM
        if captures:
            return self.capture_lesson(position, captures)
        if position.kings & position.pieces(seat):
            return _(
                "You have a king! It slides any distance along a diagonal, "
                "backward too, and captures from afar."
            )
        if position.pieces(seat) == self.geometry.start.pieces(seat):
            return _("Capture all the other pieces to win. A man steps one square diagonally forward.")
        return _("Bring a man to the far row, and it becomes a king.")

    def capture_lesson(self, position: Position, captures: list[Move]) -> Text:
        generator = self.game.generator
        if any(len(move.taken) > 1 for move in captures):
            if generator.majority:
                return _("You must take as many pieces as you can. Tap each square where your piece lands.")
            return _("A piece goes on jumping while it can. Tap each square where it lands.")
        if generator.kings_capture_first and position.is_king(captures[0].route[0]):
            return _("When a king can capture, it goes before any man.")
        if self.game.may_dodge():
            return _(
                "Jump over a piece onto the free square behind to capture it. Missing a capture is punished."
            )
        return _("Jump over a piece onto the free square behind to capture it. If you can capture, you must.")

    def explain(self, view: State, seat: int, taps: Sequence[str]) -> Text | None:
        route = tuple(self.geometry.squares[tap] for tap in taps if tap in self.geometry.squares)
        return self.game.why_not_route(view, route) if route else None

    def notation(self, view: State, move: str) -> str:
        if move in self.game.dodges(view) and not self.game.plays_dodges():
            return ""
        if halt := self.game.halts(view).get(move):
            return write_move(self.geometry, halt)
        if (square := self.game.huffs(view).get(move)) is not None:
            return self.say(_("huff {square}", square=self.geometry.names[square]))
        return super().notation(view, move)

    def ends_turn(self, view: State, move: str) -> bool:
        return move not in self.game.huffs(view)

    def describe(self, view: State) -> list[str]:
        position, geometry = view.position, self.geometry
        marks = {}
        for square, cell in geometry.cells.items():
            side = position.side_on(square)
            empty = geometry.names[square] if geometry.numbered else "·"
            piece = "" if side is None else ("wW", "bB")[side][position.is_king(square)]
            marks[cell] = piece + empty if geometry.numbered else piece or empty
        key = _("w, b: white and black men. W, B: kings.")
        return [*diagram(geometry.size, marks, empty="", lettered=not geometry.numbered), self.say(key)]
