from stolek.games.boards.checkers.brain import CheckersBrain


class DraughtsBrain(CheckersBrain):
    pass
