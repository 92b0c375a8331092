from random import Random

import pytest

from stolek.conformance.playouts import random_game
from stolek.conformance.secrets import (
    assert_guessed_secrets_change_nothing,
    assert_unseen_steps_change_nothing,
)
from stolek.games.cards.trezors.rules import Trezors


class ShowsPicks(Trezors):
    def view(self, state, seat):
        return super().view(state, seat)._replace(picks=state.picks)


class ScoresClosedChests(Trezors):
    def scores(self, state):
        return tuple(score + len("".join(state.chests)) for score in super().scores(state))


@pytest.mark.parametrize(
    ("leaky", "check"),
    [
        (ShowsPicks, assert_unseen_steps_change_nothing),
        (ScoresClosedChests, assert_guessed_secrets_change_nothing),
    ],
)
def test_these_checks_catch_a_leak(leaky, check):
    moments = random_game(leaky(3), Random(0))
    with pytest.raises(AssertionError):
        check(moments)
