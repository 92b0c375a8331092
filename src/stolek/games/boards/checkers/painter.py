"""The picture of a game of draughts."""

from collections.abc import Iterable, Sequence

from stolek.core.events import Event
from stolek.core.text import Text, _, ngettext
from stolek.games.boards.checkers.board import BLACK, WHITE, Position, squares_in
from stolek.games.boards.checkers.board import Board as Geometry
from stolek.games.boards.checkers.game import Checkers, Moved, State, Warned
from stolek.games.boards.checkers.reasons import why_not_route
from stolek.games.boards.duel import CLAIM, Ended
from stolek.games.boards.squares import FILES, Squares
from stolek.scene.model import Beat, Board, Gesture, Node, Put, Scene, Shake, Take, Walk
from stolek.scene.painter import Painter
from stolek.scene.palette import GOLD, SHADOW
from stolek.scene.svg import Point, Svg, circle, group, path, symbol, text, use
from stolek.scene.things import badge, plaque

JUMP_MS = 330
#: Each side's top, rim and groove.
WOODS = (("#fff6e0", "#c9ab78", "#dfc89b"), ("#3d2c28", "#170f0d", "#6b524a"))
PIECE_NAMES = ((_("white man"), _("white king")), (_("black man"), _("black king")))


def stone(side: int, king: bool) -> Svg:
    """A piece for a square 100 wide."""
    top, rim, groove = WOODS[side]
    disc = group(circle(39, rim, (0, 6)), circle(39, top, stroke=rim, stroke_width=2))
    ring = circle(29, "none", stroke=groove, stroke_width=3)
    if not king:
        centre = circle(16, "none", stroke=groove, stroke_width=3)
        return group(circle(40, SHADOW, (2, 7)), group(disc, ring, centre, at=(0, -3)))
    crown = path("M-18 13-22-12-9-1 0-18 9-1 22-12 18 13z", GOLD, stroke="#8a5a00", stroke_width=2.5)
    return group(circle(40, SHADOW, (2, 8)), group(disc, at=(0, 1)), group(disc, ring, crown, at=(0, -9)))


STONES = group(
    *(
        symbol(f"stone-{side}-{king:d}", stone(side, king))
        for side in (WHITE, BLACK)
        for king in (False, True)
    )
)


class CheckersPainter(Painter[Checkers, State]):
    @property
    def geometry(self) -> Geometry:
        return self.game.generator.board

    @property
    def squares(self) -> Squares:
        return Squares.facing(self.stage, self.geometry.size)

    def board(self) -> Board:
        plain = self.squares.board(lettered=not self.geometry.numbered)
        faces = [
            group(badge(self.players[seat], 34), at=self.squares.beside(seat, 0)) for seat in (WHITE, BLACK)
        ]
        return Board(plain.width, plain.height, group(STONES, plain.art, *faces), plain.backdrop)

    def scene(self, view: State) -> Scene:
        position, names = view.position, self.geometry.names
        moved = view.last.route if view.last else ()
        squares = self.squares
        nodes = [
            squares.square(names[square], cell, self.label(position, square), moved=square in moved)
            for square, cell in enumerate(self.geometry.cells)
        ]
        nodes += [self.piece(position, square) for square in squares_in(position.white | position.black)]
        nodes += [self.trophy(side, n) for side in (WHITE, BLACK) for n in range(self.taken(position, side))]
        gestures = []
        for seat, moves in self.stage.moves.items():
            legal, captures = self.game.choices(view)
            playable = legal | self.game.dodges(view)
            spelled = {move.effect: name for name, move in playable.items()}
            for move in dict.fromkeys([*captures, *playable.values()]):
                gestures.append(Gesture(seat, [spelled[move.effect]], [names[at] for at in move.route]))
            if CLAIM in moves:
                label = self.say(_("Claim a draw"))
                look = plaque(170, 84, text(label, 26, within=150), fill=GOLD)
                nodes.append(Node(CLAIM, squares.beside(seat, 0.91), look, label, area=(180, 96, 28)))
                gestures.append(Gesture(seat, [CLAIM], [CLAIM]))
        return Scene(nodes, gestures)

    def label(self, position: Position, square: int) -> str:
        name, side = self.geometry.names[square], position.side_on(square)
        return name if side is None else f"{name}, {self.say(PIECE_NAMES[side][position.is_king(square)])}"

    def place(self, square: int) -> Point:
        return self.squares.centre(self.geometry.cells[square])

    def piece(self, position: Position, square: int) -> Node:
        name = self.geometry.names[square]
        look = use(f"stone-{position.side_on(square)}-{position.is_king(square):d}")
        return Node(f"piece-{name}", self.place(square), look, scale=self.squares.side / 100, on=name)

    def taken(self, position: Position, side: int) -> int:
        """How many of a side's pieces have left the board."""
        return self.geometry.start.pieces(side).bit_count() - position.pieces(side).bit_count()

    def trophy(self, side: int, number: int) -> Node:
        along = 0.13 + 0.62 * number / self.geometry.start.white.bit_count()
        at = self.squares.beside(1 - side, along)
        return Node(f"trophy-{side}-{number}", at, use(f"stone-{side}-0"), scale=self.layout(0.62, 0.8))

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
                points = [self.place(square) for square in route[1:]]
                walk = Walk(f"piece-{names[route[0]]}", points, bool(taken), f"piece-{names[route[-1]]}")
                yield self.beat(JUMP_MS * len(points), told, walk)
                if taken:
                    count = self.taken(before.position, 1 - seat)
                    off = [
                        Take(f"piece-{names[square]}", self.trophy(1 - seat, count + n).at)
                        for n, square in enumerate(taken)
                    ]
                    yield self.beat(380, None, *off)
                if crowned:
                    king = Put(self.piece(after.position, route[-1]), "flip")
                    yield self.beat(600, _("{name} gets a king!", name=name), king)
            case Warned(seat):
                able = {move.route[0] for move in self.game.choices(after).captures}
                warning = _("{name} must capture! Missing it again loses the game.", name=self.name(seat))
                yield self.beat(900, warning, *(Shake(f"piece-{names[square]}") for square in sorted(able)))
            case Ended(reason):
                yield self.beat(900, reason)

    def prompt(self, view: State, seat: int) -> Text:
        if self.game.choices(view).captures and not self.game.dodges(view):
            return _("You must capture.")
        return _("Tap a piece, then a square.")

    def explain(self, view: State, seat: int, taps: Sequence[str]) -> Text | None:
        route = tuple(self.geometry.squares[tap] for tap in taps if tap in self.geometry.squares)
        return why_not_route(self.game.generator, view.position, route) if route else None

    def caption(self, view: State, seat: int, score: float) -> Text:
        return _("Black") if seat == BLACK else _("White")

    def describe(self, view: State) -> list[str]:
        size, position = self.geometry.size, view.position
        rows = [["  "] * size for _row in range(size)]
        for square, (column, row) in enumerate(self.geometry.cells):
            side = position.side_on(square)
            empty = self.geometry.names[square] if self.geometry.numbered else "·"
            rows[row][column] = (
                f"{empty if side is None else ('wW', 'bB')[side][position.is_king(square)]:>2}"
            )
        if self.geometry.numbered:
            return [" ".join(row) for row in rows]
        return [
            *(f"{size - n} {' '.join(row)}" for n, row in enumerate(rows)),
            "   " + "  ".join(FILES[:size]),
        ]
