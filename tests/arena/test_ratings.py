from math import log10

import numpy as np
import pytest

from stolek.arena.ratings import ratings
from stolek.arena.series import interval


def gap(share):
    return 400 * log10(share / (1 - share))


def test_two_bots_differ_as_elo_says_and_their_interval_is_nearly_wilsons():
    better, worse = ratings([[0, 750], [250, 0]])
    assert better.value - worse.value == pytest.approx(gap(0.75), abs=0.1)
    assert [2 * better.low, 2 * better.high] == pytest.approx([*map(gap, interval(750, 1000))], abs=0.5)


@pytest.mark.parametrize("games", [1, 10, 1000, 10**6])
def test_a_clean_sweep_is_finite_and_leaves_more_room_above_than_below(games):
    best, middle, worst = ratings([[0, games, games], [0, 0, games], [0, 0, 0]])
    assert best.value == pytest.approx(-worst.value)
    assert middle.low < 0 < middle.high
    assert 0 < best.value - best.low < best.high - best.value < 3000
    assert (best.low > 0) == (games > 1)


@pytest.mark.parametrize(("true", "games"), [([-150, 0, 150], 20), ([-250, -250, 500], 6)])
def test_the_intervals_hold_the_true_ratings(true, games):
    """`benchmarks/ratings.py` measures this closely."""
    rng, true, held = np.random.default_rng(1), np.array(true), []
    for _league in range(150):
        won = np.triu(rng.binomial(games, 1 / (1 + 10 ** ((true - true[:, None]) / 400))), 1)
        found = ratings(won + np.tril(games - won.T, -1))
        held += [each.low <= value <= each.high for each, value in zip(found, true, strict=True)]
    assert 0.91 < np.mean(held) < 0.995
