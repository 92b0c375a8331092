"""A walnut chessboard in a study, turned toward the player."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

import chess

from stolek.core.events import Event
from stolek.core.text import Text, _
from stolek.games.boards._shared.duel import BLACK, WHITE, Ended
from stolek.games.boards._shared.endings import SPARK
from stolek.games.boards._shared.grid import Grid, Kind
from stolek.games.boards._shared.places import lid_board, onlookers
from stolek.games.boards._shared.sides import MAY_CLAIM, DuelPainter, last_choice
from stolek.games.boards._shared.squares import Squares, diagram
from stolek.games.boards._shared.wood import WALNUT
from stolek.games.boards.chess.art import PAINTS, PIECES, drawn, used
from stolek.games.boards.chess.ending import laid_down, mating_net
from stolek.games.boards.chess.lessons import lesson
from stolek.games.boards.chess.notation import write_san
from stolek.games.boards.chess.position import parsed
from stolek.games.boards.chess.rules import Chess, Moved, State, captured_on
from stolek.games.boards.chess.study import BAIZE, LAMP, LAMPLIGHT, PANELLING, STUDY
from stolek.games.boards.chess.words import NAMED
from stolek.scene.finale import firework
from stolek.scene.model import (
    AnyMotion,
    Beat,
    Board,
    Emote,
    Gesture,
    Halfway,
    Mark,
    Node,
    Put,
    Scene,
    Shake,
    Take,
    Walk,
)
from stolek.scene.painter import COVER
from stolek.scene.palette import PAPER
from stolek.scene.reuse import lasting, reused, tapping
from stolek.scene.svg import Point, Svg, box, circle, group, rect, text
from stolek.scene.things import outlined, plaque

MOVE_MS = 300
PIECE_NAMES = {
    "P": _("white pawn"),
    "N": _("white knight"),
    "B": _("white bishop"),
    "R": _("white rook"),
    "Q": _("white queen"),
    "K": _("white king"),
    "p": _("black pawn"),
    "n": _("black knight"),
    "b": _("black bishop"),
    "r": _("black rook"),
    "q": _("black queen"),
    "k": _("black king"),
}
#: The king castles onto its square, or by a tap on the rook.
CASTLING_ROOKS = {"e1g1": "h1", "e1c1": "a1", "e8g8": "h8", "e8c8": "a8"}
PROMOTED = {"q": _("Queen"), "r": _("Rook"), "b": _("Bishop"), "n": _("Knight")}
BY_WORTH = "qrbnp"
KINDS = {letter: chess.Piece.from_symbol(letter) for letter in PIECE_NAMES}
LOOKS = {letter: used(piece) for letter, piece in KINDS.items()}
CELLS = [(chess.square_file(square), 7 - chess.square_rank(square)) for square in chess.SQUARES]
MARKS: tuple[Mark, Mark] = ("square", "quiet")


class ChessPainter(DuelPainter[Chess, State]):
    example = ("0 e2e4", "1 e7e5", "0 f1c4", "1 b8c6", "0 d1h5", "1 g8f6", "0 h5f7")

    @lasting
    def squares(self) -> Squares:
        return Squares.facing(self.stage, 8)

    def cover(self) -> Svg:
        pieces = [
            group(drawn(KINDS[letter]), at=(x, y), scale=size)
            for letter, x, y, size in (("n", 228, 174, 0.82), ("P", 94, 180, 0.72), ("K", 160, 166, 1.08))
        ]
        return group(
            PAINTS,
            LAMPLIGHT,
            rect(0, 0, *COVER, PANELLING),
            *(circle(radius, "#ffc86a26", (160, radius)) for radius in (110, 80, 52)),
            group(LAMP, at=(160, 104), scale=0.38),
            rect(128, 104, 64, 7, WALNUT.dark, 3),
            onlookers(self.players, ("cheer", "stand")),
            rect(0, 136, 320, 84, BAIZE),
            lid_board(*WALNUT, 144),
            *pieces,
        )

    def board(self) -> Board:
        return self.laid(STUDY, WALNUT.rim, PIECES, self.squares.wood(WALNUT), self.squares.letters())

    def scene(self, view: State) -> Scene:
        board, squares = view.board(), self.squares
        moved = [parsed(view.last).from_square, parsed(view.last).to_square] if view.last else []
        checked = board.is_check()
        # Nearly every piece can move, so pointing them out would be noise. In check it is a help.
        own = next(iter(self.stage.moves), self.stage.viewer) != BLACK
        quiet = None if checked and self.stage.moves else own
        kinds = [
            (bits, Kind(self.say(PIECE_NAMES[letter]), LOOKS[letter], MARKS[piece.color == quiet]))
            for letter, piece in KINDS.items()
            if (bits := board.pieces_mask(piece.piece_type, piece.color))
        ]
        nodes = grid_of(squares).nodes(kinds, moved, "square")
        if checked:
            glow = box(squares.side, squares.side, "url(#check)")
            # Above the squares, and under the pieces.
            nodes.insert(
                len(CELLS), Node("check", self.place(king_to_move(board)), glow, self.say(_("Check!")))
            )
        if len(self.winners) == 1:
            fallen = self.fallen_king(board, self.winners[0])
            nodes = [fallen if node.key == fallen.key else node for node in nodes]
        if checked and not view.legal:
            nodes.append(self.mate(board))
        nodes += [*self.trophies(view.taken, WHITE), *self.trophies(view.taken, BLACK)]
        gestures, halfway = [], []
        for seat in self.stage.moves:
            for move in view.legal:
                taps = [move[:2], move[2:4]]
                gestures.append(tapping(seat, move, *taps, move) if move[4:] else tapping(seat, move, *taps))
                if move in CASTLING_ROOKS and board.is_castling(parsed(move)):
                    gestures.append(Gesture(seat, [move], [move[:2], CASTLING_ROOKS[move]]))
                elif move.endswith("q"):
                    nodes += self.chooser(taps, board.turn)
                    halfway.append(Halfway(taps, self.say(_("Choose what your pawn becomes.")), firm=True))
        return self.with_claim(nodes, gestures, halfway)

    def place(self, square: int) -> Point:
        return self.squares.centre(CELLS[square])

    def piece(self, piece: chess.Piece, square: int) -> Node:
        return grid_of(self.squares).piece(square, used(piece))

    def mate(self, board: chess.Board) -> Node:
        return Node("mate", (0, 0), mating_net(board, king_to_move(board), self.place, self.squares.side))

    def fallen_king(self, board: chess.Board, winner: int) -> Node:
        white = winner == BLACK
        return laid_down(self.piece(chess.Piece(chess.KING, white), king_of(board, white)), white)

    @reused
    def trophies(self, taken: str, seat: int) -> list[Node]:
        """The pieces that a seat has captured, in the trough at its side."""
        won = [letter for letter in taken if letter.isupper() == (seat == BLACK)]
        won.sort(key=lambda letter: BY_WORTH.index(letter.lower()))
        if not won:
            return []
        # Wide, the strip is short, so they stand in two files.
        files, size = self.layout((1, 58), (2, 54 if len(won) <= 10 else 40))
        spare = self.layout(0, 0.06)
        gap = min(self.layout(0.1, 0.25), (1 + 2 * spare) / max(1, (len(won) - 1) // files))
        rows = [self.squares.beside(seat, gap * (number // files) - spare) for number in range(len(won))]
        places = [(x + 42 * (n % files - (files - 1) / 2), y) for n, (x, y) in enumerate(rows)]
        told = _("Captured: {pieces}", pieces=[PIECE_NAMES[letter] for letter in won])
        return [
            Node(f"tray-{seat}", rows[0], label=self.say(told)),
            *(
                Node(f"trophy-{seat}-{n}", at, LOOKS[letter], scale=size / 108)
                for n, (letter, at) in enumerate(zip(won, places, strict=True))
            ),
        ]

    def chooser(self, taps: list[str], white: bool) -> Iterator[Node]:
        """What a pawn may become, laid over the board once it has been moved to the far row."""
        route, squares = "".join(taps), self.squares
        x, y = squares.centre((3.5, 3.5))
        size = squares.span / 4.9
        title = outlined(self.say(_("Your pawn becomes:")), size / 3.2, (0, -size), PAPER)
        yield Node(
            f"veil-{route}", (x, y), group(box(squares.span, squares.span, "#21140ba0"), title), when=taps
        )
        for number, (letter, name) in enumerate(PROMOTED.items()):
            piece = chess.Piece.from_symbol(letter.upper() if white else letter)
            picture = group(used(piece), at=(0, -0.13 * size), scale=size / 108)
            caption = text(self.say(name), size / 4.6, (0, 0.47 * size), within=size - 12)
            look = plaque(size, 1.3 * size, picture, caption, fill=WALNUT.light)
            at, label = (x + (number - 1.5) * size * 1.16, y), self.say(PIECE_NAMES[piece.symbol()])
            offer = Node(
                f"offer-{route}{letter}", at, look, label, area=(size + 10, 1.3 * size + 10, 28), mark="quiet"
            )
            yield from last_choice(route + letter, taps, self.place(chess.parse_square(taps[1])), offer)

    def beats(self, event: Event, before: State, after: State) -> Iterable[Beat]:
        match event:
            case Moved(seat, move):
                yield from self.moving(seat, before.board(), parsed(move))
                yield self.aside(_("From {start} to {end}.", start=move[:2], end=move[2:4]))
                if (board := after.board()).is_check() and after.legal:
                    told = _("{name} gives check!", name=self.name(seat))
                    yield self.beat(450, told, Shake(key_on(king_to_move(board))))
            case Ended():
                board = after.board()
                mate: list[AnyMotion] = (
                    [Shake(key_on(king_to_move(board))), Put(self.mate(board))]
                    if board.is_checkmate()
                    else []
                )
                yield self.ended(before, after, *mate)

    def triumph(self, view: State, winner: int) -> Iterator[Beat]:
        """The other king lies down, and the winner's pieces bow to him before they rejoice."""
        board, white = view.board(), winner == WHITE
        army = [key_on(square) for square in chess.SquareSet(board.occupied_co[white])]
        yield self.beat(500, None, Emote(key_on(king_of(board, not white)), manner="sway"))
        yield self.beat(600, None, Put(self.fallen_king(board, winner)))
        yield self.beat(600, None, *(Emote(key, manner="sink") for key in army))
        sparks = firework(SPARK, self.place(king_of(board, white)), 1.3 * self.squares.side)
        yield self.beat(1050, None, *map(Emote, army), self.glad(winner), *sparks)

    def moving(self, seat: int, board: chess.Board, move: chess.Move) -> Iterator[Beat]:
        name, start, end = self.name(seat), move.from_square, move.to_square
        mover = named(board, start)
        walk = self.walk(start, end, hop=board.piece_type_at(start) == chess.KNIGHT)
        if board.is_castling(move):
            rook = self.walk(start + 3 if end > start else start - 4, (start + end) // 2, hop=True)
            yield self.beat(MOVE_MS + 150, _("{name} castles.", name=name), walk, rook)
        elif (square := captured_on(board, move)) is not None:
            told = _("{name} captures {prey}.", name=name, prey=named(board, square))
            if square != end:
                told = _("{name} captures a pawn en passant.", name=name)
            off = Take(key_on(square), self.squares.beside(seat, 0.2))
            yield self.beat(MOVE_MS + 100, told, off, walk, *self.taking(seat))
        else:
            told = _(
                "{name} moves {piece} to {square}.", name=name, piece=mover, square=chess.square_name(end)
            )
            yield self.beat(MOVE_MS, told, walk)
        if move.promotion:
            piece = chess.Piece(move.promotion, board.turn)
            told = _("The pawn is now a {piece}!", piece=PIECE_NAMES[piece.symbol()])
            yield self.beat(600, told, Put(self.piece(piece, end), "flip"))

    def walk(self, start: int, end: int, hop: bool) -> Walk:
        return Walk(key_on(start), [self.place(end)], hop, key_on(end))

    def prompt(self, view: State, seat: int) -> Text:
        board = view.board()
        if board.is_check():
            return _("Check! Save your king.")
        return _("Begin with a pawn.") if self.game.must_move_a_pawn(board) else _("Move one of your pieces.")

    def lesson(self, view: State, seat: int) -> Text:
        return MAY_CLAIM if self.game.claims(view) else lesson(view)

    def explain(self, view: State, seat: int, taps: Sequence[str]) -> Text | None:
        route = [chess.parse_square(tap) for tap in taps[:2] if tap in chess.SQUARE_NAMES]
        if taps[2:]:
            return _("Choose one of the four pieces, or tap your pawn to take it back.")
        return self.game.why_not_move(view, chess.Move(route[0], route[-1])) if route else None

    def move_number(self, view: State) -> int:
        return view.number

    def notation(self, view: State, move: str) -> str:
        if move not in view.legal:
            return super().notation(view, move)
        return write_san(view.board(), parsed(move), self.say.code)

    def describe(self, view: State) -> list[str]:
        marks = {CELLS[square]: piece.symbol() for square, piece in view.board().piece_map().items()}
        key = _("White is in capitals: K king, Q queen, R rook, B bishop, N knight, P pawn.")
        return [*diagram(8, marks), self.say(key)]


@cache
def grid_of(squares: Squares) -> Grid:
    return Grid(squares, dict(enumerate(zip(chess.SQUARE_NAMES, CELLS, strict=True))))


def key_on(square: int) -> str:
    return f"piece-{chess.square_name(square)}"


def named(board: chess.Board, square: int) -> Text:
    return NAMED[KINDS[str(board.piece_at(square))].piece_type]


def king_of(board: chess.Board, white: bool) -> int:
    return chess.msb(board.kings & board.occupied_co[white])


def king_to_move(board: chess.Board) -> int:
    return king_of(board, board.turn)
