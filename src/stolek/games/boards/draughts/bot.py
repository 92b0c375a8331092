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
        Grade(depth=DEEPEST, nodes=1000, misses=0, whim=20, haste=0.72),
        Grade(depth=DEEPEST, nodes=2500, misses=0, whim=12, haste=0.47),
        Grade(depth=DEEPEST, nodes=6500, misses=0, whim=8, haste=0.27),
        Grade(depth=DEEPEST, nodes=17_000, misses=0, whim=6, haste=0.14),
        Grade(depth=DEEPEST, nodes=35_000, misses=0, whim=4, haste=0.07),
        Grade(depth=DEEPEST, nodes=78_000, misses=0, whim=3, haste=0.018),
        Grade(depth=DEEPEST, nodes=120_000, misses=0, whim=2),
    )
