"""Putting right a mistake from one's own game."""

from collections.abc import Sequence
from functools import partial

from stolek.coach.decisions import assessed
from stolek.coaching.activity import CANNOT_THINK, Activity, Pupil
from stolek.coaching.display import Display, Sight
from stolek.coaching.retrying import Retry
from stolek.core.errors import Refusal
from stolek.core.moment import Moment
from stolek.core.record import Record
from stolek.core.text import _
from stolek.people.progress import Mistake
from stolek.table.ports import Host
from stolek.table.protocol import Card


class Mending(Activity):
    """It is judged afresh, as its review judged it."""

    def __init__(self, host: Host, display: Display, pupil: Pupil, mistake: Mistake, after: Moment) -> None:
        super().__init__(host, display)
        self._pupil, self._mistake, self._after = pupil, mistake, after
        self._retry: Retry | None = None
        display.viewer = after.actor

    async def act(self, action: str) -> None:
        self._retry = self._retry or await self._found()
        if self._retry.fault.is_fault:
            (self._retry.show if action.startswith("better") else self._retry.ask)()
            return
        # An earlier version has found it.
        await self._pupil.note(self._mistake.done)
        told = (
            self.say(_("A good move")),
            self.say(_("On a second look, I find nothing wrong with your move.")),
        )
        self.display.tell(Card(*told, "", [self._retry.onward]))

    async def move(self, after: Moment, moves: Sequence[str]) -> None:
        if self._retry and await self._retry.judge(after, moves) and not self._retry.is_shown:
            await self._pupil.note(self._mistake.done)

    async def _found(self) -> Retry:
        table_id, step, _game = self._mistake
        before = self._after.at(step)
        self.display.show(Sight(before))
        found = await self.host.workers.study(
            partial(assessed, Record.of(self._after), range(step, step + 1))
        )
        if not (found and found[0].decision):
            raise Refusal(CANNOT_THINK)
        path = self._pupil.path(f"/learn/mistakes?last={self._mistake.done.item}")
        onward = self.display.button(_("Next"), "➡️", path=path)
        return Retry(self.host, self.display, table_id, before, found[0].decision, onward)
