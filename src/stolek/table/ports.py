"""What a table needs of its host. The server, the browser and the tests each provide all of it."""

from collections.abc import Callable, Collection, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar

from stolek.bots.brain import AnyBrain, Seen
from stolek.people.device import Device
from stolek.people.family import Memory
from stolek.people.person import Person
from stolek.table.model.setup import Setup
from stolek.table.model.stored import Company, NewTable, Saved, Taken

Answer = TypeVar("Answer")


class Time(Protocol):
    def now(self) -> float:
        """Seconds that only ever go forward, from any start."""

    def date(self) -> float:
        """Seconds since 1970, for what must outlast the host."""

    async def sleep(self, seconds: float) -> None: ...


class Workers(Protocol):
    """Somewhere for long work, so that no table waits for it."""

    async def think(
        self,
        work: Callable[[AnyBrain, Seen[Any]], Answer],
        brain: AnyBrain,
        seen: Seen[Any],
        is_urgent: bool = False,
    ) -> Answer | None:
        """None if the brain fails. It may be copied to another process. What is urgent waits less."""

    async def study(self, work: Callable[[], Answer]) -> Answer | None:
        """For the coach, who has no deadline and gives way to bots. None if it fails. It may be copied."""

    async def compute(self, work: Callable[[], Answer]) -> Answer: ...

    async def apart(self, work: Callable[[], Answer]) -> Answer:
        """For rare work that takes much memory, or cannot be interrupted. It may be copied."""


class Link(Protocol):
    """Carries messages to and from one screen, in order."""

    async def receive(self) -> bytes | None:
        """None when the other end has gone."""

    async def send(self, message: bytes) -> None: ...

    # A link that can do without a task's turn for each message has its own ways of these.

    async def listen(self, take: Callable[[bytes], None]) -> None:
        """Until the other end has gone."""
        while (message := await self.receive()) is not None:
            take(message)

    def send_at_once(self, message: bytes) -> bool:
        """Whether it could."""
        return False


class TableStore(Protocol):
    """Each method is durable when it returns, or raises StoreError and has changed nothing."""

    async def load(self, table_id: str) -> Saved: ...

    async def company(self, table_id: str) -> Company: ...

    async def append(self, taken: Taken) -> None:
        """With the result, if these steps end the game, and the words that they admit."""

    async def memory(self, family: str) -> Memory: ...

    async def save(self, before: Setup, after: Setup, people: Sequence[Person], steps: int) -> Company:
        """What differs, and these new or changed people. After a rewind, only so many steps are kept."""

    async def save_clock(self, table_id: str, left: Sequence[float]) -> None: ...

    async def probe(self) -> None:
        """Finds out whether a step could be stored now."""

    async def go_on(self, before: Setup, new: NewTable) -> None:
        """Add the evening's next table."""

    async def delete(self, table_id: str) -> None: ...

    async def latest_table(self, table_id: str) -> str:
        """The last one of this table's evening."""

    async def current_devices(self, ids: Collection[str]) -> dict[str, Device]:
        """As they are now, without those that their families have removed."""


class Host(NamedTuple):
    store: TableStore
    workers: Workers
    time: Time
    chance: Random
    #: The most of a core's time that a bot takes over a move.
    thinking_seconds: float
    #: Multiplies the length of animations and of bots' pauses.
    pace: float = 1
    #: No other device can reach this host, so nothing that needs one is offered.
    one_screen: bool = False
