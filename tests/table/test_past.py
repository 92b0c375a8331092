"""A table forgets most of its game's past, and works it out again when asked."""

import gc
import pickle
from random import Random

import pytest

from stolek.conformance.playouts import random_step
from stolek.core.moment import Moment
from stolek.games import game_ids, rules_of
from stolek.table.model.past import STATES_KEPT, STRETCH, thin_out

STEPS = 6 * STRETCH + STATES_KEPT


def played(game):
    """With the state and the events of each step as it was taken."""
    now, rng, taken = Moment.first(rules_of(game)()), Random(1), []
    while now.count < STEPS and not now.over:
        thin_out(now := now.after(random_step(now, rng)))
        taken.append((now.state, now.events))
    return now, taken


@pytest.mark.parametrize("game", game_ids(with_guests=False))
def test_every_moment_comes_back_as_it_was(game):
    now, taken = played(game)
    assert [(past.state, past.events) for past in now.history()[:0:-1]] == taken[::-1]


def test_only_recent_states_and_one_of_each_stretch_are_kept():
    now, taken = played("chess")
    history = now.history()[1:]
    kept = [
        past.count for past, (state, _) in zip(history, taken, strict=True) if state in gc.get_referents(past)
    ]
    assert kept == [*range(STRETCH, STEPS - STATES_KEPT, STRETCH), *range(STEPS - STATES_KEPT, STEPS + 1)]


def test_a_forgotten_moment_can_go_to_a_worker():
    now, taken = played("goose")
    assert pickle.loads(pickle.dumps(now.at(5))).state == taken[4][0]
