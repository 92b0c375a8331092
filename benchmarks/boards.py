"""Speed of draughts and chess, each as a ratio to a peer in the same run. Exits with 1 if a target is missed.

python benchmarks/boards.py
"""

import platform
import sys
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from random import Random
from statistics import median
from time import process_time

import chess
import draughts

import stolek
from stolek.games.boards.draughts.rules import Draughts

ROUNDS = 7
TARGET = 1.5
CHESS_GAMES = 30
TANGLE = "B:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46:BK17,K24"


def our_perft(position: str, depth: int) -> int:
    game = Draughts(2, {"rules": "international"})
    return game.perft(game.start_from(position), depth)


def their_perft(position: str, depth: int) -> int:
    """Like ours, it lists the moves of the last level without playing them."""

    def count(board: draughts.Board, depth: int) -> int:
        if depth == 1:
            return len(board.legal_moves)
        total = 0
        for move in board.legal_moves:
            board.push(move)
            total += count(board, depth - 1)
            board.pop()
        return total

    return count(draughts.Board.from_fen(position), depth)


def our_chess() -> list[str | None]:
    rng, ends = Random(1), []
    for _ in range(CHESS_GAMES):
        match = stolek.start("chess")
        while not match.over:
            (seat,) = match.to_move
            match.play(seat, rng.choice(match.moves(seat)))
        ends.append(match.position)
    return ends


def bare_chess(as_text: bool) -> list[str]:
    """The same games. Without `as_text`, no move is ever spelled or checked."""
    rng, ends = Random(1), []
    for _ in range(CHESS_GAMES):
        board = chess.Board()
        while not (board.is_game_over() or board.is_fifty_moves() or board.is_repetition()):
            if as_text:
                board.push_uci(rng.choice([move.uci() for move in board.generate_legal_moves()]))
            else:
                board.push(rng.choice(list(board.generate_legal_moves())))
        ends.append(board.fen())
    return ends


def ratio(title: str, above: Callable[[], object], below: Callable[[], object]) -> float:
    """The two take turns, so that a change in the machine's load touches both."""
    if above() != below():
        sys.exit(f"{title}: the two sides do not agree, so they cannot be compared.")
    pairs = [(seconds(above), seconds(below)) for _ in range(ROUNDS)]
    ratios = [first / second for first, second in pairs]
    times = " s / ".join(f"{median(side):.3f}" for side in zip(*pairs, strict=True))
    print(f"{title}: {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f}; {times} s)")
    return median(ratios)


def seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def main() -> bool:
    print(
        f"Python {platform.python_version()}, py-draughts {version('py-draughts')}, chess {version('chess')}"
    )
    speeds = [
        ratio(
            f"perft {depth} of {name}, py-draughts / Stolek",
            partial(their_perft, fen, depth),
            partial(our_perft, fen, depth),
        )
        for name, fen, depth in (
            ("the start", stolek.start("draughts").position or "", 6),
            ("a tangle of kings", TANGLE, 6),
        )
    ]
    cost = ratio(
        "chess, Stolek / python-chess with UCI strings", our_chess, partial(bare_chess, as_text=True)
    )
    ratio("chess, Stolek / python-chess with Move objects", our_chess, partial(bare_chess, as_text=False))
    return min(speeds) >= TARGET >= cost


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
