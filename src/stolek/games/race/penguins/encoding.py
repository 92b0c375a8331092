from stolek.games.race.ladders.encoding import LadderEncoding


class PenguinsEncoding(LadderEncoding):
    pass
