"""The eight graded levels, and piece odds. `benchmarks/opponents.py` measures the levels' spacing."""

from itertools import count
from random import Random

import pytest

import stolek
from stolek.arena.series import Series, points
from stolek.bots.brain import GRADES, observe
from stolek.bots.overlooking import Overlooking
from stolek.core.moment import Moment
from stolek.games import brain_of, game_ids, rules_of

GAMES = ["chess", "czech-draughts", "draughts", "morris"]


def moves_of(game, level, plies=10, seed=1, think=1.0, options=None):
    match, bot = stolek.start(game, options=options), stolek.bot(level, seed, think)
    while not match.over and len(match.record()["steps"]) < plies:
        (seat,) = match.to_move
        match.play(seat, bot.choose(match, seat))
    return tuple(match.record()["steps"])


def share_choosing(moves, game, level, position, tries=40):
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
    usual = moves_of(game, "level-3", 4)
    for clock in ("monotonic", "processor_time"):
        monkeypatch.setattr(f"stolek.bots.brain.{clock}", count(10**12, 1000).__next__)
    assert moves_of(game, "level-3", 4, think=0) == usual


def test_a_game_clock_cuts_the_search_short(monkeypatch):
    now, looks = Moment.first(rules_of("chess")(2)), count(10**12)
    brain = brain_of("chess")(now.game, "level-8", Random(0))
    brain.clock_seconds = 1
    monkeypatch.setattr("stolek.bots.brain.monotonic", looks.__next__)
    assert brain.choose(observe(now, 0, brain)) in now.moves(0)
    assert next(looks) == 10**12 + 2


@pytest.mark.parametrize("game", GAMES)
def test_games_vary(game):
    assert len({moves_of(game, "level-1", 8, seed) for seed in range(8)}) == 8


@pytest.mark.parametrize("game", GAMES)
def test_the_first_plays_by_every_preset(game):
    for preset in rules_of(game).presets:
        assert len(moves_of(game, "level-1", 60, options={"rules": preset})) > 10


def test_the_first_likes_to_capture_and_seldom_sees_the_reply():
    bait = "6k1/5ppp/2p5/3p4/8/8/3Q1PPP/6K1 w - - 0 1"
    assert share_choosing({"d2d5"}, "chess", "level-1", bait) > 0.25
    assert share_choosing({"d2d5"}, "chess", "level-3", bait, tries=20) < 0.25


@pytest.mark.parametrize(
    ("game", "plain", "hard"),
    [
        ("chess", "6k1/8/2b5/3Q4/8/8/8/K7 b - - 0 1", "6k1/8/8/3Q4/8/8/8/K6b b - - 0 1"),
        ("czech-draughts", "B:Wc5,a1:Bb6", "B:Wc5,e3,a1:Bb6"),
        ("draughts", "B:W28,50:B22", "B:W17,50:B22"),
    ],
    ids=["long and backward", "a double jump", "a backward jump"],
)
def test_some_captures_are_missed_more_often(game, plain, hard):
    def missed(position):
        now = stolek.start(game, position=position)._now
        brain = brain_of(game)(now.game, "level-1", Random(0))
        afters = [now.after_move(1, move).state for move in now.moves(1)]
        tree, capture = brain.tree(now.state), min(afters, key=lambda state: now.game.material(state, 0))
        views = (Overlooking(tree, brain.eye, 0, 0.3, salt << 8) for salt in range(400))
        return (
            sum(tree.key(brain.node(capture)) in view.unseen(brain.node(now.state)) for view in views) / 400
        )

    assert 0.22 < missed(plain) < 0.38 < 0.43 < missed(hard)


def test_what_is_overlooked_is_not_a_random_move():
    """Of 20 first moves, the rooks' pawns and the knights' steps to the edge look worst."""
    assert share_choosing({"a2a3", "a2a4", "h2h3", "h2h4", "b1a3", "g1h3"}, "chess", "level-1", None) < 0.1


def test_haste_follows_the_position(monkeypatch):
    """A hasty turn is one in which something can be overlooked."""
    hasty = []
    monkeypatch.setattr(Overlooking, "unseen", lambda *_looks: hasty.append(True) or set())

    def turns(position):
        hasty.clear()
        share_choosing((), "draughts", "level-2", position, tries=100)
        return len(hasty)

    assert turns("W:W46,47,48,28:B22") < turns("W:W28:B22") - 10 < turns("W:W28:B1,2,3,22") - 20


def test_a_higher_level_wins_more():
    outcomes = list(Series("czech-draughts", {}, None, [GRADES[2], GRADES[0]], 1, 1).outcomes(10))
    assert points(outcomes, 0) >= 8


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
