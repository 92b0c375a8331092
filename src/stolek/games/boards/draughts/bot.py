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
        Grade(depth=1, nodes=500, misses=0.7, whim=30),
        Grade(depth=1, nodes=500, misses=0.4, whim=25),
        Grade(depth=2, nodes=600, misses=0.2, whim=20),
        Grade(depth=3, nodes=1500, misses=0.1, whim=15),
        Grade(depth=DEEPEST, nodes=3000, misses=0.04, whim=10),
        Grade(depth=DEEPEST, nodes=8000, misses=0.01, whim=6),
        Grade(depth=DEEPEST, nodes=25_000, misses=0.003, whim=4),
        Grade(depth=DEEPEST, nodes=130_000, misses=0, whim=2),
    )
