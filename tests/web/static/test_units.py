"""Runs the unit tests of the client's logic, `*.test.js`, with Node's own runner."""

import re
import subprocess
from pathlib import Path

import pytest

from tests.services import program

HERE = Path(__file__).parent


@pytest.mark.parametrize(
    "file", sorted(path.relative_to(HERE).as_posix() for path in HERE.rglob("*.test.js"))
)
def test_unit(file):
    command = [program("node"), "--test", "--test-reporter=tap", file]
    done = subprocess.run(command, cwd=HERE, capture_output=True, encoding="utf-8", timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"^# pass [1-9]", done.stdout, re.MULTILINE), done.stdout
