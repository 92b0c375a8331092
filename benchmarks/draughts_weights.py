"""Fits the weights of a draughts evaluation to games against itself, and rewrites the game's weights.py.

python -m benchmarks.draughts_weights GAME [--games N] [--depth D] [--rounds R] [--option NAME=VALUE]
"""

import argparse
from math import exp
from random import Random

import numpy as np

from stolek.bots.alphabeta import Effort, Option, Search
from stolek.games import brain_of, folder_of, rules_of
from stolek.games.boards._shared.checkers.evaluation import Evaluation, Weights
from stolek.games.boards._shared.checkers.tree import CheckersTree, node_of

#: The lead that makes the odds e to 1, and one at which a game is given up.
SCALE, DECIDED = 100, 400
#: How much of a position's target is the next position's, rather than its own search's.
FORESIGHT = 0.93
OPENING_PLIES, OPENING_WHIM, WHIM = 14, 40, 3
#: How firmly the weights of squares are drawn toward 0, and the others toward what they were.
RESTRAINT = (0.04, 0.002)


def chance(value):
    return 1 / (1 + exp(-max(-20, min(20, value / SCALE))))


def self_play(game, evaluation, depth, rng):
    """The calm positions of one game, each with White's chance as it turned out."""
    tree = CheckersTree(game.generator, evaluation, 2 * game.idle_moves)
    node, line, value = node_of(game.start().position, 2 * game.idle_moves), [], 0
    while abs(value) < DECIDED:
        moves, sign = tree.forced(node), 1 - 2 * node[3]
        calm = moves is None and not tree.is_threatened(node)
        moves = tree.moves(node) if moves is None else moves
        if not moves or tree.is_drawn(node) or (node[4] < game.idle_moves and abs(value) < 50):
            value = 0 if moves else -sign * 10 * DECIDED
            break
        whim = OPENING_WHIM if len(line) < OPENING_PLIES else WHIM
        options = [Option(move, tree.after(node, move), liking=rng.randint(-whim, whim)) for move in moves]
        found = Search(tree, Effort(depth, selective=True), [node]).best(options)
        value = sign * found.value
        line.append((node, calm and len(line) >= OPENING_PLIES, value))
        node = tree.after(node, found.move)
    target = chance(value)
    for node, calm, value in reversed(line):
        target = FORESIGHT * target + (1 - FORESIGHT) * chance(value)
        if calm:
            yield node, target


def counts(board, evaluation, node):
    """What each weight is multiplied by in White's value."""
    own, other, kings, turn, _left = node
    white, black = (other, own) if turn else (own, other)
    men, last = (white & ~kings, black & ~kings), max(board.cells)
    squares = [(men[0] >> square & 1) - (men[1] >> last - square & 1) for square in board.cells]
    formation = np.subtract(evaluation.formation(0, men[0])[1], evaluation.formation(1, men[1])[1])
    leader, trailer = (own, other) if evaluation.evaluate(node) > 0 else (other, own)
    promise = evaluation.promise(leader, trailer, kings)
    return promise * np.concatenate([squares, formation, evaluation.contest(node)])


def fitted(weights, rows, targets):
    """Logistic regression, by Newton's method."""
    rows, targets, squares = np.array(rows) / SCALE, np.array(targets), len(weights.squares)
    values = np.concatenate(weights).astype(float)
    is_square = np.arange(len(values)) < squares
    anchor, restraint = np.where(is_square, 0, values), np.where(is_square, *RESTRAINT)
    for _step in range(8):
        expected = 1 / (1 + np.exp(-rows @ values))
        slope = rows.T @ (expected - targets) + restraint * (values - anchor)
        values -= np.linalg.solve((rows.T * expected * (1 - expected)) @ rows + np.diag(restraint), slope)
    parts = np.split(values.round(1), [squares, squares + len(weights.formation)])
    return Weights(*(part.tolist() for part in parts))


def source(weights, board):
    across = board.size // 2
    rows = (weights.squares[at : at + across] for at in range(0, len(weights.squares), across))
    squares = "".join(f"        *{tuple(row)},\n" for row in rows)
    return (
        '"""Fitted to games against itself, and written, by `benchmarks/draughts_weights.py`."""\n\n'
        "from stolek.games.boards._shared.checkers.evaluation import Weights\n\n"
        f"WEIGHTS = Weights(\n    squares=(\n{squares}    ),\n"
        f"    formation={tuple(weights.formation)},\n"
        f"    contest={tuple(weights.contest)},\n)\n"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["draughts", "czech-draughts"])
    parser.add_argument("--games", type=int, default=1000, help="in each round")
    parser.add_argument("--depth", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--option", action="append", default=[])
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    game = rules_of(arguments.game)(2, dict(option.split("=", 1) for option in arguments.option))
    board, weights = game.generator.board, brain_of(arguments.game).evaluation.weights
    rng, rows, targets = Random(arguments.seed), [], []
    for _round in range(arguments.rounds):
        evaluation = Evaluation(board, weights)
        for _game in range(arguments.games):
            for node, target in self_play(game, evaluation, arguments.depth, rng):
                rows.append(counts(board, evaluation, node))
                targets.append(target)
        weights = fitted(weights, rows, targets)
        (folder_of(arguments.game) / "weights.py").write_text(source(weights, board))
        print(f"{len(rows)} positions: {weights.formation} {weights.contest}", flush=True)


if __name__ == "__main__":
    main()
