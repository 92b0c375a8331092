"""Runs the unit tests of the client's logic, `*.test.js`, with Node's own runner."""

import re
import subprocess
from pathlib import Path

from tests.programs import program

HERE = Path(__file__).parent


def test_units():
    files = sorted(HERE.rglob("*.test.js"))
    assert files
    command = [program("node", "Node.js"), "--test", "--test-reporter=tap", *files]
    done = subprocess.run(command, cwd=HERE, capture_output=True, encoding="utf-8", timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"^# pass [1-9]", done.stdout, re.MULTILINE), done.stdout
