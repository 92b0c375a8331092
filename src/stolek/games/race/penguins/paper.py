from stolek.games.race.paper import TrackOutfit


class PenguinsOutfit(TrackOutfit):
    pass
