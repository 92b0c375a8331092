from stolek.games.race._shared.track.paper import TrackOutfit
from stolek.scene.paper import some_dice


class GooseOutfit(TrackOutfit):
    needs = (some_dice(2),)
