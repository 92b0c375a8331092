from stolek.games.boards.checkers.paper import CheckersOutfit


class CzechDraughtsOutfit(CheckersOutfit):
    pass
