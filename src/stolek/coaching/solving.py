"""Solving a puzzle of the collection."""

from collections.abc import Sequence

from stolek.coach import puzzles
from stolek.coach.puzzles import Puzzle
from stolek.coaching.activity import HINT, Activity, Pupil, number_in
from stolek.coaching.display import Display, Sight
from stolek.core.moment import Moment
from stolek.core.text import Text, _, sentences
from stolek.games import course_of
from stolek.people.progress import Done
from stolek.people.results import winners
from stolek.scene.model import Beat
from stolek.table.ports import Host
from stolek.table.protocol import Card

#: How long a position stands before the coach moves, or takes a wrong move back.
PAUSE = Beat(700)


class Solving(Activity):
    """Its place is the count of the solution's moves that are made, and `hinted` if a hint was taken."""

    def __init__(self, host: Host, display: Display, pupil: Pupil, puzzle: Puzzle, theme: str) -> None:
        """The next puzzle is of this `theme`, if one is given."""
        super().__init__(host, display)
        self._pupil, self._puzzle, self._next_of = pupil, puzzle, theme
        self._theme = course_of(puzzle.game).themes[puzzle.theme]
        self._line = puzzles.solved(puzzle)
        self._seat = display.viewer = self._line[0].to_move[0]
        self._made, self._is_hinted = 0, False

    async def act(self, action: str) -> None:
        if action == HINT and self._made < len(self._puzzle.solution):
            self._is_hinted = True
            self.display.suggest(self._puzzle.solution[self._made :][:1])
            self._ask(None)
        elif action and self.display.sight is None:
            count, _space, hinted = action.partition(" ")
            self._made, self._is_hinted = number_in(count, len(self._puzzle.solution)) or 0, bool(hinted)
            if self._made == len(self._puzzle.solution):
                self.display.show(Sight(self._line[-1]))
                self._congratulate(cheers=False)
            else:
                self._made -= self._made % 2
                self.display.show(Sight(self._line[self._made], self._seat))
                self._ask(None)
        elif self.display.sight is None:
            self.display.show(Sight(self._line[0].previous or self._line[0]))
            self.display.show(Sight(self._line[0].previous or self._line[0]), [PAUSE])
            self.display.play(Sight(self._line[0], self._seat))
            self._ask(None)

    async def move(self, after: Moment, moves: Sequence[str]) -> None:
        display, solution = self.display, self._puzzle.solution
        has_won = self._seat in winners(after.ranks or ())
        if not has_won and list(moves) != [solution[self._made]]:
            display.play(Sight(after))
            display.show(Sight(self._line[self._made], self._seat), [PAUSE])
            self._ask(_("That is not it. Try another move."), is_wrong=True)
        elif has_won or self._made + 1 == len(solution):
            if not self._is_hinted:
                await self._pupil.note(Done(self._puzzle.game, "puzzle", self._puzzle.id))
            self._made = len(solution)
            display.play(Sight(after))
            self._congratulate(cheers=True)
        else:
            self._made += 2
            display.play(Sight(after))
            display.play(Sight(self._line[self._made], self._seat))
            self._ask(_("Right! Go on."))

    def _ask(self, news: Text | None, is_wrong: bool = False) -> None:
        card = self._card(self._theme.title, news or self._theme.task)
        card.mood, card.can_hint = "bad" if is_wrong else "good" if news else "plain", True
        card.buttons = [self.display.button(_("Another puzzle"), "➡️", path=self._next_path())]
        self.display.tell(card)

    def _congratulate(self, cheers: bool) -> None:
        again = _("It will come again, for you to solve without a hint.") if self._is_hinted else None
        ending = self.display.sight and self.display.sight.now
        won = (
            self.display.painter(ending).why_over(ending.view(self._seat)) if ending and ending.over else None
        )
        card = self._card(_("Solved!"), sentences(won or _("That is the way."), again))
        card.mood, card.cheers = "good", cheers
        card.buttons = [self.display.button(_("Another puzzle"), "➡️", path=self._next_path(), primary=True)]
        self.display.tell(card)

    def _card(self, title: Text, text: Text) -> Card:
        place = f"{self._made} hinted" if self._is_hinted else str(self._made)
        return Card(
            f"{self.say(title)} {'★' * self._puzzle.difficulty}", self.say(text), place, seat=self._seat
        )

    def _next_path(self) -> str:
        theme = f"&theme={self._next_of}" if self._next_of else ""
        return self._pupil.path(f"/learn/{self._puzzle.game}/puzzles?last={self._puzzle.id}{theme}")
