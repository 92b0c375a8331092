from stolek.games.boards._shared.checkers.evaluation import Weights

WEIGHTS = Weights(
    squares=(0,) * 32,
    formation=(100, 20, 3, 0, 2, -0.5, 1, 2, -3, 1, -1, -5),
    contest=(2, 12, 1, 50, 200, 80),
)
