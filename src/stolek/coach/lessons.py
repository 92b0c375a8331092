"""A pupil's attempt at one task of a lesson: how it stands, the way on, and the coach's moves in a battle."""

from heapq import heappop, heappush
from itertools import count
from random import Random
from typing import Literal, NamedTuple

from stolek.core.course import Course, Task
from stolek.core.moment import Moment

PUPIL, COACH = 0, 1
#: How often the coach notices a capture in a battle.
ALERTNESS = 0.5


class Attempt(NamedTuple):
    course: Course
    task: Task
    now: Moment
    #: Those that are left.
    stars: frozenset[str]

    @classmethod
    def at(cls, course: Course, task: Task) -> "Attempt":
        return cls(course, task, course.start(task), frozenset(task.stars.split()))

    def after(self, move: str) -> "Attempt":
        """Of whoever is to move. Raises IllegalMove."""
        now = self.now.after_move(self.now.to_move[0] if self.now.to_move else PUPIL, move)
        return self._replace(now=now, stars=self.stars - {self.course.landing(now.state)})

    @property
    def is_reached(self) -> bool:
        return self.now.count > 0 and not self.stars and self._progress(PUPIL) >= 1

    def outcome(self) -> Literal["won", "lost"] | None:
        now, play = self.now, self.task.goal.play
        if self.is_reached:
            return "won"
        if play != "battle":
            return "lost" if now.count and (play == "once" or self.hint() is None) else None
        if self._progress(COACH) >= 1:
            return "lost"
        return None if now.moves(now.to_move[0]) else "won" if now.to_move == (COACH,) else "lost"

    def hint(self) -> str | None:
        """The first move of a way to the goal, if there is one. In a battle, a sensible move."""
        moves, play = self.now.moves(PUPIL), self.task.goal.play
        if play == "battle":
            return max(moves, key=lambda move: self.after(move)._worst_case(), default=None)
        if play == "once":
            return next((move for move in moves if self.after(move).is_reached), None)
        return self._way()

    def answer(self, rng: Random) -> str:
        """The coach takes a win, but makes no haste toward one."""
        after = {move: self.after(move) for move in self.now.moves(COACH)}
        left = self._worth(PUPIL)
        wins = [move for move, then in after.items() if then._progress(COACH) >= 1]
        captures = [move for move, then in after.items() if then._worth(PUPIL) < left]
        return rng.choice(wins or (captures if captures and rng.random() < ALERTNESS else list(after)))

    def _progress(self, seat: int) -> float:
        return self.task.goal.progress(self.now.state, seat)

    def _worth(self, seat: int) -> int:
        return self.course.worth(self.now, seat)

    def _way(self) -> str | None:
        """Searches first where least is left to do. A way round by a promotion is none for a beginner."""
        order, seen = count(), {(self.now.position, self.stars)}
        waiting: list[tuple[int, float, int, str | None, Attempt]] = [(0, 0, next(order), None, self)]
        while waiting:
            *_rank, first, attempt = heappop(waiting)
            for move in attempt.now.moves(PUPIL):
                then = attempt.after(move)
                if then.is_reached:
                    return first or move
                key = then.now.position, then.stars
                if key not in seen and then._worth(PUPIL) <= self._worth(PUPIL):
                    seen.add(key)
                    heappush(
                        waiting, (len(then.stars), -then._progress(PUPIL), next(order), first or move, then)
                    )
        return None

    def _worst_case(self) -> float:
        if self.is_reached:
            return float("inf")
        answered = (self.after(move) for move in self.now.moves(COACH))
        return min((then._lead() for then in answered), default=float("inf"))

    def _lead(self) -> float:
        own, other = (self._worth(seat) for seat in (PUPIL, COACH))
        return (
            own - other + self._progress(PUPIL) - self._progress(COACH) - 100 * (self._progress(COACH) >= 1)
        )
