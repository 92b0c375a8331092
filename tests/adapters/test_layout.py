"""An observation's fields lie where its layout says."""

import doctest
from math import prod
from random import Random

import numpy as np
import pytest

from stolek.adapters import pettingzoo
from stolek.adapters.pettingzoo import env
from stolek.conformance.playouts import variants
from stolek.games import encoding_of, game_ids
from stolek.kit import Encoding
from tests.docs.observations_page import DOCS, OPTIONS, page


def field(game, name, agent=None):
    offset, shape, _meaning = game.layout[name]
    seen = game.observe(agent or game.agent_selection)["observation"]
    return seen[offset : offset + prod(shape)].reshape(shape)


def after(game, *actions):
    for action in actions:
        game.step(game.actions.index(action))
    return game


def test_the_page_is_up_to_date_and_its_example_runs():
    """`python -m tests.docs.observations_page` rewrites it."""
    assert (DOCS / "observations.md").read_text(encoding="utf-8") == page()
    assert doctest.testfile(str(DOCS / "observations.md"), module_relative=False, encoding="utf-8") == (0, 5)


@pytest.mark.parametrize("variant", [each for game in game_ids() for each in variants(game)], ids=str)
def test_the_fields_fill_the_observation_and_stay_in_their_places(variant):
    options = dict(variant.options) | OPTIONS.get(variant.game, {})
    game, rng = env(variant.game, variant.players, options, max_steps=60), Random(0)
    game.reset(seed=0)
    ends = np.cumsum([prod(slot.shape) for slot in game.layout.values()])
    assert [slot.offset for slot in game.layout.values()] == [0, *ends[:-1]]
    while not (game.terminations[agent := game.agent_selection] or game.truncations[agent]):
        now, seat, seen = game._now, game.possible_agents.index(agent), game.observe(agent)
        assert len(seen["observation"]) == ends[-1]
        assert field(game, "seat").nonzero()[0] == [seat]
        assert tuple(np.roll(field(game, "to_move"), seat).nonzero()[0]) == now.to_move
        for name, _meaning, numbers in encoding_of(variant.game)(now.game).fields(now.view(seat), seat):
            rows = [list(each) if isinstance(each, bytes) else each for each in numbers]
            assert np.array_equal(field(game, name), np.array(rows, np.float32)), name
        game.step(rng.choice(seen["action_mask"].nonzero()[0]))


def test_chess_is_as_the_page_says():
    game = after(env("chess"), "e2e4", "g8f6", "e4e5", "d7d5")
    own_pawns, their_knights = (field(game, "pieces")[plane].reshape(8, 8) for plane in (0, 7))
    assert (own_pawns[4, 4], own_pawns[1, 4], their_knights[5, 5]) == (1, 0, 1)
    assert field(game, "castling").nonzero()[0].tolist() == [0, 7, 56, 63]
    assert field(game, "en_passant").nonzero()[0].tolist() == [43]
    assert field(after(game, "g1f3", "b8c6"), "clock").tolist() == [0, 1, 0, 0, 0, 0, 0]


def test_a_move_in_parts_is_as_the_page_says():
    game = after(env("czech-draughts", position="W:Wc3:Bd4,f6,Kb8"), "c3", "e5")
    names = np.array(game.actions)
    assert set(names[field(game, "begun") > 0]) == {"c3", "e5"}
    assert set(names[field(game, "last_begun") > 0]) == {"e5"}
    pieces = [set(names[plane.nonzero()]) for plane in field(game, "pieces")]
    assert pieces == [{"c3"}, set(), {"d4", "f6"}, {"b8"}]


def test_what_was_witnessed_in_kent_is_as_the_page_says():
    game = after(env("kent"), "signal wink", "signal yawn")
    gesturer = game.agent_selection
    after(game, "gesture scratch")
    assert np.argwhere(field(game, "gestures", gesturer)).tolist() == [[0, 1]]


def test_a_guests_encoding_is_one_field(monkeypatch):
    class Plain(Encoding):
        def actions(self):
            return ["roll"]

        def features(self, view, seat):
            return [0.5, 1, 0]

    monkeypatch.setattr(pettingzoo, "encoding_of", lambda game: Plain)
    assert field(env("goose"), "features").tolist() == [0.5, 1, 0]
