"""What a game's `course.py` teaches: the names of its puzzles' themes, and the lessons of its school."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Literal, NamedTuple

from stolek.core.moment import Moment
from stolek.core.text import Text


class Theme(NamedTuple):
    title: Text
    #: What the solver is asked to do.
    task: Text


class Goal(NamedTuple):
    #: Whether the pupil moves alone, makes one move of a real game, or has a battle with the coach.
    play: Literal["alone", "once", "battle"]
    #: How near a seat is to it in a state. At 1 it is reached.
    progress: Callable[[Any, int], float]
    #: The squares that are flagged as the place to get to, with spaces between them.
    finish: str = ""


class Task(NamedTuple):
    """The pupil has the first seat."""

    position: str
    says: Text
    goal: Goal
    #: The squares that must be visited too, with spaces between them.
    stars: str = ""


class Lesson(NamedTuple):
    #: People's progress names it, so it never changes.
    id: str
    title: Text
    #: SVG around the origin, 120 across, by which a child who cannot read knows the lesson.
    picture: str
    tasks: Sequence[Task]


class Course:
    themes: ClassVar[Mapping[str, Theme]] = {}
    lessons: ClassVar[Sequence[Lesson]] = ()

    def start(self, task: Task) -> Moment:
        """Unless it is played `once`, under rules that never end the game, and may keep the turn."""
        raise NotImplementedError

    def landing(self, state: Any) -> str:
        """The square on which the last move ended, by the key of its node."""
        raise NotImplementedError

    def worth(self, now: Moment, seat: int) -> int:
        """Of a seat's pieces."""
        raise NotImplementedError
