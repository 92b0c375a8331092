"""Work in a process that then ends, and so gives back all the memory that the work took."""

import asyncio
import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from subprocess import PIPE, Popen
from typing import TypeVar, cast

Answer = TypeVar("Answer")

LONGEST_SECONDS = 300
NICENESS = 10


async def in_own_process(work: Callable[[], Answer]) -> Answer:
    """Raises what the work raises, or ChildProcessError."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    # The event loop's own way to start a process copies the server's whole map of memory.
    child = Popen([sys.executable, "-P", "-m", __name__], stdin=PIPE, stdout=PIPE, env=environment)  # noqa: ASYNC220
    try:
        reply, _log = await asyncio.to_thread(lambda: child.communicate(pickle.dumps(work), LONGEST_SECONDS))
    finally:
        child.kill()
        child.wait()
    if child.returncode:
        raise ChildProcessError(f"A process has ended with the code {child.returncode}.")
    answer, error = pickle.loads(reply)
    if error:
        raise error
    return cast("Answer", answer)


def _work() -> None:
    # Ctrl+C reaches every process of the terminal, and it is the server that ends this one.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    replies, sys.stdout = sys.stdout.fileno(), sys.stderr
    outcome: tuple[object, Exception | None]
    try:
        outcome = pickle.load(sys.stdin.buffer)(), None
    except Exception as error:
        outcome = None, error
    with suppress(BrokenPipeError), open(replies, "wb", closefd=False) as pipe:
        pickle.dump(outcome, pipe)


if __name__ == "__main__":
    _work()
