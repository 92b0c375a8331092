"""A live table. One task owns it: every change is a job in its inbox, done one at a time."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from stolek.core.courtesies import STOP_GAME
from stolek.core.errors import IllegalMove, Refusal
from stolek.core.moment import Moment
from stolek.tables import showing
from stolek.tables.agenda import Agenda, Job
from stolek.tables.bedtime import is_bedtime
from stolek.tables.clock import Clock
from stolek.tables.duties import duties
from stolek.tables.frames import phase_of
from stolek.tables.hints import hint_duties
from stolek.tables.race import Race
from stolek.tables.screen import Screen
from stolek.tables.setup import Device, Setup
from stolek.tables.store import Store
from stolek.tables.store.errors import CANNOT_SAVE, StoreError
from stolek.tables.store.setups import Saved
from stolek.tables.store.steps import Taken
from stolek.tables.thinking import Thinkers
from stolek.tables.timing import Deadline, allowances, flag_duty, new_clock
from stolek.tables.undo import Undo
from stolek.tables.wire import Done

Answer = TypeVar("Answer")

RETRY_SECONDS = 2.0
QUICK_PACE = 0.45

log = logging.getLogger(__name__)


class Play(NamedTuple):
    """Steps to take together, and who is waiting to hear of them."""

    steps: Sequence[str]
    screen: Screen | None = None
    request: str | None = None


class Table:
    def __init__(self, store: Store, saved: Saved, now: Moment, pace: float, thinkers: Thinkers) -> None:
        self.store = store
        self.thinkers = thinkers
        self.setup = saved.setup
        self.now = now
        self.requests = saved.requests
        #: By face: the games won earlier this evening. None at its first table.
        self.tally = saved.tally
        self.screens: list[Screen] = []
        #: An undo that waits for the others to agree.
        self.undo: Undo | None = None
        self.race: Race[Play] | None = None
        self.deadline: Deadline | None = None
        self.clock: Clock | None = new_clock(saved)
        #: When the screens will have played all the beats that they were sent.
        self.shown_at = 0.0
        #: After a failure, nothing happens by itself before this time.
        self.retry_at = 0.0
        #: When each seat may again make a move that needs a rest.
        self.rested_at: dict[int, float] = {}
        self.has_turned_out = False
        self.is_closed = False
        self._pace = pace
        self._asked: set[asyncio.Future[Any]] = set()
        self._inbox: asyncio.Queue[Job] = asyncio.Queue()
        self._agenda = Agenda(self._inbox.put_nowait)
        self._owner = asyncio.create_task(self._run())
        self._owner.add_done_callback(self._refuse_the_rest)

    @property
    def phase(self) -> str:
        return phase_of(self.setup, self.now)

    @property
    def pace(self) -> float:
        """Multiplies the length of animations and of bots' pauses, but not the rules' own timers."""
        return self._pace * (QUICK_PACE if self.setup.settings.quick else 1)

    @property
    def is_halted(self) -> bool:
        return self.setup.settings.paused or self.setup.settings.imported or self.undo is not None

    @property
    def present(self) -> set[Device]:
        return {screen.device for screen in self.screens}

    def allowances(self) -> dict[int, float]:
        return allowances(self)

    def post(self, job: Job) -> None:
        if not self.is_closed:
            self._inbox.put_nowait(job)

    async def ask(self, work: Callable[[], Awaitable[Answer]]) -> Answer:
        """Have the owner do something, and wait for the result."""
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

        self.post(job)
        return await asyncio.shield(answer)

    def close(self) -> None:
        if self.is_closed:
            return
        self.is_closed = True
        self._agenda.keep({})
        self._owner.cancel()
        for screen in self.screens:
            screen.drop()

    # The methods below are for jobs only.

    async def connect(self, screen: Screen) -> None:
        screen.review = 0 if self.setup.settings.imported else None
        self.screens.append(screen)
        showing.refresh(self)

    async def disconnect(self, screen: Screen) -> None:
        if screen in self.screens:
            self.screens.remove(screen)
            showing.refresh(self)

    async def change(self, setup: Setup, news: showing.News | None = None) -> None:
        """Change the seats or the settings."""
        await self.store.save(setup)
        self.setup = setup
        showing.refresh(self, news=news)

    async def play(self, play: Play, rehearsed: Sequence[Moment] = ()) -> None:
        """Check the steps, store them, and only then show them. If one is refused, none is taken."""
        moments = [*rehearsed] or self.rehearse(play.steps)
        if is_bedtime(self.setup, moments[-1]):
            moments.append(moments[-1].after_move(0, STOP_GAME))
        left = self.clock.pressed(moments[-1], monotonic()) if self.clock else None
        await self.store.append(Taken(self.setup.id, moments, play.request, left))
        if self.clock and left:
            self.clock.set(left)
        if play.request:
            self.requests.add(play.request)
        self.undo = None
        for self.now in moments:
            showing.show_step(self)
        if play.screen and play.request:
            play.screen.send(Done(play.request))

    def rehearse(self, steps: Sequence[str]) -> list[Moment]:
        moments = [self.now]
        for step in steps:
            moments.append(moments[-1].after(step))
        return moments[1:]

    async def supply(self, outcome: str) -> None:
        await self.play(Play([f"* {outcome}"]))

    async def move_by_itself(self, seat: int, move: str) -> None:
        play = Play([f"{seat} {move}"])
        try:
            self.rehearse(play.steps)
        except IllegalMove:
            if self.now.phase == self.now.count:
                raise
            return  # Someone else was quicker within this phase; the bot will think again.
        if self.race:
            self.race.enter(seat, play, None, monotonic(), 0)
        else:
            await self.play(play)

    async def release_tap(self) -> None:
        if self.race and self.race.taps:
            play = self.race.taps.pop(0).entry
            try:
                await self.play(play)
            except Refusal as refusal:
                showing.refuse(self, play.screen, refusal, play.request)

    async def rewind(self, to: Moment, news: showing.News) -> None:
        settings = self.setup.settings
        if settings.last_round is not None:
            settings = replace(settings, last_round=min(settings.last_round, to.count))
        setup = replace(self.setup, rewinds=self.setup.rewinds + 1, settings=settings)
        await self.store.rewind(setup, to.count)
        self.setup, self.now, self.undo = setup, to, None
        for screen in self.screens:
            screen.review = screen.lifted = None
        showing.refresh(self, news=news)

    async def _run(self) -> None:
        while not self.is_closed:
            job = await self._inbox.get()
            try:
                await job()
            except Exception as error:
                self.retry_at = monotonic() + RETRY_SECONDS
                if isinstance(error, StoreError):
                    # A throw or a bot's move has failed, and nobody is waiting for an answer to it.
                    for screen in self.screens:
                        showing.refuse(self, screen, error)
                else:
                    log.exception("A table of %s failed at step %d", self.setup.game, self.now.count)
            is_idle = self.is_halted or self.is_closed
            self._agenda.keep({} if is_idle else duties(self) | flag_duty(self) | hint_duties(self))

    def _refuse_the_rest(self, _owner: object) -> None:
        self.is_closed = True
        for answer in self._asked:
            answer.set_exception(StoreError(CANNOT_SAVE))
        # These refer back to the table, which would stay in memory until a full collection of garbage.
        del self._owner, self._inbox, self._agenda
