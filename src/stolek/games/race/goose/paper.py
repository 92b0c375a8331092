from stolek.games.race.paper import TrackOutfit
from stolek.scene.paper import some_dice


class GooseOutfit(TrackOutfit):
    needs = (some_dice(2),)
