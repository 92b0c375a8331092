from stolek.games.race.paper import TrackOutfit


class SnakesOutfit(TrackOutfit):
    pass
