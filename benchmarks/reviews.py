"""Our own review of chess games against Stockfish's.

python -m benchmarks.reviews [FILE.pgn...] [--games N] [--seed S] [--labels FILE.json]

Beside the games of the files, Stockfish plays N against itself at club players' strengths. Its judgement of a
move is a search of 150,000 nodes for the best move and another for that move, as shares by lichess's formula.
`--labels` keeps the games and those judgements for the next run.
"""

import argparse
import json
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

import chess
import chess.engine

import stolek
from benchmarks.ladder import share
from scripts.objections import share_of
from stolek.core.record import Record
from stolek.formats.files import SavedGame, read_games
from stolek.games.boards.chess.engine import installed

JUDGING = chess.engine.Limit(nodes=150_000)
GRAVE = 0.25
LONGEST = 120


def club_game(engine, rng):
    match, board = stolek.start("chess"), chess.Board()
    strength = rng.randrange(1350, 2100)
    while not match.over and board.ply() < LONGEST:
        engine.configure({"UCI_LimitStrength": True, "UCI_Elo": strength})
        move = engine.play(board, chess.engine.Limit(nodes=5000)).move
        match.play(match.to_move[0], move.uci())
        board.push(move)
    engine.configure({"UCI_LimitStrength": False})
    return match.record()


def judged(engine, record):
    """By step: Stockfish's best move, and what the move that was made loses."""
    board, labels = chess.Board(record.get("position", chess.STARTING_FEN)), {}

    def search(**only):
        found = engine.analyse(board, JUDGING, **only)
        return found["pv"][0], share_of(found)

    for step, written in enumerate(record["steps"]):
        try:
            move = chess.Move.from_uci(written.split()[1])
        except ValueError:
            continue
        best, most = search()
        labels[step] = best.uci(), 0 if move == best else most - search(root_moves=[move])[1]
        board.push(move)
    return labels


def labelled(files, games, seed):
    sources = {"Files": [], "Club strength": []}
    for path in files:
        with path.open("rb") as file:
            saved = [game for game in read_games(file, path.name) if isinstance(game, SavedGame)]
        sources["Files"] += [Record.of(game.now).to_json() for game in saved]
    with chess.engine.SimpleEngine.popen_uci(installed()) as engine:
        rng = Random(seed)
        sources["Club strength"] = [club_game(engine, rng) for _ in range(games)]
        return {name: [(each, judged(engine, each)) for each in some] for name, some in sources.items()}


def report(name, games):
    grave, best, seconds = [], [], []
    for record, labels in games:
        began = process_time()
        decisions = stolek.review(record)["decisions"]
        if len(labels) >= 60:
            seconds.append((process_time() - began) * 80 / len(labels))
        for decision in decisions:
            theirs, loss = labels[str(decision["step"])]
            is_blamed = decision["verdict"] in ("mistake", "blunder")
            if loss >= GRAVE:
                grave.append(is_blamed)
            elif theirs == decision["move"]:
                best.append(is_blamed)
    rates = [
        f"{sum(each)} of {len(each)}: {share(sum(each), len(each))}" if each else "–"
        for each in (grave, best)
    ]
    time = f"{median(seconds):.0f} s (at most {max(seconds):.0f})" if seconds else "–"
    print(f"| {name} | {len(games)} | {' | '.join(rates)} | {time} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--labels", type=Path)
    given = parser.parse_args()
    if given.labels and given.labels.exists():
        kept = given.labels.read_text()
    else:
        kept = json.dumps(labelled(given.files, given.games, given.seed))
        if given.labels:
            given.labels.write_text(kept)
    print("| Games | Count | Grave errors found | Best moves blamed | CPU time for 40 moves |")
    print("|---|---|---|---|---|")
    for name, games in json.loads(kept).items():
        if games:
            report(name, games)


if __name__ == "__main__":
    main()
