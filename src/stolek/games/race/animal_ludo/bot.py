from stolek.games.race.horses.brain import HorsesBrain


class AnimalLudoBrain(HorsesBrain):
    pass
