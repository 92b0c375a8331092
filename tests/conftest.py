import pytest

from tests.clients import Client
from tests.hosts.simulated import SimulatedHost
from tests.server import Server
from tests.services import Postgres


@pytest.fixture(scope="session", autouse=True)
def solver_cache(tmp_path_factory):
    """Keeps solvers' tables out of the user's cache folder, also in the servers that tests start."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STOLEK_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def db(request, tmp_path):
    """The address of an empty database, of each kind in turn."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'stolek.sqlite'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def client(server):
    """Makes devices that have no browser."""
    made = []

    def make(at=server, **more):
        made.append(Client(at, **more))
        return made[-1]

    yield make
    for each in made:
        each.close()


@pytest.fixture
def world():
    """The simulated host. `world.client()` is a device, as `client()` is at a real server."""
    with SimulatedHost() as running:
        yield running
