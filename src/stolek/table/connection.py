"""A screen's stay at a table that this host owns."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import msgspec
from msgspec import Struct

from stolek.core.errors import IllegalMove, Refusal
from stolek.core.game import has_races
from stolek.core.text import _, quoted
from stolek.games import language_of
from stolek.language import language
from stolek.people.device import Device
from stolek.table import protocol
from stolek.table.limits import MESSAGES, Allowance
from stolek.table.model.suggestion import suggestion
from stolek.table.outbox import Outbox
from stolek.table.play.commands import GoOn, Outcome
from stolek.table.play.presence import note_round_trip
from stolek.table.ports import Link, Time
from stolek.table.runner import Runner
from stolek.table.ticker import Ticker

PING_SECONDS = 3
#: So many pings and round trips are remembered.
LATEST = 4
TOO_FAST = _("Not so fast! Wait a second.")

_requests: msgspec.json.Decoder[protocol.Request] = msgspec.json.Decoder(protocol.Request)


class Arrival(Struct, tag=True):
    table_id: str
    device: Device
    language: str
    wide: bool
    takes_patches: bool = False


class Connection:
    def __init__(
        self,
        runner: Runner,
        arrival: Arrival,
        link: Link,
        time: Time,
        go_on: Callable[[GoOn], Awaitable[Outcome]],
    ) -> None:
        """`go_on` reaches the evening's latest table, which may be another."""
        self._runner, self._arrival, self._link, self._time, self._go_on = runner, arrival, link, time, go_on
        self._outbox = Outbox(arrival.takes_patches)
        self._has_races = has_races(runner.table.now.game)
        self._last_step: int | None = None
        self._pings = [(0, 0.0)]
        self._round_trips: list[float] = []
        self._messages = Allowance(MESSAGES, time.now)
        self._rematch: asyncio.Task[None] | None = None

    async def run(self, ticker: Ticker) -> None:
        """Until the link breaks or the screen is dropped."""
        arrival = self._arrival
        try:
            screen = await self._runner.connect(arrival.device, arrival.language, arrival.wide, self._outbox)
            dropped = self._outbox.deliver(self._link)
            ticker.add(partial(self._ping, dropped))
            await until_one_ends(self._link.listen(partial(self._take, screen, dropped)), dropped)
            if self._rematch:
                await self._rematch
        finally:
            self._runner.disconnect(self._outbox)

    def _take(self, screen: int, dropped: asyncio.Future[None], message: bytes) -> None:
        allowed, request = self._messages.take(), None
        try:
            request = decoded(message)
            if not allowed:
                raise Refusal(TOO_FAST)
        except Refusal as refusal:
            self._refuse(refusal, getattr(request, "id", None))
            return
        if type(request) is protocol.Pong:
            self._measure(screen, request.number)
        elif type(request) is not protocol.Rematch:
            self._runner.receive(screen, request)
        elif not self._rematch:
            # A second tap is answered with the first.
            self._rematch = asyncio.create_task(self._play_again(request.suggested, dropped))

    def _refuse(self, refusal: Refusal, request: str | None = None) -> None:
        say = language_of(self._runner.table.setup.game, self._arrival.language)
        self._outbox.put(protocol.Refused(say(refusal.reason), request))

    def _ping(self, dropped: asyncio.Future[None]) -> bool:
        """Measures the link for races, and lets the client notice a dead one.

        It ends the stay of a dropped screen whose link takes nothing more.
        """
        if self._outbox.is_closed and not dropped.done():
            dropped.set_result(None)
        if dropped.done():
            return False
        step = self._runner.table.now.count
        if self._has_races:
            self._pings = [*self._pings, (self._pings[-1][0] + 1, self._time.now())][-LATEST:]
            self._outbox.put(protocol.Ping(self._pings[-1][0]))
        elif self._last_step in (None, step):
            # Otherwise a step's frame has shown that the link is alive.
            self._outbox.put(protocol.Ping(0))
        self._last_step = step
        return True

    def _measure(self, screen: int, number: int) -> None:
        trips = [self._time.now() - sent for ping, sent in self._pings if ping == number > 0]
        self._round_trips = [*self._round_trips, *trips][-LATEST:]
        if self._has_races and self._round_trips:
            self._runner.submit(partial(note_round_trip, screen, max(self._round_trips)))

    async def _play_again(self, as_suggested: bool, dropped: asyncio.Future[None]) -> None:
        try:
            table = await self._runner.snapshot()
            if not table.now.over:
                raise IllegalMove(_("The game is not over yet."))
            suggested = suggestion(table.setup, table.now.ranks) if as_suggested else None
            outcome = await self._go_on(GoOn(self._arrival.device, again=(suggested or table).setup))
        except Refusal as refusal:
            self._refuse(refusal)
        except Exception as error:
            if dropped.done():
                raise
            # Nobody awaits this task while the link lasts, and the screen would wait for an answer.
            dropped.set_exception(error)
        else:
            # The screens of the table that the evening went on from have all been told.
            if not (outcome.is_new and table.is_latest):
                self._outbox.put(protocol.Go(outcome.table, differs=outcome.game != table.setup.game))
        finally:
            self._rematch = None


def decoded(message: bytes) -> protocol.Request:
    try:
        return _requests.decode(message)
    except (ValueError, RecursionError) as error:
        raise Refusal(_("That message is not understood: {cause}", cause=quoted(error))) from None


def refused(refusal: Refusal, code: str, request: str | None = None) -> bytes:
    """For a screen that has no table to tell it."""
    return msgspec.json.encode(protocol.Refused(language(code)(refusal.reason), request))


async def until_one_ends(*jobs: Awaitable[object]) -> None:
    tasks = [asyncio.ensure_future(job) for job in jobs]
    try:
        for finished in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
            finished.result()
    finally:
        for task in tasks:
            task.cancel()
