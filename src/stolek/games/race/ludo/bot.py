from stolek.games.race.horses.brain import HorsesBrain


class LudoBrain(HorsesBrain):
    pass
