import pytest

from stolek.bots.solved import Solved
from tests.hosts.browser.device import App


@pytest.fixture(autouse=True)
def _threads_again(monkeypatch):
    """A job for a worker hands the solvers over to its host."""
    monkeypatch.setattr(Solved, "delegate", None)


@pytest.fixture
def app():
    with App() as running:
        yield running
