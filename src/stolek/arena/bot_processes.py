"""An outside bot thinks in a process of its own, which holds no secret and no dice, and can be killed.

That guards against accidents. It is no sandbox: the bot can do whatever its user can.
"""

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from random import Random
from threading import Thread
from typing import IO, Any

from stolek.bots.brain import AnyBrain, Brain, Seen
from stolek.bots.outsider import Fault, Outsider
from stolek.core.errors import Refusal
from stolek.core.game import AnyGame
from stolek.core.text import _
from stolek.games import brain_of
from stolek.games.guest_bots import brain_named

#: A bot hangs when a move takes this much more than twice its thinking time.
GRACE_SECONDS = 3
IMPORT_SECONDS = 30
#: No system's timers take every number.
LONGEST_SECONDS = 100_000
#: So many are kept running for later games.
MOST_PROCESSES = 8


class BotProcess:
    def __init__(self, seat: int, name: str) -> None:
        self.seat, self.name = seat, name
        # A fixed order of sets, so that a seed gives the same game in any process.
        settings = {"PYTHONHASHSEED": "0", **os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
        command = [sys.executable, "-P", "-m", f"{__package__}.thinker"]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=settings)
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._replies: SimpleQueue[object] = SimpleQueue()
        # Only a thread can wait for a pipe with a time limit on every system.
        pipes = (self._process.stdin, self._process.stdout)
        self._carrier = Thread(target=self._carry, args=pipes, daemon=True)
        self._carrier.start()

    @property
    def is_open(self) -> bool:
        return self._process.poll() is None

    def ask(self, method: str, *arguments: object, within: float) -> Any:
        """Calls a method of the `Thinker`. Raises what that refuses with, or a Fault if it hangs or dies."""
        self._requests.put(pickle.dumps((method, arguments, within)))
        try:
            reply = self._replies.get(timeout=within)
        except Empty:
            self.close()
            cause = _("It does not answer within {seconds} s.", seconds=round(within, 1))
            raise Fault(self.name, self.seat, "hang", cause) from None
        if reply is None:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(GRACE_SECONDS)
            self.close()
            cause = _("Its process ends with the code {code}.", code=str(self._process.returncode))
            raise Fault(self.name, self.seat, "crash", cause)
        if isinstance(reply, Refusal):
            raise reply
        return reply

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.wait()
        self._requests.put(b"")
        self._carrier.join(GRACE_SECONDS)

    def _carry(self, there: IO[bytes], back: IO[bytes]) -> None:
        with suppress(OSError, EOFError, pickle.UnpicklingError), there, back:
            while request := self._requests.get():
                there.write(request)
                there.flush()
                self._replies.put(pickle.load(back))
        self._replies.put(None)


class Remote(Outsider):
    def __init__(self, process: BotProcess, usual: AnyBrain) -> None:
        seed = usual.rng.getrandbits(64)
        remembers, span = process.ask(
            "sit", process.name, usual.game, seed, usual.seconds, within=IMPORT_SECONDS
        )
        super().__init__(process.name, Brain, usual)
        self.remember_as(remembers, span)
        self._process = process

    def answer(self, seen: Seen[Any]) -> str:
        within = min(LONGEST_SECONDS, 2 * self.seconds + GRACE_SECONDS)
        return str(self._process.ask("answer", seen, within=within))


class BotProcesses:
    """By seat and bot, so that one seat cannot learn another's secrets."""

    def __init__(self) -> None:
        self._running: dict[tuple[int, str], BotProcess] = {}

    def brain(self, seat: int, name: str, game: AnyGame, rng: Random, seconds: float) -> AnyBrain:
        """Raises InvalidSetup, or a Fault if the bot's module hangs or ends its process."""
        if brain_of(game.about.id).has_level(name):
            return brain_named(name, game, rng, seconds)
        process = self._running.pop((seat, name), None)
        self._running[seat, name] = process = (
            process if process and process.is_open else BotProcess(seat, name)
        )
        if len(self._running) > max(MOST_PROCESSES, game.players):
            self._running.pop(next(iter(self._running))).close()
        return Remote(process, brain_named("strong", game, rng, seconds))

    def kill(self) -> None:
        """For a signal's handler, which another may interrupt: it waits for nothing and forgets nobody."""
        for process in self._running.values():
            process.kill()

    def close(self) -> None:
        while self._running:
            self._running.popitem()[1].close()
