from stolek.games.race.horses.encoding import HorsesEncoding


class AnimalLudoEncoding(HorsesEncoding):
    pass
