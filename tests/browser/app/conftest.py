import os
import shutil
import sqlite3
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.app.hosting import NODE_MODULES, FileServer, build
from tests.browser.app.tablet import Tablet
from tests.programs import unavailable


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    """The folder of a build, which all processes of a run share."""
    if not (NODE_MODULES / "pyodide").exists():
        unavailable("Pyodide", "`python run.py test` installs it, with npm.")
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with closing(sqlite3.connect(shared / "app.lock", timeout=1200)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not (shared / "app" / "service-worker.js").exists():
            build(shared / "app")
    return shared / "app"


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture
def site(app):
    with FileServer(app) as running:
        yield running


@pytest.fixture
def new_tablet(playwright, site, tmp_path):
    """Makes tablets that have never seen the app, and fails the test if any of them met an error."""
    with ExitStack() as tablets:
        names = iter("abcdef")
        yield lambda url=site.url, **more: tablets.enter_context(
            Tablet(playwright, tmp_path / next(names), url, **more)
        )
    shutil.rmtree(tmp_path, ignore_errors=True)


@pytest.fixture
def tablet(new_tablet):
    """After its first visit."""
    made = new_tablet(language="en")
    made.pack_for_the_road()
    return made
