"""What a chess engine has against a puzzle."""

from math import exp
from typing import NamedTuple

import chess
import chess.engine

from stolek.coach.puzzles import solved
from stolek.games.boards.chess.second_opinion import SPREAD


def share_of(found):
    """Of the win, for the player to move, from what the engine has found."""
    return 1 / (1 + exp(-found["score"].relative.score(mate_score=10_000) / SPREAD))


class Standard(NamedTuple):
    nodes: int
    #: The share that the solution's move must reach, and by how much it must beat the next best.
    winning: float
    gap: float

    def objection(self, engine, puzzle):
        """At the last move of a mate, any mate will do."""
        line = solved(puzzle)
        for now, after in zip(line[::2], line[1::2], strict=True):
            if after.over and now is not line[0]:
                continue
            limit = chess.engine.Limit(nodes=self.nodes)
            best, *others = engine.analyse(chess.Board(now.position), limit, multipv=2, game=puzzle.id)
            if best["pv"][0].uci() != after.action:
                return f"it prefers {best['pv'][0]} to {after.action}"
            if share_of(best) < self.winning:
                return f"{after.action} does not win: {share_of(best):.2f}"
            if others and share_of(best) - share_of(others[0]) < self.gap:
                return f"{others[0]['pv'][0]} is nearly as good as {after.action}"
        return None
