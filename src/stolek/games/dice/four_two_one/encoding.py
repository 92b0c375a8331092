from stolek.games.dice.encoding import ContestEncoding


class FourTwoOneEncoding(ContestEncoding):
    pass
