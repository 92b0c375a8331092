from stolek.games.race.ladders.encoding import LadderEncoding


class SnakesEncoding(LadderEncoding):
    pass
