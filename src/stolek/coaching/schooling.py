"""A lesson, task by task. It shows rather than tells, for a child who cannot read."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from stolek.coach.lessons import COACH, PUPIL, Attempt
from stolek.coaching.activity import HINT, Activity, Pupil, number_in
from stolek.coaching.display import Display, Sight
from stolek.coaching.solving import PAUSE
from stolek.core.course import Lesson
from stolek.core.errors import IllegalMove
from stolek.core.moment import Moment
from stolek.core.text import Text, _
from stolek.games import course_of
from stolek.people.progress import Done
from stolek.scene.finale import firework, fountain
from stolek.scene.model import Beat, Node, Take
from stolek.scene.palette import GOOD
from stolek.scene.svg import Point, emoji
from stolek.scene.things import finger, star
from stolek.table.ports import Host
from stolek.table.protocol import Card

STAR, SPARK, FLAG = star(34), star(13), emoji("🏁", 34, (20, -20))
#: From the middle of a piece to the tip of the finger that points at it.
BESIDE = 22


class Schooling(Activity):
    """Its place is the number of the task, and the moves made in it."""

    def __init__(self, host: Host, display: Display, pupil: Pupil, game_id: str, lesson: Lesson) -> None:
        super().__init__(host, display)
        self._pupil, self._game_id, self._lesson, self._course = pupil, game_id, lesson, course_of(game_id)
        self._number, self._attempt = 0, Attempt.at(self._course, lesson.tasks[0])
        display.viewer = PUPIL

    async def act(self, action: str) -> None:
        if action == HINT:
            if self._is_asking():
                self.display.show(self._sight(PUPIL, is_guided=True))
            return
        word, *moves = action.split() or [""]
        number = number_in(word, len(self._lesson.tasks)) or 0
        if number == len(self._lesson.tasks):
            self._begin(number - 1)
            self.display.show(self._sight())
            self._congratulate(cheers=False)
            return
        self._begin(number)
        with suppress(IllegalMove):
            attempt = self._attempt
            for move in moves:
                attempt = attempt.after(move)
            if attempt.now.to_move == (PUPIL,) and not attempt.outcome():
                self._attempt = attempt
        self._ask()

    async def move(self, after: Moment, moves: Sequence[str]) -> None:
        display, before = self.display, self._attempt
        self._attempt = before.after(moves[0])
        places = self._places()
        sparks = [
            Beat(350, motions=[Take(f"star-{square}"), *firework(SPARK, places[square], 90)])
            for square in before.stars - self._attempt.stars
        ]
        display.play(self._sight(), sparks)
        if self._attempt.now.to_move == (COACH,) and not self._attempt.outcome():
            self._attempt = self._attempt.after(self._attempt.answer(self.host.chance))
            display.play(self._sight())
        match self._attempt.outcome():
            case None:
                self._ask()
            case "won":
                await self._go_on(places[self._course.landing(after.state)])
            case "lost" if before.task.goal.play == "battle":
                card = self._card(_("This time the coach has won. Have another go!"), str(self._number))
                card.buttons = [display.button(_("Once more"), "🔄", str(self._number), primary=True)]
                display.tell(card)
            case "lost":
                self._attempt = before
                self._ask([PAUSE], is_wrong=True)

    async def _go_on(self, at: Point) -> None:
        cheer = [Beat(1100, motions=fountain([SPARK, STAR], at, 240))]
        if self._number + 1 < len(self._lesson.tasks):
            self._begin(self._number + 1)
            self._ask(cheer)
            return
        await self._pupil.note(Done(self._game_id, "lesson", self._lesson.id))
        self.display.show(self._sight(), cheer)
        self._congratulate(cheers=True)

    def _begin(self, number: int) -> None:
        self._number, self._attempt = number, Attempt.at(self._course, self._lesson.tasks[number])

    def _is_asking(self) -> bool:
        return self.display.sight is not None and self.display.sight.acting is not None

    def _ask(self, before: Sequence[Beat] = (), is_wrong: bool = False) -> None:
        """The first move of a lesson is shown, and so is the right one after a wrong one."""
        attempt = self._attempt
        is_first = self._number == attempt.now.count == 0
        self.display.show(self._sight(PUPIL, is_first or is_wrong), before)
        place = " ".join([str(self._number), *(each.action for each in attempt.now.history()[1:])])
        card = self._card(_("Not that way. Follow the arrow.") if is_wrong else attempt.task.says, place)
        card.can_hint = True
        self.display.tell(card)

    def _congratulate(self, cheers: bool) -> None:
        display, lessons, count = self.display, self._course.lessons, len(self._lesson.tasks)
        later, school = lessons[lessons.index(self._lesson) + 1 :], f"/learn/{self._game_id}"
        card = self._card(_("Well done! The lesson is over."), str(count))
        card.tasks, card.mood, card.cheers = (count, count), "good", cheers
        if later:
            onward = display.button(
                _("Next lesson"), "➡️", path=self._pupil.path(f"{school}/lessons/{later[0].id}")
            )
        else:
            onward = display.button(_("Play a real game"), "▶️", path=f"/g/{self._game_id}")
        onward.primary = True
        card.buttons = [onward, display.button(_("Once more"), "🔄", "0")]
        display.tell(card)

    def _card(self, text: Text, place: str) -> Card:
        tasks = self._number, len(self._lesson.tasks)
        return Card(self.say(self._lesson.title), self.say(text), place, seat=COACH, tasks=tasks)

    def _sight(self, acting: int | None = None, is_guided: bool = False) -> Sight:
        attempt = self._attempt
        shown = attempt.after(move).now if is_guided and (move := attempt.hint()) else None
        start = self._start_of(shown.action) if shown else None
        arrow = (shown, GOOD) if shown else None
        return Sight(attempt.now, acting, arrow, partial(_extras, attempt, start))

    def _start_of(self, move: str) -> str:
        now = self._attempt.now
        gestures = self.display.painter(now, PUPIL).scene(now.view(PUPIL)).gestures
        return next(each.path[0] for each in gestures if move in each.moves)

    def _places(self) -> dict[str, Point]:
        now = self._attempt.now
        return {node.key: node.at for node in self.display.painter(now).scene(now.view(PUPIL)).nodes}


def _extras(attempt: Attempt, start: str | None, places: Mapping[str, Point]) -> list[Node]:
    """Until a piece is chosen, a finger points at the one to `start` with."""
    nodes = [Node(f"star-{square}", places[square], STAR) for square in sorted(attempt.stars)]
    nodes += (Node(f"flag-{square}", places[square], FLAG) for square in attempt.task.goal.finish.split())
    if start:
        x, y = places[start]
        nodes.append(replace(finger((x + BESIDE, y + BESIDE)), when=[], turn=-35))
    return nodes
