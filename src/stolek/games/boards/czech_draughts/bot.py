from stolek.games.boards.checkers.brain import CheckersBrain
from stolek.games.boards.checkers.evaluation import Evaluation
from stolek.games.boards.czech_draughts.rules import BOARD
from stolek.games.boards.czech_draughts.weights import WEIGHTS


class CzechDraughtsBrain(CheckersBrain):
    evaluation = Evaluation(BOARD, WEIGHTS)
