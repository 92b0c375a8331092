from stolek.games.race.paper import HorsesOutfit


class AnimalLudoOutfit(HorsesOutfit):
    pass
