from stolek.bots.alphabeta import DEEPEST
from stolek.games.boards._shared.checkers.bot import CheckersBrain, CheckersEye
from stolek.games.boards._shared.checkers.evaluation import Evaluation
from stolek.games.boards._shared.graded import Grade
from stolek.games.boards.czech_draughts.rules import BOARD
from stolek.games.boards.czech_draughts.weights import WEIGHTS


class CzechDraughtsBrain(CheckersBrain):
    evaluation = Evaluation(BOARD, WEIGHTS)
    eye = CheckersEye(BOARD)
    grades = (
        Grade(depth=1, nodes=500, misses=0.5, whim=30),
        Grade(depth=2, nodes=500, misses=0.27, whim=23),
        Grade(depth=3, nodes=900, misses=0.12, whim=16),
        Grade(depth=DEEPEST, nodes=1500, misses=0.06, whim=11),
        Grade(depth=DEEPEST, nodes=5500, misses=0.028, whim=8),
        Grade(depth=DEEPEST, nodes=17_000, misses=0.01, whim=6),
        Grade(depth=DEEPEST, nodes=50_000, misses=0.004, whim=4),
        Grade(depth=DEEPEST, nodes=140_000, misses=0, whim=2),
    )
