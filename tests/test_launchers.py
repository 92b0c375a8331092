"""The files to double-click. The Mac's is run by sh among pretended Pythons; Windows' is only read."""

import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from run import ROOT

needs_sh = pytest.mark.skipif(sys.platform == "win32", reason="It runs a POSIX shell.")
PYTHON_ORG = "Library/Frameworks/Python.framework/Versions/Current/bin"


class Mac:
    """The launcher's absolute folders are moved under `root`, so that it finds no real Python."""

    def __init__(self, root):
        self.root = root
        self.folder = root / "Stažené soubory" / "Jiřího stolek (1)"
        self.folder.mkdir(parents=True)
        script = (ROOT / "Stolek.command").read_text(encoding="utf-8")
        self.launcher = self.folder / "Stolek.command"
        self.launcher.write_text(re.sub(r"(?<=[: ])/(?=Library|opt|usr)", f"{root}/", script), "utf-8")
        (self.folder / "run.py").write_text(
            "import os, sys; print(os.environ['FOUND'], sys.argv[1:]); sys.exit('--bad' in sys.argv)"
        )
        self.program("bin/uname", "echo Darwin")
        (root / "bin/dirname").symlink_to(shutil.which("dirname"))

    def program(self, path, script):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"#!/bin/sh\n{script}\n", "utf-8")
        file.chmod(0o755)

    def python(self, path, minor):
        real, pretence = shlex.quote(sys.executable), f"import sys; sys.version_info = (3, {minor}, 0)"
        trial = f'[ "$1" = -c ] && exec {real} -c "{pretence}; $2"'
        self.program(path, f'{trial}\nFOUND="{path}" exec {real} "$@"')

    def start(self, *arguments):
        path = os.pathsep.join(str(self.root / folder) for folder in ("usr/bin", "bin", "můj bin"))
        return subprocess.Popen(
            ["/bin/sh", self.launcher, *arguments],
            cwd="/",
            env={"PATH": path, "HOME": str(self.root / "home")},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )

    def fails(self, *arguments):
        """What it has said by the time it waits for Enter."""
        with self.start(*arguments) as process:
            said = ""
            while "Press Enter" not in said:
                line = process.stdout.readline()
                assert line, said
                said += line
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.1)
            process.communicate("\n", timeout=30)
        assert process.returncode == 1
        return said


@pytest.fixture
def mac(tmp_path):
    return Mac(tmp_path)


@needs_sh
@pytest.mark.parametrize(
    "path",
    [
        "můj bin/python3",
        f"{PYTHON_ORG}/python3",
        "opt/homebrew/bin/python3",
        "opt/homebrew/bin/python3.11",
        "usr/local/bin/python3",
        "home/.local/bin/python3.14",
    ],
)
def test_a_mac_finds_a_python_behind_old_and_broken_ones(mac, path):
    mac.python("bin/python3", 9)
    mac.python("bin/python3.10", 10)
    mac.program("bin/python3.12", "echo 'Library not loaded' >&2; exit 134")
    mac.python(path, 11)
    with mac.start("--db", "naše hry") as process:
        assert (process.wait(30), process.stdout.read()) == (0, f"{path} ['--db', 'naše hry']\n")


@needs_sh
def test_a_mac_without_python_says_how_to_get_it_and_does_not_offer_xcode(mac):
    mac.program("usr/bin/python3", f": > '{mac.root}/offered'; exit 1")
    mac.python(f"{PYTHON_ORG}/python3", 10)
    said = mac.fails()
    assert ("Stolek potřebuje Python 3.11" in said, "Stolek needs Python 3.11" in said) == (True, True)
    assert said.count("https://www.python.org/downloads/") == 2
    assert not (mac.root / "offered").exists()


@needs_sh
def test_elsewhere_the_systems_python_will_do(mac):
    mac.program("bin/uname", "echo Linux")
    mac.python("usr/bin/python3", 11)
    with mac.start() as process:
        assert (process.wait(30), process.stdout.read()) == (0, "usr/bin/python3 []\n")


@needs_sh
def test_a_launcher_on_its_own_asks_for_the_archive_to_be_extracted(mac):
    mac.python("bin/python3", 13)
    (mac.folder / "run.py").unlink()
    said = mac.fails()
    assert ("Rozbalte celý archiv" in said, "Extract the whole ZIP" in said) == (True, True)


@needs_sh
def test_the_window_stays_open_after_an_error(mac):
    mac.python("bin/python3", 13)
    said = mac.fails("--bad")
    assert ("skončil chybou" in said, "stopped with an error" in said) == (True, True)


@needs_sh
def test_finder_may_run_the_macs_launcher():
    assert os.access(ROOT / "Stolek.command", os.X_OK)


def test_the_batch_file_is_written_as_cmd_needs_it():
    script = (ROOT / "Stolek.bat").read_bytes()
    assert script.count(b"\n") == script.count(b"\r\n")
    before, after = script.split(b"\r\nchcp 65001")
    assert before.isascii()
    assert not re.search(r"\b(goto|call)\b", after.decode())
    jumps = re.findall(rb"(?:goto |call :)(\w+)", before)
    assert set(jumps) == set(re.findall(rb"^:(\w+)", before, re.MULTILINE))
