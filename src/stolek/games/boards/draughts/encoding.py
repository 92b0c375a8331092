from stolek.games.boards.checkers.encoding import CheckersEncoding


class DraughtsEncoding(CheckersEncoding):
    pass
