from stolek.games.boards._shared.checkers.bot import CheckersBrain
from stolek.games.boards._shared.checkers.evaluation import Evaluation
from stolek.games.boards.czech_draughts.rules import BOARD
from stolek.games.boards.czech_draughts.weights import WEIGHTS


class CzechDraughtsBrain(CheckersBrain):
    evaluation = Evaluation(BOARD, WEIGHTS)
