"""A real `stolek serve` process on loopback."""

import os
import re
import subprocess
import sys
import time
from contextlib import suppress

import httpx
import psutil


class Server:
    def __init__(
        self,
        folder,
        command=(sys.executable, "-m", "stolek"),
        pace=0.02,
        db=None,
        flags=(),
        logs=False,
        environment=(),
    ):
        """Unless it `logs`, it must have nothing to complain of."""
        self.folder = folder
        self.command = command
        self.port = 0
        self.db = db or f"sqlite:///{folder / 'stolek.sqlite'}"
        self.flags = flags
        self.logs = logs
        self.environment = {
            "_STOLEK_PACE": str(pace),
            "PYTHONPATH": "",
            "PYTHONUTF8": "1",
            **dict(environment),
        }
        self.log = folder / "server.log"

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        """On a free port the first time, and on the same one after that."""
        arguments = ["--host", "127.0.0.1", "--port", str(self.port), "--no-browser"]
        arguments += ["--db", self.db, "--think", "0.1", *self.flags]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", *arguments],
                cwd=self.folder,
                env=os.environ | self.environment,
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
            )
        announced = re.search(r":(\d+)$", self.process.stdout.readline())
        assert announced, self.log.read_text()
        self.port = int(announced[1])
        assert httpx.get(f"{self.url}/healthz", timeout=60, trust_env=False).status_code == 200
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, failure, *_details):
        self.kill()
        log = self.log.read_text()
        assert failure or ("Traceback" not in log if self.logs else log == ""), log


def command(*arguments, **environment):
    """Runs `stolek` to its end."""
    return subprocess.run(
        [sys.executable, "-m", "stolek", *map(str, arguments)],
        env={**os.environ, "LC_ALL": "C.UTF-8", **environment},
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return result


def is_alive(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


def command_of(process):
    with suppress(psutil.Error):
        return " ".join(process.cmdline())
    return ""
