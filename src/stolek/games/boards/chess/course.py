"""The themes of the chess puzzles, and a first school."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, cast

import chess

from stolek.core.course import Course, Goal, Lesson, Task, Theme
from stolek.core.moment import Moment
from stolek.core.text import Text, _
from stolek.games.boards._shared.goals import CAPTURE_ALL, COLLECT, STARS, meeting
from stolek.games.boards.chess.art import PAINTS, drawn
from stolek.games.boards.chess.practice import Practice
from stolek.games.boards.chess.rules import Chess, State
from stolek.scene.palette import BAD
from stolek.scene.svg import Svg, circle, group


def _advance(state: State, seat: int) -> float:
    rows = map(chess.square_rank, chess.SquareSet(state.position.black if seat else state.position.white))
    return max((7 - row if seat else row for row in rows), default=0) / 7


_FINISH = "a8 b8 c8 d8 e8 f8 g8 h8"
CAPTURE = Goal("alone", lambda state, _seat: 1 / (1 + state.position.black.bit_count()))
FAR_ROW = Goal("alone", _advance, _FINISH)
CHECK = Goal("once", lambda state, _seat: state.board().is_check())
ESCAPE = Goal("once", lambda _state, _seat: 1)
MATE = Goal("once", lambda state, _seat: state.board().is_checkmate())
BATTLE = Goal("battle", _advance, _FINISH)

_GIVE_CHECK, _GIVE_MATE = _("Give check: attack the black king."), _("Give checkmate.")
_RACE = _("Be the first to get a pawn to the far row. Whoever cannot move loses.")
_WIN = _("Find the move that wins something.")


def _piece(letter: str) -> Svg:
    return group(PAINTS, drawn(chess.Piece.from_symbol(letter)))


def _stars(name: str, letter: str, title: Text, how: Text, *tasks: tuple[str, str]) -> Lesson:
    told = [Task(board, COLLECT if n else how, STARS, stars) for n, (board, stars) in enumerate(tasks)]
    return Lesson(name, title, _piece(letter), told)


class ChessCourse(Course):
    themes: ClassVar[Mapping[str, Theme]] = {
        "free-piece": Theme(_("Left unguarded"), _("Capture something for nothing.")),
        "good-trade": Theme(_("A good trade"), _("Capture something that is worth more than you give.")),
        "mate-in-1": Theme(_("Mate in one"), _("Give checkmate in one move.")),
        "fork": Theme(_("Fork"), _("Attack two pieces at once, and win one.")),
        "pin": Theme(_("Pin"), _("A piece shields a dearer one. Make use of that.")),
        "skewer": Theme(_("Skewer"), _("Chase a piece away, and capture the one behind it.")),
        "discovery": Theme(
            _("Discovered attack"), _("Move a piece out of another’s way, and win something.")
        ),
        "promotion": Theme(_("A new queen"), _("Get a pawn to the far row.")),
        "mate-in-2": Theme(_("Mate in two"), _("Give checkmate in two moves.")),
        "combination": Theme(_("Combination"), _WIN),
        "mate-in-3": Theme(_("Mate in three"), _("Give checkmate in three moves.")),
    }
    lessons: ClassVar[Sequence[Lesson]] = (
        _stars(
            *(
                "rook",
                "R",
                _("The rook"),
                _("The rook goes straight, as far as it likes. Take it to the star."),
            ),
            ("8/8/8/8/8/8/3R4/8", "d6"),
            ("8/8/8/8/8/8/8/1R6", "b5 f5"),
            ("8/8/8/8/8/8/8/7R", "h7 c7 c3 f3"),
        ),
        _stars(
            *(
                "bishop",
                "B",
                _("The bishop"),
                _("The bishop goes slantwise, on its own colour. Take it to the star."),
            ),
            ("8/8/8/8/8/8/8/2B5", "g5"),
            ("8/8/8/8/8/8/8/5B2", "b5 d7"),
            ("8/8/8/8/8/8/1B6/8", "f6 h4 e1 a5"),
        ),
        _stars(
            *(
                "queen",
                "Q",
                _("The queen"),
                _("The queen goes straight or slantwise. Take her to the stars."),
            ),
            ("8/8/8/8/8/8/8/3Q4", "d4 g7"),
            ("8/8/8/8/8/8/6Q1/8", "b2 b6 e3"),
            ("8/8/8/8/8/8/8/Q7", "e5 h5 h2 b8 b3"),
        ),
        _stars(
            *(
                "king",
                "K",
                _("The king"),
                _("The king takes one step, in any direction. Take him to the star."),
            ),
            ("8/8/8/8/8/4K3/8/8", "e4"),
            ("8/8/8/8/8/8/3K4/8", "e3 f3 f4"),
            ("8/8/8/8/8/2K5/8/8", "d4 d5 c6 b5"),
        ),
        _stars(
            *(
                "knight",
                "N",
                _("The knight"),
                _("The knight jumps two squares straight and one to the side."),
            ),
            ("8/8/8/8/8/8/8/6N1", "f3"),
            ("8/8/8/8/8/8/8/1N6", "c3 d5 f6"),
            ("8/8/8/8/2PPP3/2PNP3/2PPP3/8", "e5 g6 h4"),
        ),
        Lesson(
            "pawn",
            _("The pawn"),
            _piece("P"),
            (
                Task("8/8/8/8/8/4P3/8/8", _("The pawn takes one step forward."), STARS, "e4 e5"),
                Task("8/8/8/8/8/8/3P4/8", _("From its first square it may take two steps."), STARS, "d4 d6"),
                Task(
                    "8/8/5P2/8/8/8/8/8", _("Take the pawn to the far row. It becomes a new piece!"), FAR_ROW
                ),
            ),
        ),
        Lesson(
            "capture",
            _("Capturing"),
            meeting(_piece("R"), _piece("n")),
            (
                Task("8/8/3n4/8/8/8/3R4/8", _("Move onto the black piece to capture it."), CAPTURE),
                Task("8/4r3/8/6p1/1p6/8/8/2B5", CAPTURE_ALL, CAPTURE),
                Task("8/8/3b4/4p3/3P4/8/8/8", _("A pawn captures one step slantwise."), CAPTURE),
                Task("8/3r4/8/4b3/8/5p2/8/6N1", CAPTURE_ALL, CAPTURE),
            ),
        ),
        Lesson(
            "check",
            _("Check"),
            group(circle(50, f"{BAD}77"), _piece("k")),
            (
                Task("4k3/8/8/8/8/8/R7/7K", _GIVE_CHECK, CHECK),
                Task("4k3/5ppp/8/8/8/8/6PP/5BK1", _GIVE_CHECK, CHECK),
                Task("4k3/5ppp/8/3N4/8/8/6PP/6K1", _GIVE_CHECK, CHECK),
                Task("k3r3/8/8/8/8/8/8/4K3", _("Your king is in check! Step aside."), ESCAPE),
                Task("k7/8/8/8/8/3B4/6PP/r6K", _("Check! Put your bishop in the way."), ESCAPE),
                Task("6k1/8/8/8/8/8/6PP/R2r3K", _("Check! Capture the piece that gives it."), ESCAPE),
            ),
        ),
        Lesson(
            "mate",
            _("Checkmate"),
            group(
                group(_piece("k"), at=(14, 26), turn=78, scale=0.8),
                group(_piece("Q"), at=(-24, -6), scale=0.86),
            ),
            (
                Task(
                    "6k1/5ppp/8/8/8/8/8/R5K1",
                    _("Give a check that the king cannot escape. That is checkmate!"),
                    MATE,
                ),
                Task("4k3/R7/8/8/8/8/7R/4K3", _GIVE_MATE, MATE),
                Task("4k3/7Q/4K3/8/8/8/8/8", _GIVE_MATE, MATE),
                Task("6rk/6pp/8/4N3/8/8/8/6K1", _GIVE_MATE, MATE),
            ),
        ),
        Lesson(
            "pawn-battle",
            _("Battle of pawns"),
            meeting(_piece("P"), _piece("p")),
            (
                Task("8/2pppp2/8/8/8/8/2PPPP2/8", _RACE, BATTLE),
                Task("8/pppppppp/8/8/8/8/PPPPPPPP/8", _RACE, BATTLE),
            ),
        ),
    )

    def start(self, task: Task) -> Moment:
        if task.goal.play == "once":
            return Moment.first(Chess(), task.position)
        game = Practice()
        game.keeps_turn = task.goal.play == "alone"
        return Moment.first(game, task.position)

    def landing(self, state: State) -> str:
        return (state.last or "")[2:4]

    def worth(self, now: Moment, seat: int) -> int:
        return cast("Chess", now.game).material(now.state, seat)
