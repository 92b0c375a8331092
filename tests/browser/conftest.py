import re

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import Device, launch

#: A browser reports each attempt to reach a server that a test has killed, and each answer cut short by it.
SERVER_DOWN = re.compile(
    "WebSocket connection to|ERR_CONNECTION_(REFUSED|RESET)|ERR_EMPTY_RESPONSE"
    "|ERR_CONTENT_LENGTH_MISMATCH|ERR_INCOMPLETE_CHUNKED_ENCODING"
)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def device(browser, server):
    """Makes devices, and fails the test if any of them met an error."""
    made = []

    def make(*size_and_language, at=server, **more):
        made.append(Device(browser, at.url, *size_and_language, seed=len(made), **more))
        return made[-1]

    yield make
    for each in made:
        each.context.close()
    assert [error for each in made for error in each.errors if not SERVER_DOWN.search(error)] == []
