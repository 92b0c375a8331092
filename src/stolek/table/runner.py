"""The one task that owns a table, and the only code that changes it: one job of its inbox at a time."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from operator import attrgetter
from typing import Any, TypeAlias, TypeVar

from msgspec.structs import replace

from stolek.core.errors import Refusal
from stolek.core.moment import Moment
from stolek.core.text import Text
from stolek.people.device import Device
from stolek.scene.model import Scene
from stolek.table import protocol
from stolek.table.audience import Audience
from stolek.table.concerns import Concerns
from stolek.table.errors import CANNOT_SAVE, NOT_FOUND, NotFound, NotLatest, StoreError
from stolek.table.frames.narration import about
from stolek.table.model.clock import new_clock
from stolek.table.model.past import thin_out
from stolek.table.model.requests import Requests
from stolek.table.model.screen import Screen
from stolek.table.model.stored import Company, Saved, Taken
from stolek.table.model.table import Table
from stolek.table.outbox import Outbox
from stolek.table.play import automatic, commands, presence, requests
from stolek.table.play.change import Change, Context, Decision, refusal
from stolek.table.play.timing import settled
from stolek.table.ports import Host
from stolek.table.scheduler import Scheduler

Answer = TypeVar("Answer")
Job: TypeAlias = Callable[[], Awaitable[object]]

RETRY_SECONDS = 2.0
_LENGTH = attrgetter("ms")

log = logging.getLogger(__name__)


class Runner:
    def __init__(self, host: Host, saved: Saved, now: Moment, concerns: Concerns) -> None:
        clock = new_clock(saved.company.setup, saved.clock)
        self.table = Table(saved.company, now, clock=clock, host_pace=host.pace, one_screen=host.one_screen)
        self.is_closed = False
        self._host, self._concerns = host, concerns
        concerns.note(saved.company.setup.id, saved.company.setup.evening)
        self._requests = Requests(saved.requests)
        self._stored_clock = self.table.clock.left if self.table.clock else None
        self._is_stale = False
        self._screen_ids = count()
        self._audience = Audience(host.time)
        self._asked: set[asyncio.Future[Any]] = set()
        # An `asyncio.Queue` would take four times the memory, and longer.
        self._inbox: deque[Job] = deque()
        self._awake: asyncio.Future[None] | None = None
        self._scheduler = Scheduler(self.submit)
        self._task = asyncio.create_task(self._run())
        self._task.add_done_callback(self._refuse_the_rest)

    async def _carry_out(self, decide: Decision, arrived_at: float | None = None) -> Change:
        """The path of every change: decide it, store it, and only then show it."""
        host, time = self._host, self._host.time.now()
        context = Context(arrived_at or time, time, host.time.date(), host.chance, self._audience.studio)
        change = decide(self.table, context)
        try:
            change = await self._store(change)
        except StoreError as error:
            await self._note_outage(error, context.arrived_at)
            raise
        await self._show(change)
        if self.table.clock:
            await self._store_clock(self.table.clock.left)
        return change

    # What others ask. Each becomes a job.

    def receive(self, screen: int, request: protocol.Request) -> None:
        self._post(partial(self._answer, screen, request, self._host.time.now()))

    def submit(self, decision: Decision) -> None:
        self._post(partial(self._carry_out, decision))

    async def connect(self, device: Device, language: str, wide: bool, outbox: Outbox) -> int:
        """Gives the screen's id. Whatever comes of it, `disconnect` must follow."""

        async def job() -> int:
            screen = Screen(next(self._screen_ids), await self._verified(device), language, wide)
            self._audience.outboxes[screen.id] = outbox
            try:
                await self._carry_out(partial(presence.connect, screen))
            finally:
                if screen.id not in self.table.screens:
                    self._audience.outboxes.pop(screen.id, None)
            return screen.id

        return await self._ask(job)

    def disconnect(self, outbox: Outbox) -> None:
        async def job() -> None:
            for screen in [key for key, each in self._audience.outboxes.items() if each is outbox]:
                await self._carry_out(partial(presence.disconnect, screen))

        self._post(job)

    async def command(self, command: commands.AnyCommand) -> commands.Outcome:
        async def job() -> commands.Outcome:
            if not (self.table.is_latest or isinstance(command, commands.Leave)):
                self._is_stale = True
                raise NotLatest(CANNOT_SAVE)
            verified = replace(command, device=await self._verified(command.device))
            new = (await self._carry_out(partial(commands.decide, verified))).next_table
            setup = new.setup if new else self.table.setup
            return commands.Outcome(setup.id, setup.game, new is not None)

        return await self._ask(job)

    async def snapshot(self) -> Table:
        if self._is_stale:
            await self._ask(self._refresh)
        return self.table

    async def drain(self) -> None:
        """Until all that has been asked so far is done."""
        with suppress(Refusal):
            await self._ask(self._refresh)

    def notice_change(self) -> None:
        """Its evening, or a family that is let in, was changed by a page or at another table."""
        self._is_stale = True
        if self.table.screens:
            self._post(self._refresh)

    def close(self) -> None:
        """Its screens are dropped. They connect again, to whoever then owns the table."""
        if not self.is_closed:
            self.is_closed = True
            self._scheduler.keep({})
            self._task.cancel()
            self._audience.keep_only(())

    # The jobs

    async def _answer(self, screen: int, request: protocol.Request, arrived_at: float) -> None:
        request_id = getattr(request, "id", None)
        if screen not in self.table.screens:
            return
        if request_id and request_id in self._requests:
            self._audience.send([(screen, protocol.Done(request_id))])
            return
        try:
            await self._carry_out(partial(requests.decide, request, self.table.screens[screen]), arrived_at)
        except Refusal as refused:
            self._audience.send(refusal(self.table, screen, refused.reason, request_id))

    async def _refresh(self) -> None:
        """Read again what others may have changed: names, the evening, and whose devices these are."""
        if not self._is_stale:
            return
        self._is_stale, table, store = False, self.table, self._host.store
        try:
            company = await store.company(table.setup.id)
            devices = await self._current_devices(company, table.present)
        except Refusal:
            self.close()
            raise
        screens = {
            key: replace(screen, device=devices[screen.device.id])
            for key, screen in table.screens.items()
            if screen.device.id in devices
        }
        await self._show(Change(replace(table, company=company, screens=screens)))
        self._schedule()

    async def _verified(self, device: Device) -> Device:
        """It may have been removed, or have joined another family, since the page knew it."""
        if found := (await self._current_devices(self.table.company, [device.id])).get(device.id):
            return found
        raise NotFound(NOT_FOUND)

    async def _current_devices(self, company: Company, ids: Collection[str]) -> dict[str, Device]:
        """The table is told of every change to those that were let in, so only the others are looked up."""
        guests = company.setup.evening.guests
        known = {key: Device(key, guests[key]) for key in ids if key in guests and key not in company.removed}
        others = [key for key in ids if key not in guests]
        return known | await self._host.store.current_devices(others) if others else known

    async def _store(self, change: Change) -> Change:
        store, before, table = self._host.store, self.table.company.setup, change.table
        if change.steps:
            left = table.clock.left if table.clock else None
            await store.append(Taken(before.id, change.steps, change.request, left))
            self._stored_clock = left
            if change.request:
                self._requests.add(change.request)
        elif change.is_deleted:
            await store.delete(before.id)
        elif change.next_table:
            await store.go_on(before, change.next_table)
            self._is_stale |= bool(change.next_table.people)
        elif table.setup is not before and (change.people or table.setup != before):
            table = replace(
                table, company=await store.save(before, table.setup, change.people, table.now.count)
            )
        return change if table is change.table else replace(change, table=table)

    async def _store_clock(self, left: Sequence[float]) -> None:
        """It also changes without a step: when it is stopped, after an undo, and as it runs."""
        if left != self._stored_clock and not (self.table.outage or self.is_closed):
            time = self._host.time.now()
            try:
                await self._host.store.save_clock(self.table.setup.id, left)
                self._stored_clock = left
            except StoreError as error:
                await self._note_outage(error, time)

    async def _note_outage(self, error: StoreError, time: float) -> None:
        """Clocks and timers stand as they stood at this time."""
        if not (self.table.outage or self.is_closed):
            self._settle(replace(self.table, outage=error.reason), time)
            await self._show(Change(self.table))

    async def _show(self, change: Change) -> None:
        earlier, self.table = self.table.screens, change.table
        if change.steps:
            self._show_steps(change.steps, earlier)
        else:
            await self._show_table(change)
        self._audience.send(change.replies)
        if change.is_deleted:
            self.close()

    def _show_steps(self, steps: Sequence[Moment], earlier: Mapping[int, Screen]) -> None:
        """A screen that was looking back gets no beats, for they would not fit what it shows."""
        preludes: dict[int, Scene] = {}
        for now in steps:
            thin_out(now)
            table = self.table if now is self.table.now else replace(self.table, now=now)
            pictures = self._audience.pictures(table, table.screens)
            longest, pace, beats = 0, table.pace, {}
            for picture in pictures:
                if earlier[picture.screen.id].review is None:
                    beats[picture.screen.id] = told = picture.beats(pace)
                    longest = max(longest, sum(map(_LENGTH, told)))
            time = self._host.time.now()
            table = self._settle(replace(table, shown_at=max(table.shown_at, time) + longest / 1000), time)
            if now is not steps[-1] and now.chance and not any(beats.values()):
                shown = (each for each in pictures if each.screen.id in beats and each.painter.has_prelude)
                preludes = {each.screen.id: each.scene() for each in shown}
                continue
            for picture in pictures:
                key = picture.screen.id
                self._audience.send_frame(table, picture, beats.get(key), preludes.pop(key, None))

    async def _show_table(self, change: Change) -> None:
        table, let_in = self.table, self.table.setup.evening.families
        if not self.is_closed:
            self._concerns.note(table.setup.id, table.setup.evening)
        if shut_out := [key for key, screen in table.screens.items() if screen.device.family not in let_in]:
            table = table.without_screens(*shut_out)
        self._audience.keep_only(table.screens)
        table = self._settle(table)
        if not (screens := table.screens if change.shown_to is None else change.shown_to):
            return
        await self._audience.catch_up(table, screens)
        for picture in self._audience.pictures(table, screens):
            told: list[Text] = [
                text if seat is None else about(text, picture.names[seat]) for text, seat in change.news
            ]
            beats = picture.beats(table.pace) if change.is_animated else None
            self._audience.send_frame(
                table, picture, [picture.painter.beat(0, text) for text in told] or beats
            )

    def _settle(self, table: Table, time: float | None = None) -> Table:
        self.table, too_late = settled(table, time or self._host.time.now())
        self._audience.send(too_late)
        return self.table

    # The task

    def _post(self, job: Job) -> None:
        if not self.is_closed:
            self._inbox.append(job)
            if self._awake and not self._awake.done():
                self._awake.set_result(None)

    async def _ask(self, work: Callable[[], Awaitable[Answer]]) -> Answer:
        if self.is_closed:
            raise StoreError(CANNOT_SAVE)
        answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._asked.add(answer)

        async def job() -> None:
            try:
                answer.set_result(await work())
            except Exception as error:
                answer.set_exception(error)
            self._asked.remove(answer)

        self._post(job)
        return await asyncio.shield(answer)

    async def _run(self) -> None:
        loop = asyncio.get_running_loop()
        while not self.is_closed:
            if not self._inbox:
                self._awake = loop.create_future()
                await self._awake
            job = self._inbox.popleft()
            try:
                if self._is_stale:
                    await self._refresh()
                await job()
            except Exception as error:
                self._fail(error)
            self._schedule()

    def _fail(self, error: Exception) -> None:
        """Of a throw or a bot's move, to which nobody awaits an answer. It is tried again."""
        table = self.table = replace(self.table, retry_at=self._host.time.now() + RETRY_SECONDS)
        if not (isinstance(error, StoreError) or self.is_closed):
            log.exception("A table of %s failed at step %d", table.setup.game, table.now.count)

    def _schedule(self) -> None:
        if not self.is_closed:
            self._scheduler.keep(automatic.due(self._host, lambda: self.table))

    def _refuse_the_rest(self, _task: object) -> None:
        self.is_closed = True
        for answer in self._asked:
            answer.set_exception(StoreError(CANNOT_SAVE))
        # These refer back to the runner, which would stay in memory until a full collection of garbage.
        del self._task, self._inbox, self._scheduler
