from stolek.games.boards.checkers.brain import CheckersBrain


class CzechDraughtsBrain(CheckersBrain):
    pass
