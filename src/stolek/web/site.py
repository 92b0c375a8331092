"""What every route of one host shares."""

from asyncio import Lock
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

from starlette.requests import HTTPConnection

from stolek.coaching.analyses import Analyses
from stolek.storage.store import Store
from stolek.table.limits import GUESSES_BY_ADDRESS, GUESSES_BY_DEVICE, LAYING_BY_ADDRESS, Allowance
from stolek.table.registry import Registry

Thing = TypeVar("Thing")

KEPT_PDFS = 8


class Kept(Generic[Thing]):
    """The things that were asked for last."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._things: dict[Hashable, Thing] = {}

    async def made(self, key: Hashable, make: Callable[[], Awaitable[Thing]]) -> Thing:
        thing = self._things[key] = self._things.pop(key) if key in self._things else await make()
        if len(self._things) > self._most:
            del self._things[next(iter(self._things))]
        return thing


class Site:
    def __init__(
        self,
        tables: Registry,
        store: Store,
        home_network_host: Callable[[], str],
        public_url: str | None = None,
        root: str = "",
    ) -> None:
        self.tables = tables
        self.store = store
        self.workers, self.time, self.chance = tables.host.workers, tables.host.time, tables.host.chance
        #: Where other devices reach this machine.
        self.home_network_host = home_network_host
        #: As browsers spell an origin.
        self.public_url = public_url
        #: What the browser must put before a route's path. The host takes it off again.
        self.root = root
        self.one_screen = tables.host.one_screen
        self.guesses_by_address = Allowance(GUESSES_BY_ADDRESS, self.time.now)
        self.guesses_by_device = Allowance(GUESSES_BY_DEVICE, self.time.now)
        self.laying = Allowance(LAYING_BY_ADDRESS, self.time.now)
        self.analyses = Analyses()
        #: One PDF is set at a time, for that takes hundreds of megabytes.
        self.printing = Lock()
        self.printed = Kept[bytes](KEPT_PDFS)


def site(connection: HTTPConnection) -> Site:
    found: Site = connection.app.state.site
    return found
