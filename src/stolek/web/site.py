"""What every route of one host shares."""

from asyncio import Lock
from collections.abc import Callable

from starlette.requests import HTTPConnection

from stolek.coaching.analyses import Analyses
from stolek.storage.store import Store
from stolek.table.limits import GUESSES_BY_ADDRESS, GUESSES_BY_DEVICE, LAYING_BY_ADDRESS, Allowance
from stolek.table.registry import Registry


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
        #: One PDF is set at a time, so that printing holds up neither a table nor a page.
        self.printing = Lock()


def site(connection: HTTPConnection) -> Site:
    found: Site = connection.app.state.site
    return found
