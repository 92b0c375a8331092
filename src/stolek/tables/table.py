"""A live table. One task owns it: every change is a job in its inbox, done one at a time."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable, Sequence
from functools import partial
from time import monotonic
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from stolek.core.courtesies import FLAG
from stolek.core.errors import IllegalMove, Refusal
from stolek.core.moment import Moment
from stolek.core.text import Text, _
from stolek.games import language_of
from stolek.scene.model import Beat
from stolek.tables.agenda import Agenda, Duty, Job, at
from stolek.tables.clock import Clock
from stolek.tables.database import StoreError
from stolek.tables.duties import duties
from stolek.tables.frames import Framer, phase_of
from stolek.tables.race import Race, allowance
from stolek.tables.screen import Screen
from stolek.tables.setup import Setup
from stolek.tables.store import Saved, Store
from stolek.tables.wire import Dials, Done, Refused

Answer = TypeVar("Answer")

RETRY_SECONDS = 2.0
TOO_LATE = _("Too late: the game has moved on.")

log = logging.getLogger(__name__)


class Play(NamedTuple):
    """Steps to take together, and who is waiting to hear of them."""

    steps: Sequence[str]
    screen: Screen | None = None
    request: str | None = None


class Deadline(NamedTuple):
    of: Hashable
    at: float
    seconds: float


class Table:
    """`pace` multiplies the length of animations and of bots' pauses, but not the rules' own timers."""

    def __init__(self, store: Store, saved: Saved, now: Moment, pace: float) -> None:
        self.store = store
        self.setup = saved.setup
        self.now = now
        self.requests = saved.requests
        self.pace = pace
        self.screens: list[Screen] = []
        self.race: Race[Play] | None = None
        self.deadline: Deadline | None = None
        self.clock: Clock | None = None
        if control := saved.setup.settings.clock:
            self.clock = Clock(saved.clock or [control[0]] * now.game.players, control[1])
        #: When the screens will have played all the beats that they were sent.
        self.shown_at = 0.0
        #: After a failure, nothing happens by itself before this time.
        self.retry_at = 0.0
        #: When each seat may again make a move that needs a rest.
        self.rested_at: dict[int, float] = {}
        self._race_phase: str | None = None
        self._inbox: asyncio.Queue[Job] = asyncio.Queue()
        self._agenda = Agenda(self.post)
        self._owner = asyncio.create_task(self._run())

    @property
    def phase(self) -> str:
        return phase_of(self.setup, self.now)

    def post(self, job: Job) -> None:
        self._inbox.put_nowait(job)

    async def ask(self, work: Callable[[], Awaitable[Answer]]) -> Answer:
        """Have the owner do something, and wait for the result."""
        answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()

        async def job() -> None:
            try:
                answer.set_result(await work())
            except Exception as error:
                answer.set_exception(error)

        self.post(job)
        return await asyncio.shield(answer)

    def close(self) -> None:
        self._agenda.keep({})
        self._owner.cancel()

    # The methods below are for jobs only.

    async def connect(self, screen: Screen) -> None:
        screen.review = 0 if self.setup.settings.imported else None
        self.screens.append(screen)
        self.refresh()

    async def disconnect(self, screen: Screen) -> None:
        self.screens.remove(screen)
        self.refresh()

    async def reseat(self, setup: Setup) -> None:
        await self.store.save_seats(setup)
        self.setup = setup
        self.refresh()

    async def play(self, play: Play) -> None:
        """Check the steps, store them, and only then show them. If one is refused, none is taken."""
        moments = self.rehearse(play.steps)
        left = self.clock.pressed(moments[-1], monotonic()) if self.clock else None
        await self.store.append(self.setup.id, moments, play.request, left)
        if self.clock and left:
            self.clock.set(left)
        if play.request:
            self.requests.add(play.request)
        for self.now in moments:
            self._show_step()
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
            await self._play_or_refuse(self.race.taps.pop(0).entry)

    async def rewind(self, to: Moment, told: Text) -> None:
        setup = replace(self.setup, rewinds=self.setup.rewinds + 1)
        await self.store.rewind(setup, to.count)
        self.setup, self.now = setup, to
        self._wind_clocks()
        for screen in self.screens:
            framer = Framer(setup, to, screen)
            self._send(framer, [framer.painter.beat(0, told)])

    def look(self, screen: Screen, step: int) -> None:
        """Show one screen an earlier moment. A single step forward is played as it happened."""
        shown = self.now.count if screen.review is None else screen.review
        live = step >= self.now.count and not self.setup.settings.imported
        screen.review = None if live else min(step, self.now.count)
        framer = Framer(self.setup, self.now, screen)
        self._send(framer, self._paced(framer) if framer.now.count == shown + 1 else None)

    def allowances(self) -> dict[int, float]:
        """For each seat that may move, how long its tap may be on the way."""
        trips = {screen.device: allowance(screen.round_trip) for screen in self.screens}
        holders = {seat: self.setup.seats[seat].holder for seat in self.now.to_move}
        return {seat: trips.get(holder, 0) if holder else 0 for seat, holder in holders.items()}

    def refuse(self, screen: Screen | None, refusal: Refusal, request: str | None = None) -> None:
        if screen:
            screen.send(Refused(language_of(self.setup.game, screen.language)(refusal.reason), request))

    def refresh(self, screens: Sequence[Screen] | None = None) -> None:
        """Send the table as it stands, with nothing to animate."""
        self._wind_clocks()
        for screen in self.screens if screens is None else screens:
            self._send(Framer(self.setup, self.now, screen), None)

    async def _run(self) -> None:
        while True:
            job = await self._inbox.get()
            try:
                await job()
            except Exception as error:
                self.retry_at = monotonic() + RETRY_SECONDS
                if not isinstance(error, StoreError):
                    log.exception("A table of %s failed at step %d", self.setup.game, self.now.count)
            self._agenda.keep({} if self.setup.settings.imported else duties(self) | self._flag_duty())

    def _flag_duty(self) -> dict[Hashable, Duty]:
        if not self.clock or (time := self.clock.falls_at) is None:
            return {}
        return {
            (FLAG, time): at(
                max(time, self.retry_at), partial(self.play, Play([f"{self.clock.running} {FLAG}"]))
            )
        }

    async def _play_or_refuse(self, play: Play) -> None:
        try:
            await self.play(play)
        except Refusal as refusal:
            self.refuse(play.screen, refusal, play.request)

    def _show_step(self) -> None:
        # A screen that looks back is called to the present, where the beats would not fit what it shows.
        looking_back = [screen for screen in self.screens if screen.review is not None]
        for screen in looking_back:
            screen.review = None
        framers = [
            Framer(self.setup, self.now, screen) for screen in self.screens if screen not in looking_back
        ]
        paced = list(map(self._paced, framers))
        length = max((sum(beat.ms for beat in beats) for beats in paced), default=0)
        self.shown_at = max(self.shown_at, monotonic()) + length / 1000
        self._wind_clocks()
        for framer, beats in zip(framers, paced, strict=True):
            self._send(framer, beats)
        self.refresh(looking_back)

    def _paced(self, framer: Framer) -> list[Beat]:
        return [replace(beat, ms=round(beat.ms * self.pace)) for beat in framer.beats()]

    def _send(self, framer: Framer, beats: Sequence[Beat] | None) -> None:
        frame = framer.frame(beats, present={screen.device for screen in self.screens})
        shown_at = max(self.shown_at, monotonic())
        if self.deadline:
            left = max(0, self.deadline.at - shown_at)
            frame = replace(frame, timer=(round(left * 1000), round(self.deadline.seconds * 1000)))
        if self.clock:
            dials = [round(seconds * 1000) for seconds in self.clock.read(shown_at)]
            frame = replace(frame, clock=Dials(dials, self.clock.running))
        if self.race and beats is None and frame.board and self.race.cued_at > monotonic():
            # Reloading during a countdown must not show the cue early.
            frame = replace(frame, beats=[Beat(round((self.race.cued_at - monotonic()) * 1000))])
        framer.screen.send(frame)

    def _wind_clocks(self) -> None:
        """Start or stop the clock, the timer and the race, from when the screens show this moment."""
        now, shown_at = self.now, max(self.shown_at, monotonic())
        watched = bool(self.screens) and self.setup.is_full and not self.setup.settings.imported
        if self.clock:
            self.clock.follow(now, watched, shown_at)
        timer = now.timer if watched else None
        if timer is None:
            self.deadline = None
        elif self.deadline is None or self.deadline.of != (self.phase, timer):
            self.deadline = Deadline((self.phase, timer), shown_at + timer.seconds, timer.seconds)

        held = self.race.taps if self.race else []
        racing = (watched or held) and now.to_move and now.game.is_race(now.state)
        if self._race_phase != (self.phase if racing else None):
            for tap in held:
                self.refuse(tap.entry.screen, IllegalMove(TOO_LATE), tap.entry.request)
            self._race_phase, self.race = (self.phase, Race(shown_at)) if racing else (None, None)
