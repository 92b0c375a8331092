"""How often a league's 95% intervals hold the true ratings, in simulated leagues."""

import sys

import numpy as np

from stolek.arena.ratings import ratings

LEAGUES, TARGET = 1000, 0.92
#: True ratings, the games of each pair, and the share of draws between equals.
FIELDS = (
    ((0, 0), 10, 0),
    ((-100, 100), 100, 0),
    ((-400, 400), 20, 0),
    ((-300, -100, 100, 300), 2, 0),
    ((-300, -100, 100, 300), 20, 0),
    ((-300, -100, 100, 300), 20, 0.5),
    ((-900, -100, 0, 100, 900), 10, 0),
)


def league(true, games: int, draws: float, rng: np.random.Generator):
    expected = 1 / (1 + 10 ** ((true - true[:, None]) / 400))
    drawn = 2 * draws * np.minimum(expected, 1 - expected)
    luck = rng.random((games, *expected.shape))
    points = np.triu(((luck < expected - drawn / 2) / 2 + (luck < expected + drawn / 2) / 2).sum(0), 1)
    return points + np.tril(games - points.T, -1)


def main() -> int:
    rng, missed = np.random.default_rng(0), False
    for true, games, draws in FIELDS:
        tables = [league(np.array(true), games, draws, rng) for _league in range(LEAGUES)]
        found = np.array([ratings(table) for table in tables])
        held = ((found[..., 1] <= true) & (true <= found[..., 2])).mean()
        swept = np.mean([table.sum(1).max() == games * (len(true) - 1) for table in tables])
        print(f"{true}, {games} games a pair, {draws:.0%} draws: {held:.1%}; one wins all in {swept:.0%}")
        missed |= bool(held < TARGET)
    print(f"The target is at least {TARGET:.0%}.")
    return missed


if __name__ == "__main__":
    sys.exit(main())
