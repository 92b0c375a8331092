"""Asks another chess program for a move, by UCI. It is kept for the next move, and ends with this process."""

import asyncio
import atexit
import os
import shutil
import signal
import sys
from collections import defaultdict
from contextlib import ExitStack, suppress
from itertools import pairwise
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from time import monotonic
from typing import Any

import chess
import chess.engine

from stolek.games.boards.chess.position import Position, parsed
from stolek.games.boards.chess.rules import State

#: How long an engine is waited for as it starts, past its time to think, and as it quits.
START_SECONDS, GRACE_SECONDS, QUIT_SECONDS = 20, 10, 1
LEAST_SECONDS = 0.02
#: One that has had less of its time than this share, for want of a core, searches on; so many times in all.
FAIR_SHARE, SEARCHES = 0.85, 3
#: No search is stretched for a smaller share of a core.
LEAST_SHARE = 1 / 8
#: Kills its own process group once its input ends, as it does even if this process is killed.
UNDERTAKER = ("/bin/sh", "-c", f"read line; sleep {QUIT_SECONDS}; kill -KILL 0")
FAILURES = (OSError, ValueError, chess.engine.EngineError)


class Engine:
    def __init__(self, program: str) -> None:
        self._loop = loop = asyncio.new_event_loop()
        # What an engine's nonsense raises inside python-chess's callbacks would only litter the terminal.
        loop.set_exception_handler(lambda _loop, _context: None)
        with ExitStack() as parts:
            parts.callback(loop.close)
            starting = chess.engine.UciProtocol.popen(program, stderr=DEVNULL, **_process_group(parts))
            self._process, self._uci = loop.run_until_complete(starting)
            parts.callback(self._quit)
            loop.run_until_complete(self._get_ready())
            self._parts = parts.pop_all()

    def move(self, state: State, seconds: float, due: float) -> str:
        move = self._loop.run_until_complete(self._think(state, seconds, due))
        if not move or move.uci() not in state.legal:
            raise chess.engine.EngineError("no legal move")
        return move.uci()

    def close(self) -> None:
        self._parts.close()

    async def _get_ready(self) -> None:
        async with asyncio.timeout(START_SECONDS):
            await self._uci.initialize()
            await self._uci.ping()

    async def _think(self, state: State, seconds: float, due: float) -> chess.Move | None:
        board, moves, pid = with_past(state), list(map(parsed, state.legal)), self._process.get_pid()
        found, had, share = [], 0.0, 1.0
        for _search in range(SEARCHES):
            began, waited = monotonic(), seconds_without_a_core(pid)
            time = max(min((seconds - had) / share, due - began), LEAST_SECONDS)
            async with asyncio.timeout(time + GRACE_SECONDS):
                limit = chess.engine.Limit(time=time)
                found.append(
                    await self._uci.play(board, limit, info=chess.engine.INFO_BASIC, root_moves=moves)
                )
            share = max(1 - (seconds_without_a_core(pid) - waited) / time, LEAST_SHARE)
            had += share * time
            if had >= FAIR_SHARE * seconds or monotonic() >= due:
                break
        return max(reversed(found), key=lambda each: each.info.get("depth", 0)).move

    def _quit(self) -> None:
        async def until_it_ends() -> None:
            await asyncio.wait([self._uci.returncode], timeout=QUIT_SECONDS)

        with suppress(RuntimeError):
            self._uci.send_line("quit")
        self._loop.run_until_complete(until_it_ends())
        self._process.close()
        self._loop.run_until_complete(until_it_ends())


def _process_group(parts: ExitStack) -> dict[str, Any]:
    """An engine gets one to itself, because the program may be a script that starts the real engine."""
    if sys.platform == "win32":
        return {"setpgrp": True}
    undertaker = Popen(UNDERTAKER, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, process_group=0)
    parts.enter_context(undertaker)
    parts.callback(os.killpg, undertaker.pid, signal.SIGKILL)
    return {"process_group": undertaker.pid}


#: By the process that has started them, since a fork inherits these, and by program.
_idle: defaultdict[tuple[int, str], list[Engine]] = defaultdict(list)


def installed() -> str | None:
    """The program that STOLEK_ENGINE names, or else Stockfish. Debian keeps that off most PATHs."""
    if named := os.environ.get("STOLEK_ENGINE"):
        return shutil.which(named)
    return shutil.which("stockfish") or shutil.which("stockfish", path="/usr/games")


def ask(state: State, seconds: float, clock_seconds: float) -> str:
    """A legal move. Raises one of the FAILURES if the engine dies, hangs or answers anything else."""
    if (program := installed()) is None:
        raise FileNotFoundError("no engine is installed")
    idle, due = _idle[os.getpid(), program], monotonic() + clock_seconds

    def move_of(engine: Engine) -> str:
        with ExitStack() as failing:
            failing.callback(engine.close)
            move = engine.move(state, seconds, due)
            failing.pop_all()
        idle.append(engine)
        return move

    with suppress(IndexError, chess.engine.EngineTerminatedError):
        return move_of(idle.pop())
    return move_of(Engine(program))


@atexit.register
def close_all() -> None:
    for (owner, _program), idle in _idle.items():
        while idle and owner == os.getpid():
            idle.pop().close()


def seconds_without_a_core(pid: int) -> float:
    """How long its busiest thread has waited for one so far. Only Linux tells."""
    with suppress(OSError, ValueError):
        threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
        return max(int(thread.read_text().split()[1]) for thread in threads) / 1e9
    return 0


def with_past(state: State) -> chess.Board:
    """The board with its moves since the last capture or pawn's move, so that the engine sees repetitions."""
    positions = (*state.idle, state.position)
    board = positions[0].board()
    board.halfmove_clock = max(0, state.clock - len(state.idle))
    for before, after in pairwise(positions):
        vacated = (before.white | before.black) & ~(after.white | after.black)
        for move in list(board.generate_legal_moves(vacated)):
            board.push(move)
            if Position.of(board) == after:
                break
            board.pop()
    return board
