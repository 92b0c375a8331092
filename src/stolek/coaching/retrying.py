"""Another go at a move that went wrong: in a review, or later as a puzzle."""

from collections.abc import Sequence
from functools import partial
from urllib.parse import quote

from stolek.coach.decisions import INACCURACY, NEARLY_BEST, Decision, judged
from stolek.coaching.activity import CANNOT_THINK
from stolek.coaching.display import Display, Sight
from stolek.core.errors import Refusal
from stolek.core.moment import Moment
from stolek.core.record import Record
from stolek.core.text import Text, _
from stolek.scene.palette import BAD, GOOD
from stolek.table.ports import Host
from stolek.table.protocol import Button, Card

#: A move is right if it loses less than an inaccuracy does, and less than this share of the fault's loss.
FORGIVEN = 1 / 3


def sight_of(made: Decision, after: Moment) -> Sight:
    """A fault's punishment, as an arrow. Without one, the position before the move, which is marked."""
    later, moves = after, []
    for step in made.punishment:
        later = later.after(step)
        moves += [later] if later.actor is not None else []
    if moves or (after.over and after.game.about.skill):
        return Sight(after, arrow=(moves[-1], BAD) if moves else None)
    return Sight(after.at(made.step), arrow=(after, BAD if made.is_fault else GOOD))


class Retry:
    def __init__(
        self, host: Host, display: Display, table_id: str, now: Moment, fault: Decision, onward: Button
    ) -> None:
        """`now` is the moment before the fault."""
        self._host, self._display, self._table_id = host, display, table_id
        self.now, self.fault, self.onward = now, fault, onward
        self.is_shown = False

    def ask(self) -> None:
        display, played = self._display, self.now.after_move(self.fault.seat, self.fault.move)
        display.show(Sight(self.now, self.fault.seat, (played, BAD)))
        buttons = [display.button(_("The better move"), "💡", f"better {self.fault.step}"), self.onward]
        self._tell(
            _("Try it again"), _("The move from the game is marked in red. Find a better one."), buttons
        )

    def show(self) -> None:
        """The better move, which can then be made."""
        display, fault, self.is_shown = self._display, self.fault, True
        after = self.now.after_move(fault.seat, fault.best)
        display.show(Sight(self.now, fault.seat, (after, GOOD) if self.now.game.about.skill else None))
        display.suggest(fault.better)
        self._tell(_("The better move"), fault.advice, [self.onward])

    async def judge(self, after: Moment, moves: Sequence[str]) -> bool:
        display, fault = self._display, self.fault
        tried = await self._tried(moves)
        worst = max(tried, key=lambda each: each.loss, default=None)
        is_right = sum(each.loss for each in tried) < min(INACCURACY, FORGIVEN * fault.loss)
        for each in after.history()[self.now.count + 1 :]:
            display.play(Sight(each))
        if is_right or worst is None:
            reason = fault.advice if worst is None else NEARLY_BEST if worst.is_fault else worst.reason
            self._tell(_("That is it!"), reason, [*self._play_on(after, moves), self.onward], is_right=True)
            return True
        display.show(sight_of(worst, after.at(worst.step + 1)))
        again = display.button(_("Once more"), "🔄", f"try {fault.step}", primary=True)
        better = display.button(_("The better move"), "💡", f"better {fault.step}")
        title = _("That is the move from the game") if moves[0] == fault.move else _("Not yet")
        self._tell(
            title,
            worst.reason if worst.is_fault else _("There is a still better move."),
            [again, better],
            False,
        )
        return False

    async def _tried(self, moves: Sequence[str]) -> list[Decision]:
        if tuple(moves) == self.fault.better[: len(moves)]:
            return []
        if moves[0] == self.fault.move:
            return [self.fault]
        tried = await self._host.workers.study(partial(judged, Record.of(self.now), self.fault.seat, moves))
        if tried is None:
            raise Refusal(CANNOT_THINK)
        return tried

    def _play_on(self, after: Moment, moves: Sequence[str]) -> list[Button]:
        query = f"from={self._table_id}&step={self.now.count}&moves={quote(','.join(moves))}"
        path = f"/g/{after.game.about.id}?{query}"
        return [] if after.over else [self._display.button(_("Play on from here"), "▶️", path=path)]

    def _tell(
        self, title: Text, text: Text | None, buttons: list[Button], is_right: bool | None = None
    ) -> None:
        say, fault = self._display.say, self.fault
        card = Card(
            say(title), say(text or ""), f"try {fault.step}", buttons, fault.seat, cheers=bool(is_right)
        )
        card.mood = "plain" if is_right is None else "good" if is_right else "bad"
        self._display.tell(card)
