from stolek.games.race.paper import HorsesOutfit


class LudoOutfit(HorsesOutfit):
    pass
