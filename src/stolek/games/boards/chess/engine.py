"""Asks another chess program for a move, by UCI. It is started for that one move, and never outlives it."""

import asyncio
import os
import shutil
import signal
import sys
from contextlib import suppress
from itertools import pairwise
from subprocess import DEVNULL
from time import monotonic

import chess
import chess.engine

from stolek.games.boards.chess.position import Position, parsed
from stolek.games.boards.chess.rules import State

#: How long past its time to think an engine is waited for.
GRACE_SECONDS = 2.0
LEAST_SECONDS = 0.02


def installed() -> str | None:
    """The program that STOLEK_ENGINE names, or else Stockfish. Debian keeps that off most PATHs."""
    if named := os.environ.get("STOLEK_ENGINE"):
        return shutil.which(named)
    return shutil.which("stockfish") or shutil.which("stockfish", path="/usr/games")


def ask(program: str, state: State, seconds: float) -> str | None:
    """A legal move; None if the engine dies, hangs or answers anything else."""
    try:
        move = asyncio.run(_ask(program, state, seconds))
    except (OSError, ValueError, chess.engine.EngineError):
        return None
    return move.uci() if move and move.uci() in state.legal else None


async def _ask(program: str, state: State, seconds: float) -> chess.Move | None:
    due = monotonic() + seconds
    # What an engine's nonsense raises inside python-chess's callbacks would only litter the terminal.
    asyncio.get_running_loop().set_exception_handler(lambda _loop, _context: None)
    transport, engine = await chess.engine.UciProtocol.popen(program, setpgrp=True, stderr=DEVNULL)
    try:
        async with asyncio.timeout(seconds + GRACE_SECONDS):
            await engine.initialize()
            await engine.ping()
            limit = chess.engine.Limit(time=max(due - monotonic(), LEAST_SECONDS))
            return (await engine.play(with_past(state), limit, root_moves=map(parsed, state.legal))).move
    finally:
        if sys.platform != "win32":
            # The whole group, because the program may be a script that started the real engine.
            with suppress(OSError):
                os.killpg(transport.get_pid(), signal.SIGKILL)
        else:
            transport.close()
        await asyncio.wait([engine.returncode], timeout=GRACE_SECONDS)
        transport.close()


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
