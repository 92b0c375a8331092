"""The eight graded levels, and piece odds. `benchmarks/opponents.py` measures the levels' spacing."""

from itertools import count
from random import Random

import pytest

import stolek
from stolek.bots import alphabeta
from stolek.bots.brain import GRADES, observe
from stolek.core.moment import Moment
from stolek.games import brain_of, game_ids, rules_of
from stolek.games.series import Series, points

GAMES = ["chess", "czech-draughts", "draughts", "morris"]


def moves_of(game, level, plies=10, seed=1, think=1.0, options=None):
    match, bot = stolek.start(game, options=options), stolek.bot(level, seed, think)
    while not match.over and len(match.record()["steps"]) < plies:
        (seat,) = match.to_move
        match.play(seat, bot.choose(match, seat))
    return tuple(match.record()["steps"])


def share_choosing(moves, game, level, position, tries=80):
    match = stolek.start(game, position=position)
    return sum(stolek.bot(level, seed).choose(match, 0) in moves for seed in range(tries)) / tries


def test_four_games_have_them_and_the_others_say_so():
    assert sorted(game for game in game_ids() if brain_of(game).graded) == GAMES
    with pytest.raises(stolek.InvalidSetup, match=r"“level-3” does not play this game.*easy, medium, strong"):
        stolek.bot("level-3").choose(stolek.start("three-in-a-row"), 0)
    with pytest.raises(stolek.InvalidSetup, match=r"no bot “level-9”.*level-8"):
        stolek.bot("level-9")


@pytest.mark.parametrize("game", GAMES)
def test_neither_a_slow_machine_nor_the_time_to_think_changes_a_move(game, monkeypatch):
    usual = moves_of(game, "level-5", 6)
    monkeypatch.setattr(alphabeta, "monotonic", count(10**12, 1000).__next__)
    assert moves_of(game, "level-5", 6, think=0) == usual


def test_a_game_clock_cuts_the_search_short(monkeypatch):
    now, looks = Moment.first(rules_of("chess")(2)), count(10**12)
    brain = brain_of("chess")(now.game, "level-8", Random(0))
    brain.clock_seconds = 1
    monkeypatch.setattr(alphabeta, "monotonic", looks.__next__)
    assert brain.choose(observe(now, 0, brain)) in now.moves(0)
    assert next(looks) == 10**12 + 1


@pytest.mark.parametrize("game", GAMES)
def test_games_vary(game):
    assert len({moves_of(game, "level-2", 8, seed) for seed in range(8)}) == 8


@pytest.mark.parametrize("game", GAMES)
def test_the_first_plays_by_every_preset(game):
    for preset in rules_of(game).presets:
        assert len(moves_of(game, "level-1", 60, options={"rules": preset})) > 10


def test_the_first_likes_to_capture_and_seldom_sees_the_reply():
    bait = "6k1/5ppp/2p5/3p4/8/8/3Q1PPP/6K1 w - - 0 1"
    assert share_choosing({"d2d5"}, "chess", "level-1", bait) > 0.25
    assert share_choosing({"d2d5"}, "chess", "level-6", bait, tries=8) == 0


def test_a_long_backward_reply_is_missed_more_often_than_a_short_one():
    near = "6k1/5ppp/2b5/3p4/8/8/3Q1PPP/6K1 w - - 0 1"
    far = "6k1/5ppp/8/3p4/8/3Q4/b4PPP/6K1 w - - 0 1"
    shares = [share_choosing({"d2d5", "d3d5"}, "chess", "level-3", each, 150) for each in (near, far)]
    assert 0 < 1.3 * shares[0] < shares[1]


def test_what_is_overlooked_is_not_a_random_move():
    """Of 20 first moves, the rooks' pawns and the knights' steps to the edge look worst."""
    assert share_choosing({"a2a3", "a2a4", "h2h3", "h2h4", "b1a3", "g1h3"}, "chess", "level-2", None) < 0.1


@pytest.mark.parametrize("game", ["czech-draughts", "morris"])
def test_a_higher_level_wins_more(game):
    outcomes = list(Series(game, {}, None, [GRADES[2], GRADES[0]], 1, 1).outcomes(16))
    assert points(outcomes, 0) >= 12


@pytest.mark.parametrize("game", GAMES)
def test_odds_take_more_and_more_from_one_side_and_are_in_the_record(game):
    rules = rules_of(game)(2)
    whole = rules.material(rules.start(), 0)
    for giver in (0, 1):
        left = []
        for odds in rules.piece_odds.values():
            match = stolek.start(game, position=odds.positions[giver])
            state = match._now.state
            assert (match.position, rules.material(state, 1 - giver)) == (odds.positions[giver], whole)
            left.append(rules.material(state, giver))
            match.play(0, match.moves(0)[0])
            assert stolek.replay(match.record())._now.state == match._now.state
        assert whole > left[0] > left[1] > left[2]


def test_morris_has_no_other_positions():
    assert stolek.start("morris").position is stolek.start("morris", position="9:9").position is None
    with pytest.raises(stolek.InvalidSetup, match="9:7"):
        stolek.start("morris", position="9:2")
