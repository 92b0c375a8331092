from stolek.games.race.horses.encoding import HorsesEncoding


class LudoEncoding(HorsesEncoding):
    pass
