from stolek.games.boards.checkers.brain import CheckersBrain
from stolek.games.boards.checkers.evaluation import Evaluation
from stolek.games.boards.draughts.rules import BOARD
from stolek.games.boards.draughts.weights import WEIGHTS


class DraughtsBrain(CheckersBrain):
    evaluation = Evaluation(BOARD, WEIGHTS)
