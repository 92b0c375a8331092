"""Draughts on 10×10: men capture backward too, and kings fly."""

from collections.abc import Mapping
from functools import cache, partial
from typing import ClassVar

from stolek.core.errors import IllegalMove
from stolek.core.events import Event
from stolek.core.game import About, Result
from stolek.core.options import Choice, Flag, Preset
from stolek.core.text import _
from stolek.games.boards._shared.checkers.board import Board, Position
from stolek.games.boards._shared.checkers.moves import Generator
from stolek.games.boards._shared.checkers.notation import read_square, start_without
from stolek.games.boards._shared.checkers.rules import Checkers, Huffed, State
from stolek.games.boards._shared.duel import Ended, SkillGame, lost_by
from stolek.games.boards._shared.odds import fewer_men

BOARD = Board(size=10, rows_of_men=4, numbered=True)
#: The moves each that are left against a lone king, by the number of pieces, a king among them, that hunt it.
MOVES_TO_WIN = {1: 5, 2: 5, 3: 16}
#: The same against a lone king that has the long diagonal to itself.
MOVES_ON_LONG_DIAGONAL = 5
LONG_DIAGONAL = sum(1 << square for square, (column, row) in BOARD.cells.items() if column + row == 9)


class Draughts(Checkers):
    about = About(
        id="draughts",
        title=_("Draughts 10×10"),
        tagline=_("Twenty men each, and jumps in every direction."),
        min_players=2,
        max_players=2,
        min_age=6,
        minutes=(20, 40),
        # 2: FMJD's five moves against a lone king on the long diagonal (Annex 1, 6.3).
        revision=2,
        draw_offers=True,
        skill=True,
    )
    majority = Flag(_("The capture that takes the most pieces must be chosen"))
    king_landing = Choice(
        _("After a capture a king lands"),
        {"next": _("Right behind the piece"), "any": _("On any free square behind it")},
    )
    huffing = Flag(_("A capture may be missed, and the piece may then be huffed"))
    stop_short = Flag(_("A capture may be left unfinished, and the piece may then be huffed"))
    endgame_draws = Flag(_("A lone king draws by holding out for 16 moves, or in some endings for 5"))
    presets: ClassVar[Mapping[str, Preset]] = {
        "leaflet": Preset(_("Without huffing"), {}),
        "to-the-letter": Preset(_("As in the leaflet"), {"huffing": True, "stop_short": True}),
        "international": Preset(
            _("International"), {"majority": True, "king_landing": "any", "endgame_draws": True}
        ),
    }
    piece_odds = fewer_men((2, 5, 10), partial(start_without, BOARD))

    idle_moves = 25

    def prepare(self) -> None:
        self.generator = _generator(self.king_landing == "any", self.majority)

    def may_dodge(self) -> bool:
        return self.huffing

    def plays_dodges(self) -> bool:
        return True

    def may_halt(self) -> bool:
        return self.stop_short

    def read_move(self, state: State, move: str) -> str:
        if move.lower() in self.halts(state):
            return move.lower()
        word, _space, name = move.lower().partition(" ")
        if word != "huff":
            return super().read_move(state, move)
        for huff, square in self.huffs(state).items():
            if square == read_square(BOARD, name):
                return huff
        if not self.allows_lapses():
            raise IllegalMove(_("This game is played without huffing."))
        raise IllegalMove(_("Only a piece that has just missed a capture can be huffed."))

    def play(self, state: State, seat: int, move: str) -> Result[State]:
        if dodge := self.dodges(state).get(move):
            start, end = dodge.route
            able = {capture.route[0] for capture in self.choices(state).captures}
            return self.make(state, dodge, tuple(sorted(end if at == start else at for at in able)))
        if halt := self.halts(state).get(move):
            return self.make(state, halt, halt.route[-1:])
        if move in self.huffs(state):
            return self.huff(state, seat, self.huffs(state)[move])
        return super().play(state, seat, move)

    def huff(self, state: State, seat: int, square: int) -> Result[State]:
        white, black, kings, turn = state.position
        stays, careless = ~(1 << square), 1 - seat
        position = Position(white & stays, black & stays, kings & stays, turn)
        after = state._replace(position=position, idle=(), huffable=(), huffed=(*state.huffed, careless))
        events: list[Event] = [Huffed(seat, square)]
        if careless in state.huffed or not position.pieces(careless):
            return after._replace(ranks=lost_by(careless)), [*events, Ended()]
        return self.judge(after, events), events

    def judge(self, state: State, events: list[Event]) -> State:
        # A count that has begun runs on through captures and crownings; a shorter one may overtake it.
        moves = self.endgame_draws and self.moves_to_win(state.position)
        if moves and (state.countdown is None or 2 * moves < state.countdown):
            state = state._replace(countdown=2 * moves)
        return super().judge(state, events)

    def moves_to_win(self, position: Position) -> int | None:
        white, black, kings, _turn = position
        lone, hunters = sorted((white, black), key=int.bit_count)
        moves = MOVES_TO_WIN.get(hunters.bit_count())
        if not (moves and lone.bit_count() == 1 and lone & kings and hunters & kings):
            return None
        holds_diagonal = self.revision > 1 and (white | black) & LONG_DIAGONAL == lone
        return MOVES_ON_LONG_DIAGONAL if holds_diagonal else moves

    def perft(self, state: State, depth: int) -> int:
        return SkillGame.perft(self, state, depth) if self.allows_lapses() else super().perft(state, depth)


@cache
def _generator(land_anywhere: bool, majority: bool) -> Generator:
    return Generator(BOARD, men_capture_backward=True, kings_land_anywhere=land_anywhere, majority=majority)
