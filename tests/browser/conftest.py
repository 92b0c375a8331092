import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import Device, launch
from tests.server import Server


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def device(browser, server):
    """Makes devices, and fails the test if any of them met an error."""
    made = []

    def make(*size_and_language, at=server):
        made.append(Device(browser, at.url, *size_and_language, seed=len(made)))
        return made[-1]

    yield make
    for each in made:
        each.context.close()
    # A browser reports each attempt to reach a server that is down.
    assert [error for each in made for error in each.errors if "WebSocket connection to" not in error] == []
