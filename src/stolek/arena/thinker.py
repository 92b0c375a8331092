"""The other end of `bot_processes.py`: the process in which one outside bot thinks."""

import faulthandler
import os
import pickle
import random
import signal
import sys
from contextlib import suppress
from typing import Any

from stolek.bots.brain import Seen
from stolek.bots.outsider import Outsider
from stolek.core.errors import Refusal
from stolek.core.game import AnyGame
from stolek.games.guest_bots import brain_named


class Thinker:
    def sit(self, name: str, game: AnyGame, seed: int, seconds: float) -> tuple[bool, int | None]:
        """Gives how the bot remembers."""
        brain = brain_named(name, game, random.Random(seed), seconds)
        assert isinstance(brain, Outsider)
        self._brain = brain
        # For a bot that uses the module instead of its own generator.
        random.seed(seed)
        return brain.kind.remembers, brain.kind.memory_span

    def answer(self, seen: Seen[Any]) -> str:
        return self._brain.answer(seen)


def serve() -> None:
    """Whatever the bot prints goes to the standard error, and it has nothing to read."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout, thinker = sys.stderr, Thinker()
    with suppress(EOFError, BrokenPipeError):
        while True:
            method, arguments, seconds = pickle.load(requests)
            # It ends by itself, even inside C code, if the command that should kill it has been killed.
            faulthandler.dump_traceback_later(2 * seconds, exit=True, file=2)
            try:
                reply = getattr(thinker, method)(*arguments)
            except Refusal as refusal:
                reply = refusal
            faulthandler.cancel_dump_traceback_later()
            pickle.dump(reply, replies)
            replies.flush()
    # The bot may have left threads running.
    os._exit(0)


if __name__ == "__main__":
    serve()
