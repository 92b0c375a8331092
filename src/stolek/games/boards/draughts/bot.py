from stolek.bots.alphabeta import DEEPEST
from stolek.games.boards._shared.checkers.bot import CheckersBrain, CheckersEye
from stolek.games.boards._shared.checkers.evaluation import Evaluation
from stolek.games.boards._shared.graded import Grade
from stolek.games.boards.draughts.rules import BOARD
from stolek.games.boards.draughts.weights import WEIGHTS


class DraughtsBrain(CheckersBrain):
    evaluation = Evaluation(BOARD, WEIGHTS)
    eye = CheckersEye(BOARD)
    grades = (
        Grade(depth=1, nodes=500, misses=0.48, whim=30),
        Grade(depth=DEEPEST, nodes=1000, misses=0, whim=20, haste=0.64),
        Grade(depth=DEEPEST, nodes=3000, misses=0, whim=12, haste=0.39),
        Grade(depth=DEEPEST, nodes=8000, misses=0, whim=8, haste=0.22),
        Grade(depth=DEEPEST, nodes=21_000, misses=0, whim=6, haste=0.11),
        Grade(depth=DEEPEST, nodes=42_000, misses=0, whim=4, haste=0.055),
        Grade(depth=DEEPEST, nodes=78_000, misses=0, whim=3, haste=0.02),
        Grade(depth=DEEPEST, nodes=120_000, misses=0, whim=2),
    )
