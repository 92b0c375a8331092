"""Chess. How the pieces move is python-chess's work; how a game ends is decided here."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

import chess

from stolek.core.courtesies import DRAW
from stolek.core.errors import IllegalMove
from stolek.core.events import Event
from stolek.core.game import About, Result
from stolek.core.options import Choice, Flag, Preset
from stolek.core.positions import Positions
from stolek.core.text import Text, _
from stolek.games.boards._shared.duel import BLACK, CLAIM, REPEATED, WHITE, Duel, Ended, lost_by
from stolek.games.boards.chess.helpmate import cannot_mate
from stolek.games.boards.chess.notation import read_move
from stolek.games.boards.chess.odds import ODDS
from stolek.games.boards.chess.position import Position, parsed, read_fen, spelled
from stolek.games.boards.chess.reasons import why_not_move

FIFTY_MOVES_EACH, SEVENTY_FIVE_EACH = 100, 150
#: In pawns, for a game that is stopped.
WORTH = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}
HOME_ROWS = (chess.BB_RANK_1 | chess.BB_RANK_2, chess.BB_RANK_7 | chess.BB_RANK_8)
#: Not even too little material ends the game, which is how one goes whose players overlook a draw.
ALWAYS_CLAIM = "always-claim"
TOO_FEW = _("Too few pieces are left for a checkmate.")


class State(NamedTuple):
    position: Position
    #: Listing the moves is most of the work, and also finds a mate, so it is done once.
    legal: tuple[str, ...]
    #: The number of the move, as a FEN counts it.
    number: int
    #: The single moves since a capture or a pawn's move, and the positions that they were made in.
    clock: int
    idle: tuple[Position, ...]
    #: The captured pieces, by their FEN letters.
    taken: str
    last: str | None
    #: How often Black has moved without a capture, which White could still answer.
    lulls: int
    ranks: tuple[int, int] | None = None

    def board(self) -> chess.Board:
        board = self.position.board()
        board.fullmove_number, board.halfmove_clock = self.number, self.clock
        return board


class Moved(Event):
    seat: int
    move: str


class Chess(Duel[State], Positions[State]):
    about = About(
        id="chess",
        title=_("Chess"),
        tagline=_("Trap the other king."),
        min_players=2,
        max_players=2,
        min_age=6,
        minutes=(15, 60),
        # 2: FIDE's draws against a side that cannot mate (5.1.2, 6.9), and without a claim (9.6).
        revision=2,
        draw_offers=True,
        skill=True,
    )
    draws = Choice(Duel.draws.label, {**Duel.draws.choices, ALWAYS_CLAIM: _("Must always be claimed")})
    en_passant = Flag(_("A pawn may capture en passant"), default=True)
    pawn_first = Flag(_("Each side’s first move is a pawn’s"))
    presets: ClassVar[Mapping[str, Preset]] = {
        "standard": Preset(_("The full laws"), {}),
        "leaflet": Preset(_("As in the leaflet"), {"en_passant": False, "pawn_first": True}),
    }
    piece_odds = ODDS

    def start(self) -> State:
        return self.reached(chess.Board(), [])

    def start_from(self, position: str) -> State:
        return self.reached(read_fen(position), [])

    def position(self, state: State) -> str:
        return state.board().fen()

    def to_move(self, state: State) -> tuple[int, ...]:
        return (state.position.turn,)

    def moves(self, view: State, seat: int) -> Sequence[str]:
        return (*view.legal, CLAIM) if self.claims(view) else view.legal

    def read_move(self, state: State, move: str) -> str:
        meant = read_move(state.board(), move)
        if meant.uci() not in state.legal:
            raise IllegalMove(self.why_not_move(state, meant))
        return meant.uci()

    def why_not_move(self, state: State, move: chess.Move) -> Text:
        """A move to its own square asks why the piece cannot move at all."""
        board = state.board()
        if (
            self.must_move_a_pawn(board)
            and board.occupied_co[board.turn] & ~board.pawns & 1 << move.from_square
        ):
            return _("Your first move must be a pawn’s.")
        return why_not_move(board, move)

    def must_move_a_pawn(self, board: chess.Board) -> bool:
        """A position that is set up may be numbered as the first move, so the pieces must be at home too."""
        if not (self.pawn_first and board.fullmove_number == 1):
            return False
        at_home = board.occupied_co[board.turn] == HOME_ROWS[not board.turn]
        return at_home and any(board.generate_legal_moves(board.pawns))

    def play(self, state: State, seat: int, move: str) -> Result[State]:
        if move == CLAIM:
            return state._replace(ranks=DRAW), [Ended()]
        board, made, taken = state.board(), parsed(move), state.taken
        if (square := captured_on(board, made)) is not None:
            taken += str(board.piece_at(square))
        board.push(made)
        idle = (*state.idle[-SEVENTY_FIVE_EACH:], state.position) if board.halfmove_clock else ()
        events: list[Event] = [Moved(seat, move)]
        lulls = state.lulls + (seat == BLACK and square is None)
        return self.reached(board, events, idle, taken, move, lulls), events

    def reached(
        self,
        board: chess.Board,
        events: list[Event],
        idle: tuple[Position, ...] = (),
        taken: str = "",
        last: str | None = None,
        lulls: int = 0,
    ) -> State:
        if not self.en_passant:
            board.ep_square = None
        movers = board.pawns if self.must_move_a_pawn(board) else chess.BB_ALL
        legal = tuple(spelled(board.generate_legal_moves(movers)))
        state = State(
            Position.of(board), legal, board.fullmove_number, board.halfmove_clock, idle, taken, last, lulls
        )
        is_dead = self.draws != ALWAYS_CLAIM and not board.pawns and board.is_insufficient_material()
        if legal and not is_dead and not self.draw_due(state):
            return state
        events.append(Ended())
        return state._replace(ranks=lost_by(state.position.turn) if not legal and board.is_check() else DRAW)

    def ending(self, state: State) -> Text:
        if state.ranks == DRAW and not state.legal:
            return _("Stalemate: the king is not in check, but there is no move.")
        if state.board().is_insufficient_material():
            return TOO_FEW
        return (state.ranks == DRAW and self.overdue(state)) or super().ending(state)

    def defeat(self, state: State) -> Text:
        return _("Checkmate! The king is attacked, and nothing can save it.")

    def draw_reason(self, state: State) -> Text | None:
        if state.idle.count(state.position) >= 2:
            return REPEATED
        if state.clock >= FIFTY_MOVES_EACH:
            return _("Fifty moves each have passed with no capture and no pawn’s move.")
        if self.draws == ALWAYS_CLAIM and state.board().is_insufficient_material():
            return TOO_FEW
        return None

    def draw_due(self, state: State) -> Text | None:
        return super().draw_due(state) or self.overdue(state)

    def overdue(self, state: State) -> Text | None:
        """The draws that need no claim."""
        if self.revision == 1 or self.draws != "claim":
            return None
        if state.idle.count(state.position) >= 4:
            return _("The same position has come up five times, and that is a draw without a claim.")
        if state.clock >= SEVENTY_FIVE_EACH:
            return _("After 75 moves each with no capture and no pawn’s move, it is a draw without a claim.")
        return None

    def ranks(self, state: State) -> tuple[int, ...] | None:
        return state.ranks

    def material(self, state: State, side: int) -> int:
        board = state.board()
        return sum(worth * len(board.pieces(piece, side == WHITE)) for piece, worth in WORTH.items())

    def round(self, state: State) -> int:
        return state.lulls

    def can_win(self, state: State, seat: int) -> bool:
        if self.revision == 1:
            return not state.board().has_insufficient_material(seat == WHITE)
        return not cannot_mate(state.position, seat == WHITE, self.en_passant)

    def reprieve(self, state: State, seat: int, resigns: bool) -> Text | None:
        if (resigns and self.revision == 1) or self.can_win(state, 1 - seat):
            return None
        if state.board().has_insufficient_material(seat == BLACK):
            return _("But {name} has too little left to checkmate with, so it is a draw.")
        return _("But no series of moves would let {name} checkmate, so it is a draw.")


def captured_on(board: chess.Board, move: chess.Move) -> int | None:
    """The square of the piece that a legal move captures."""
    if board.occupied >> move.to_square & 1:
        return move.to_square
    if move.to_square == board.ep_square and board.is_en_passant(move):
        return chess.square(chess.square_file(move.to_square), chess.square_rank(move.from_square))
    return None
