import copy
import pickle
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import stolek
from stolek.adapters.pettingzoo import env
from stolek.conformance.playouts import variants
from stolek.core.moment import Moment
from stolek.games import game_ids

# PettingZoo warns of any observation that is a dictionary, unless the environment is one of its own.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")

FINITE = {"word-duel": {"judge": "table"}}
#: A trained model depends on these: the numbers of actions and of features, for the usual setup.
SIZES = {
    "animal-ludo": (64, 139),
    "goose": (1, 10),
    "ludo": (45, 101),
    "penguins": (1, 6),
    "snakes-and-ladders": (1, 6),
    "chess": (1969, 908),
    "czech-draughts": (34, 206),
    "draughts": (52, 314),
    "four-in-a-row-3d": (64, 781),
    "morris": (25, 106),
    "three-in-a-row": (9, 22),
    "animal-dice": (467, 29),
    "dice-blackjack": (5, 12),
    "dice-poker": (465, 36),
    "four-two-one": (85, 36),
    "no-five-no-two": (1, 23),
    "ship-captain-crew": (2, 23),
    "ten-thousand": (463, 31),
    "yams": (501, 106),
    "animazoo": (28, 90),
    "geomemorix": (10, 221),
    "kent": (2679, 227),
    "owls": (47, 73),
    "trezors": (11, 64),
    "word-duel": (4, 45),
}


def usual(game_id, **more):
    return env(game_id, options=FINITE.get(game_id), **more)


def play(game, rng):
    """Yields each agent that is to act, with its observation."""
    for agent in game.agent_iter():
        seen, _reward, ended, cut_off, _info = game.last()
        if ended or cut_off:
            return
        yield agent, seen
        game.step(rng.choice(np.flatnonzero(seen["action_mask"])))


def play_moves(game, *actions):
    for action in actions:
        game.step(game.actions.index(action))


def allowed(game):
    return {game.actions[number] for number in np.flatnonzero(game.last()[0]["action_mask"])}


@pytest.mark.parametrize("game_id", game_ids())
def test_pettingzoos_own_checks(game_id):
    game = usual(game_id)
    for agent in game.possible_agents:
        game.action_space(agent).seed(0)
    api_test(game, num_cycles=150)
    seed_test(lambda: usual(game_id), num_cycles=50)


@pytest.mark.parametrize("game_id", game_ids())
def test_the_spaces_stay_as_they_are(game_id):
    game = usual(game_id)
    assert (len(set(game.actions)), game.observation_space("player_0")["observation"].shape[0]) == SIZES[
        game_id
    ]


@pytest.mark.parametrize("variant", [v for game_id in game_ids() for v in variants(game_id)], ids=str)
def test_any_setup_stays_in_its_spaces_and_can_make_exactly_the_legal_moves(variant):
    game = env(
        variant.game, variant.players, dict(variant.options) | FINITE.get(variant.game, {}), max_steps=400
    )
    game.reset(seed=1)
    for agent, seen in play(game, Random(1)):
        assert game.observation_space(agent).contains(seen)
        if not game._begun and game._now.count % 10 == 0:
            moves = game._now.moves(game._seat)
            assert sorted(completions(game._actions, moves, ())) == sorted(moves)
    assert all(game.observation_space(agent).contains(game.observe(agent)) for agent in game.agents)
    match = stolek.replay(game.record())
    assert set(game.terminations.values()) == {match.over}
    assert set(game.truncations.values()) == {not match.over}
    if match.over and variant.players > 1:
        rewards = list(game.rewards.values())
        assert sum(rewards) == pytest.approx(0)
        assert [1 + sum(other > reward for other in rewards) for reward in rewards] == list(match.ranks)


def completions(actions, moves, begun):
    for number, move in actions.open(moves, begun).items():
        yield from [move] if move else completions(actions, moves, (*begun, number))


@pytest.mark.parametrize("game_id", ["animazoo", "geomemorix", "kent", "owls", "trezors", "word-duel"])
def test_an_observation_holds_no_secret(game_id):
    game, rng = usual(game_id, max_steps=120), Random(0)
    game.reset(seed=0)
    for _agent, _seen in play(game, rng):
        now = game._now
        for seat, agent in enumerate(game.agents):
            true, guess = game.observe(agent), now.game.imagine(now.view(seat), seat, rng)
            game._now = Moment(
                now.game, guess, now.courtesies, None, now.previous, now.actor, now.action, now.events
            )
            assert np.array_equal(game.observe(agent)["observation"], true["observation"])
            game._now = now


def test_sampling_gives_every_allowed_action_and_no_other():
    space, mask = (
        env("three-in-a-row").action_space("player_0"),
        np.array([0, 1, 0, 0, 1, 0, 0, 0, 1], np.int8),
    )
    space.seed(0)
    assert {space.sample(mask) for _ in range(100)} == {1, 4, 8}
    assert {space.sample() for _ in range(200)} == set(range(9))


def test_a_card_that_is_turned_back_at_once_is_still_observed():
    game = usual("geomemorix")
    game.reset(seed=0)
    play_moves(game, "draw", "flip 5")
    assert game.observe("player_1")["observation"][-64:].reshape(8, 8).sum(axis=1).tolist() == [0] * 5 + [
        1,
        0,
        0,
    ]


def test_a_long_move_is_made_square_by_square():
    game = env("czech-draughts", position="W:Wa1:Bb2,d4,h8")
    before = game.last()[0]["observation"]
    play_moves(game, "a1", "c3")
    assert (game.agent_selection, allowed(game), game.record()["steps"]) == ("player_0", {"e5"}, [])
    assert not np.array_equal(before, game.last()[0]["observation"])
    play_moves(game, "e5")
    assert (game.agent_selection, game.record()["steps"]) == ("player_1", ["0 a1xc3xe5"])


def test_a_pawn_promotes_and_a_mate_is_rewarded():
    game = env("chess", position="7k/P7/6K1/8/8/8/8/8 w - - 0 1")
    assert {"a7a8q", "a7a8n"} <= allowed(game)
    play_moves(game, "a7a8r")
    assert game.rewards == {"player_0": 1, "player_1": -1}


def test_someone_who_plays_alone_is_rewarded_with_the_score():
    game = env("ship-captain-crew", players=1)
    game.reset(seed=0)
    list(play(game, Random(0)))
    assert game.last()[1] == stolek.replay(game.record()).scores[0] > 0


def test_no_seat_is_always_first_in_a_race():
    game, first = usual("word-duel"), set()
    for seed in range(20):
        game.reset(seed=seed)
        first.add(game.agent_selection)
    assert first == {"player_0", "player_1"}


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
@pytest.mark.parametrize("game_id", ["chess", "draughts", "yams", "owls"])
def test_a_copy_plays_on_by_itself(game_id, clone):
    game = usual(game_id, max_steps=40)
    game.reset(seed=0)
    twin = clone(game)
    for each in (game, twin):
        assert list(play(each, Random(0)))
    assert game.record() == twin.record()


@pytest.mark.parametrize("action", [4, -1, 9, None, "a1", 1.0, [0]])
def test_a_masked_action_is_refused_and_changes_nothing(action):
    game = env("three-in-a-row")
    game.step(4)
    with pytest.raises(stolek.IllegalMove, match="action mask"):
        game.step(action)
    assert game.record()["steps"] == ["0 b2"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "word-duel"}, "judge=table"),
        ({"game": "gose"}, "no game"),
        ({"game": "goose", "render_mode": "rgb_array"}, "render_mode"),
        ({"game": "goose", "max_steps": 0}, "max_steps"),
    ],
)
def test_a_bad_setup_names_its_cause(arguments, cause):
    with pytest.raises(stolek.InvalidSetup, match=cause):
        env(**arguments)


@pytest.mark.parametrize("game_id", game_ids())
def test_it_renders_as_text(game_id):
    assert usual(game_id, render_mode="ansi").render()
