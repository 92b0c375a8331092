"""A first school of Czech Draughts."""

from collections.abc import Sequence
from typing import ClassVar, cast

from stolek.core.course import Course, Goal, Lesson, Task
from stolek.core.moment import Moment
from stolek.core.text import _
from stolek.games.boards._shared.checkers.rules import State
from stolek.games.boards._shared.checkers.themes import THEMES
from stolek.games.boards._shared.duel import BLACK, WHITE, bits_in
from stolek.games.boards._shared.goals import CAPTURE_ALL, COLLECT, STARS, meeting
from stolek.games.boards._shared.stones import stone
from stolek.games.boards.czech_draughts.practice import Practice
from stolek.games.boards.czech_draughts.rules import BOARD
from stolek.scene.palette import BAD, GOOD
from stolek.scene.svg import Svg, group, stroke


def _advance(state: State, seat: int) -> float:
    rows = (BOARD.cells[square][1] for square in bits_in(state.position.pieces(seat)))
    return max((row if seat else 7 - row for row in rows), default=0) / 7


_FINISH = "b8 d8 f8 h8"
CAPTURE = Goal("alone", lambda state, seat: 1 / (1 + state.position.pieces(1 - seat).bit_count()))
CROWN = Goal("alone", _advance, _FINISH)
BATTLE = Goal("battle", _advance, _FINISH)

_RACE = _("Be the first to get a king. Whoever cannot move loses.")
_MAN, _KING, _THEIRS = stone(WHITE, False), stone(WHITE, True), stone(BLACK, False)


def _jump(colour: str) -> Svg:
    arrow = stroke("M-34 4Q-10-74 44-12M44-34v22H22", colour, 8)
    return group(group(_THEIRS, at=(6, 14), scale=0.6), group(_MAN, at=(-32, 32), scale=0.6), arrow)


class CzechDraughtsCourse(Course):
    themes = THEMES
    lessons: ClassVar[Sequence[Lesson]] = (
        Lesson(
            "man",
            _("The man"),
            _MAN,
            (
                Task("Wc3:B", _("A man takes one step slantwise, and only forward."), STARS, "d4"),
                Task("We1:B", COLLECT, STARS, "f2 e3 d4"),
                Task("Wb2,g1:B", COLLECT, STARS, "c3 b4 f2 g3"),
            ),
        ),
        Lesson(
            "capture",
            _("Capturing"),
            _jump(GOOD),
            (
                Task("Wc3:Bd4", _("Jump over the black piece to capture it."), CAPTURE),
                Task("Wa1:Bb2,d4", _("Jump on while you can!"), CAPTURE),
                Task("We1:Bf2,f4,f6", CAPTURE_ALL, CAPTURE),
            ),
        ),
        Lesson(
            "must-jump",
            _("You must jump"),
            _jump(BAD),
            (
                Task("Wb2,e3:Bf4", _("When you can jump, you must. The star has to wait."), STARS, "c3"),
                Task("Wc3,g3:Bb4", _("Which man must jump first?"), STARS, "h4"),
                Task("We3:Bd4,f4", _("When there are two jumps, you may choose. Get the star!"), STARS, "h6"),
            ),
        ),
        Lesson(
            "crown",
            _("Crowning"),
            group(group(_MAN, at=(-28, 30), scale=0.55), group(_KING, at=(16, -12), scale=0.8)),
            (
                Task("Wd6:B", _("Take your man to the far row, and it becomes a king."), CROWN),
                Task("Wb4:Bc5,e7", _("Jump your way to a king."), CROWN),
            ),
        ),
        Lesson(
            "king",
            _("The king"),
            _KING,
            (
                Task("WKc1:B", _("A king slides slantwise as far as it likes, backward too."), STARS, "g5"),
                Task("WKa1:B", COLLECT, STARS, "f6 h4 e1"),
                Task("WKb2:Bf6", _("A king captures from afar."), CAPTURE),
                Task("WKa1:Bc3,g3", CAPTURE_ALL, CAPTURE),
            ),
        ),
        Lesson(
            "battle",
            _("Battle of men"),
            meeting(_MAN, _THEIRS),
            (
                Task("Wb2,d2,f2:Bc7,e7,g7", _RACE, BATTLE),
                Task("Wb2,d2,f2,h2,c3,e3:Ba7,c7,e7,g7,d6,f6", _RACE, BATTLE),
            ),
        ),
    )

    def start(self, task: Task) -> Moment:
        game = Practice()
        game.keeps_turn = task.goal.play == "alone"
        return Moment.first(game, task.position)

    def landing(self, state: State) -> str:
        return BOARD.names[state.last.route[-1]] if state.last else ""

    def worth(self, now: Moment, seat: int) -> int:
        return cast("Practice", now.game).material(now.state, seat)
