"""Something that a screen does with the coach, and the link over which it is done."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from stolek.coaching.display import Display
from stolek.core.errors import IllegalMove, Refusal
from stolek.core.moment import Moment
from stolek.core.text import _
from stolek.people.person import Person
from stolek.people.progress import Done
from stolek.storage.store import Store
from stolek.table import protocol
from stolek.table.connection import PING_SECONDS, TOO_FAST, decoded, until_one_ends
from stolek.table.limits import MESSAGES, Allowance
from stolek.table.ports import Host, Link

HINT = "hint"
CANNOT_THINK = _("The coach cannot think just now. Try again in a moment.")


class Pupil(NamedTuple):
    """Who is learning. Nothing is noted of somebody unknown."""

    store: Store
    person: Person | None

    async def note(self, done: Done) -> None:
        if self.person:
            await self.store.note_done(self.person.id, done)

    async def done(self) -> set[Done]:
        return await self.store.done_by(self.person.id) if self.person else set()

    def path(self, path: str) -> str:
        """With them in its query."""
        return f"{path}{'&' if '?' in path else '?'}who={self.person.id}" if self.person else path


class Activity(ABC):
    def __init__(self, host: Host, display: Display) -> None:
        self.host, self.display, self.say = host, display, display.say

    @abstractmethod
    async def act(self, action: str) -> None:
        """A button's, or a card's `place`. It comes from the screen, and may be anything, or empty."""

    @abstractmethod
    async def move(self, after: Moment, moves: Sequence[str]) -> None:
        """These legal moves lead from what is shown to that moment."""

    async def work(self) -> None:  # noqa: B027
        """What goes on by itself."""


class Guarded(Link):
    """`guard` raises a refusal once the screen may no longer see this."""

    def __init__(self, link: Link, guard: Callable[[], Awaitable[object]]) -> None:
        self._link, self._guard = link, guard

    async def receive(self) -> bytes | None:
        return await self._link.receive()

    async def send(self, message: bytes) -> None:
        await self._guard()
        await self._link.send(message)


class Visit:
    def __init__(self, activity: Activity, link: Link) -> None:
        self._activity, self._link = activity, link
        self._display, self._time = activity.display, activity.host.time

    async def run(self, place: str) -> None:
        dropped = self._display.outbox.deliver(self._link)
        await until_one_ends(self._listen(place), dropped, self._keep_pinging())

    async def _listen(self, place: str) -> None:
        await self._activity.act(place)
        await until_one_ends(self._answer_all(), self._work())

    async def _work(self) -> None:
        await self._activity.work()
        await asyncio.Event().wait()

    async def _answer_all(self) -> None:
        messages = Allowance(MESSAGES, self._time.now)
        while (message := await self._link.receive()) is not None:
            request = None
            try:
                request = decoded(message)
                if not messages.take():
                    raise Refusal(TOO_FAST)
                await self._answer(request)
            except Refusal as refusal:
                said = self._display.say(refusal.reason)
                self._display.outbox.put(protocol.Refused(said, getattr(request, "id", None)))

    async def _answer(self, request: protocol.Request) -> None:
        display, sight = self._display, self._display.sight
        match request:
            case protocol.Act(action):
                await self._activity.act(action)
            case protocol.Look(step):
                await self._activity.act(f"look {step}")
            case protocol.Turn(wide):
                display.turn(wide)
            case protocol.Move():
                if sight and sight.acting == request.seat and request.phase == display.phase:
                    now, made = sight.now, []
                    for move in request.moves:
                        now = now.after_move(request.seat, move)
                        made.append(now.action)
                    if made[0] in sight.now.moves(request.seat):
                        await self._activity.move(now, made)
                display.outbox.put(protocol.Done(request.id))
            case protocol.Why(taps) if sight and sight.acting is not None:
                painter = display.painter(sight.now, sight.acting)
                if reason := painter.explain(sight.now.view(display.viewer), sight.acting, taps):
                    raise IllegalMove(reason)

    async def _keep_pinging(self) -> None:
        while not self._display.outbox.is_closed:
            self._display.outbox.put(protocol.Ping(0))
            await self._time.sleep(PING_SECONDS)


def number_in(word: str, most: int) -> int | None:
    return int(word) if word.isdecimal() and len(word) < 8 and int(word) <= most else None
