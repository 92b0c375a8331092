"""Whether Stockfish agrees with the chess puzzles, by a longer search than the one that has sifted them.

python -m benchmarks.puzzles
"""

import chess.engine

from benchmarks.ladder import share
from scripts.objections import Standard
from stolek.coach.puzzles import puzzles_of
from stolek.games.boards.chess.engine import installed

AGREEMENT = Standard(nodes=600_000, winning=0.65, gap=0.2)


def main():
    puzzles, agreed = puzzles_of("chess"), 0
    with chess.engine.SimpleEngine.popen_uci(installed()) as engine:
        for puzzle in puzzles:
            if why := AGREEMENT.objection(engine, puzzle):
                print(f"{puzzle.id} ({puzzle.theme}): {why}", flush=True)
            agreed += not why
    print(f"Stockfish agrees with {agreed} of {len(puzzles)}: {share(agreed, len(puzzles))}")


if __name__ == "__main__":
    main()
