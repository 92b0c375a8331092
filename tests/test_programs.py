"""A test whose outside program is missing is skipped by name, and fails in CI."""

import pytest

from tests import programs

pytest_plugins = ["pytester"]

NEEDS = {
    "PostgreSQL": "from tests.services import Postgres; Postgres()",
    "nginx": "from tests.services import Nginx; Nginx(tmp_path)",
    "Node.js": "from tests.web.static import test_units; test_units.test_units()",
    "Chromium": "from tests.browser.driver import launch; launch(playwright)",
    "WebKit": "from tests.browser.engines import webkit; webkit(tmp_path).__enter__()",
    "Firefox 115": "from tests.browser.engines import firefox; firefox(tmp_path).__enter__()",
}
SUITE = """
from unittest.mock import Mock
from playwright.sync_api import Error

playwright = Mock(**{{"chromium.launch.side_effect": Error("Executable doesn't exist")}})

def test_it(tmp_path): {}
"""


@pytest.mark.parametrize("ci", ["", "true"])
@pytest.mark.parametrize("service", NEEDS)
def test_without_its_program(pytester, pytestconfig, monkeypatch, service, ci):
    # An inner run forgets the modules that it was first to import, and not all bear being imported twice.
    import tests.browser.driver
    import tests.browser.engines
    import tests.services

    monkeypatch.setenv("CI", ci)
    monkeypatch.setenv("PATH", str(pytester.path))
    monkeypatch.setattr(programs, "SERVERS", [])
    for module in (programs, tests.browser.engines):
        monkeypatch.setattr(module, "FROM_CONDA", pytester.path)
    pytester.makepyfile(SUITE.format(NEEDS[service]))
    result = pytester.runpytest(*pytestconfig.getini("addopts"))
    result.assert_outcomes(**{"failed" if ci else "skipped": 1})
    result.stdout.fnmatch_lines([f"{'' if ci else 'SKIPPED *'}{service} is not available: *"])
