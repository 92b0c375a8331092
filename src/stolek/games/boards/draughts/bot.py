from stolek.games.boards._shared.checkers.bot import CheckersBrain
from stolek.games.boards._shared.checkers.evaluation import Evaluation
from stolek.games.boards.draughts.rules import BOARD
from stolek.games.boards.draughts.weights import WEIGHTS


class DraughtsBrain(CheckersBrain):
    evaluation = Evaluation(BOARD, WEIGHTS)
