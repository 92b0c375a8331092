"""What an outside engine makes of a position, for a review that asks for one."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeAlias

import chess.engine

from stolek.bots.alphabeta import AMBITION, WIN, Found
from stolek.core.errors import InvalidSetup
from stolek.core.text import _, quoted
from stolek.games.boards._shared.duel import CLAIM
from stolek.games.boards.chess.engine import installed, with_past
from stolek.games.boards.chess.position import parsed
from stolek.games.boards.chess.rules import State

#: Gives the best of these moves.
Oracle: TypeAlias = Callable[[State, Collection[str]], Found]

#: Some engines count no nodes, so time stops them too.
LIMIT = chess.engine.Limit(nodes=200_000, time=5)
#: The lead at which the odds are e to 1, as lichess reads Stockfish.
SPREAD = 271.6


@contextmanager
def oracle(spread: float) -> Iterator[Oracle]:
    """Its values are scaled for one who reads them with this spread."""
    program = installed()
    if program is None:
        raise InvalidSetup(
            _("No chess engine is installed. Install Stockfish, or name one in STOLEK_ENGINE.")
        )
    try:
        with chess.engine.SimpleEngine.popen_uci(program) as engine:
            yield partial(_best, engine, spread / SPREAD)
    except (OSError, chess.engine.EngineError) as error:
        raise InvalidSetup(_("The chess engine failed: {cause}", cause=quoted(repr(error)))) from None


def _best(engine: chess.engine.SimpleEngine, scale: float, state: State, moves: Collection[str]) -> Found:
    found = [Found(CLAIM, -AMBITION, 0)] if CLAIM in moves else []
    if played := [parsed(move) for move in moves if move != CLAIM]:
        answer = engine.analyse(with_past(state), LIMIT, root_moves=played)
        if not (answer.get("pv") and "score" in answer and answer["pv"][0] in played):
            raise chess.engine.EngineError("no move")
        score = answer["score"].relative
        mate, value = score.mate(), round((score.score() or 0) * scale)
        if mate:
            value = WIN + 1 - 2 * mate if mate > 0 else -WIN - 2 * mate
        found.append(Found(answer["pv"][0].uci(), value, answer.get("depth", 0)))
    return max(found, key=lambda each: each.value)
