from stolek.games.boards.checkers.encoding import CheckersEncoding


class CzechDraughtsEncoding(CheckersEncoding):
    pass
