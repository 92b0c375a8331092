from stolek.games.boards.checkers.paper import CheckersOutfit


class DraughtsOutfit(CheckersOutfit):
    pass
