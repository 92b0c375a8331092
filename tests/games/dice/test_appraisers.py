"""The coach's figures fit together, agree with the hints, and are right where they can be counted by hand."""

import pickle
from functools import cache
from itertools import product
from random import Random

import numpy as np
import pytest

from stolek.bots.appraisal import shares_of
from stolek.core.moment import Moment
from stolek.games import appraiser_for, language_of, rules_of
from stolek.games.dice._shared.odds import outcomes
from stolek.games.dice._shared.shares import sharing
from tests.games.dice.turns import assert_mean, played_out, playing

pytestmark = pytest.mark.slow

SHORT = {
    "animal-dice": {"rounds": 3},
    "dice-blackjack": {"rounds": 3},
    "dice-poker": {},
    "four-two-one": {},
    "no-five-no-two": {"rounds": 2},
    "ship-captain-crew": {"rounds": 4},
    "ten-thousand": {"target": 1500, "opening": 300},
    "yams": {"columns": "down,up"},
}
TABLES = [
    (game, players) for game in SHORT for players in (1, 2, 4) if players >= rules_of(game).about.min_players
]
#: The later players' throws are only imagined until their turn comes.
ROUGH = {"four-two-one": 0.1}
POOL_EMPTIED = "0: 421; 1: 653; 1: 421; 0: 653; 0: 421; 1: 653;"


@cache
def moments(game, players):
    """Some from all over a game between careless players, and its last ones."""
    history = played_out(game, ["easy"] * players, players, **SHORT[game])._now.history()[:-1]
    return [*Random(0).sample(history, min(12, len(history))), *history[-6:]]


def chances(now):
    return shares_of(now.ranks) if now.over and now.game.players > 1 else appraiser_for(now.game).chances(now)


def asked(now):
    appraiser = appraiser_for(now.game)
    seen = appraiser.seen(now, *now.to_move)
    return appraiser, seen, appraiser.values(seen)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_the_chance_before_a_move_is_that_after_the_best_and_the_hint_is_as_good(game, players):
    for now in (now for now in moments(game, players) if now.to_move):
        (appraiser, seen, values), before = asked(now), chances(now)
        after = {move: chances(now.after_move(seen.seat, move)) for move in seen.moves}
        hint = appraiser.brain().choose(seen)
        assert len(before) == players
        assert players == 1 or sum(before) == pytest.approx(1)
        assert {type(figure) for figure in [*before, *values.values()]} == {float}
        assert before[seen.seat] == pytest.approx(max(values.values()), abs=1e-5)
        assert after[hint][seen.seat] > before[seen.seat] - 0.04
        assert values.keys() == after.keys()
        assert all(values[move] == pytest.approx(after[move][seen.seat]) for move in after if move != hint)
        assert len(after) > 1 or after[hint] == pytest.approx(before)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_the_chance_before_a_throw_is_the_mean_of_those_after_it(game, players):
    throws = [now for now in moments(game, players) if now.chance]
    for now in [*throws[:2], throws[-1]]:
        mean = sum(
            chance * np.array(chances(now.after_outcome(" ".join(map(str, faces)))))
            for faces, chance in outcomes(len(now.state.hand.loose)).items()
        )
        is_exact = now.state.hand.throws or game == "no-five-no-two" or (players == 2 and game != "yams")
        assert chances(now) == pytest.approx(mean, abs=1e-4 if is_exact else ROUGH.get(game, 0.03))


@pytest.mark.parametrize(("game", "players"), [table for table in TABLES if table[0] != "no-five-no-two"])
def test_every_move_has_a_reason_in_both_languages(game, players):
    for now in (now for now in moments(game, players) if now.to_move):
        appraiser, seen, values = asked(now)
        for move in list(values)[:: 1 + len(values) // 6]:
            is_best = values[move] == max(values.values())
            reason = appraiser.merit(seen, move) if is_best else appraiser.fault(seen, move, values)
            assert b"numpy" not in pickle.dumps(reason)
            assert language_of(game, "cs")(reason) != str(reason)


def test_independent_scores_share_the_win_as_counting_all_cases_does():
    spreads = np.random.default_rng(0).dirichlet(np.ones(3), 4)
    counted = sum(
        np.prod(spreads[range(4), scores]) * np.equal(scores, max(scores)) / scores.count(max(scores))
        for scores in product(range(3), repeat=4)
    )
    assert sharing(list(spreads)) == pytest.approx(counted)


@pytest.mark.parametrize(
    ("game", "script", "options", "expected"),
    [
        # Two dice beat 10 miles in 3 of 36 ways, and equal them in 3.
        ("ship-captain-crew", "0: 65455 stop; 1: 12312 65411", {"rounds": 1}, {"stop": 0, "roll": 4.5 / 36}),
        # Only a one makes 21.
        (
            "dice-blackjack",
            "0: 666 roll_1 2 stop; 1: 666 roll_1 2",
            {"rounds": 1},
            {"stop": 0, "roll 1": 1 / 6, "roll 2": 0},
        ),
        # One star draws, and a fourth alike wins.
        (
            "animal-dice",
            "0: 11123 claim_three-alike; 1: 22213 -13 13",
            {"rounds": 1},
            {"pass": 0, "claim three-alike": 0.5, "reroll 3": 4 / 6 * 0.5 + 2 / 6, "reroll 13": 26 / 36},
        ),
        ("ten-thousand", "0: 11123 keep_111", {"target": 1000, "opening": 0}, {"bank": 1}),
    ],
)
def test_values_that_can_be_counted_by_hand(game, script, options, expected):
    values = asked(playing(game)(script, **options)._now)[2]
    assert {move: values[move] for move in expected} == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(
    "game", ["animal-dice", "no-five-no-two", "ship-captain-crew", "ten-thousand", "yams"]
)
def test_alone_one_ends_on_average_where_one_began_and_a_better_game_ranks_higher(game):
    options = {**SHORT[game], **({"columns": "up"} if game == "yams" else {})}
    ends = [played_out(game, ["strong"], seed, **options)._now for seed in range(60)]
    assert chances(Moment.first(ends[0].game)) == pytest.approx([0.5], abs=0.02)
    assert_mean([chances(end)[0] for end in ends], 0.5)
    ends.sort(key=lambda end: -end.state.finished_rounds if game == "ten-thousand" else end.scores[0])
    rising = [round(chances(end)[0], 9) for end in ends]
    assert rising == sorted(rising)
    assert rising[-1] - rising[0] > 0.5


def test_in_a_lost_game_the_hint_comes_first_and_another_move_gets_no_false_praise():
    now = playing("ship-captain-crew")(
        "0: 65466 stop; 1: 11111 11111 11111; 0: 65466 stop; 1: 65411", rounds=2
    )._now
    appraiser, seen, values = asked(now)
    assert list(values.items()) == [("roll", 0), ("stop", 0)]
    assert str(appraiser.merit(seen, "stop")).startswith("This way you win the game 0 times in 100.")


def test_strong_does_not_take_a_pot_that_ends_the_game_in_anothers_favour():
    now = playing("dice-poker")("0: stake_2 roll", 3)._now
    start = now.state
    state = start._replace(
        tokens=start.tokens._replace(held=(8, 16, 0), middle=6), hand=start.hand.landed((6, 6, 6, 6, 6))
    )
    appraiser, seen, values = asked(Moment(now.game, state, now.courtesies))
    hint = appraiser.brain().hint(seen)
    assert values["stop"] < 0.001 < 0.03 < values[hint.move]
    assert "who takes this pot" in str(hint.reason)


@pytest.mark.parametrize(
    ("game", "script", "options", "move", "reason"),
    [
        # Two dice show neither a one nor a five in 16 of 36 ways.
        (
            "ten-thousand",
            "0: 11155 keep_11155 11523 keep_115",
            {"target": 1500, "opening": 300},
            "roll",
            "You risk 1350 points. 2 dice score nothing 44 times in 100.",
        ),
        ("ten-thousand", "0: 11123", {"target": 1500, "opening": 300}, "keep 1", "You keep only 100 points"),
        # Only 3 of 36 ways show 11 or more, and only one shows less than 3.
        (
            "ship-captain-crew",
            "0: 65456",
            {},
            "roll",
            "11 sure miles, and the next throw shows fewer 92 times",
        ),
        ("ship-captain-crew", "0: 65411", {}, "stop", "2 miles, though two dice show more 97 times in 100"),
        ("dice-blackjack", "0: 666", {}, "roll 2", "You have 18, so this throw is too much 92 times in 100."),
        ("dice-blackjack", "0: 666 stop; 1: 111", {}, "stop", "Your 3 does not beat 18"),
        # Two throws of one die both miss in 25 of 36 ways.
        (
            "animal-dice",
            "0: 22222",
            {},
            "reroll 2",
            "pen with 5 stars. This way you lose it 69 times in 100.",
        ),
        ("animal-dice", "0: 22213", {}, "pass", "Your animals fit a pen"),
        (
            "yams",
            "0: 66666",
            {"columns": "up"},
            "reroll 6",
            "“Five alike”, and can get it back only 31 times",
        ),
        (
            "yams",
            "0: 66661",
            {"columns": "up"},
            "score up five-alike",
            "You use up “Five alike” for 0 points.",
        ),
        ("dice-poker", "0: stake_2 66612 -12 13 stop; 1: 11245", {}, "stop", "loses the round for sure"),
        ("dice-poker", "0: stake_2 66666", {}, "reroll 66", "You break up five alike."),
        # The die shows a four again once in six times.
        ("four-two-one", POOL_EMPTIED + "1: 421 -4 4", {}, "reroll 4", "a worse throw 83 times in 100"),
    ],
)
def test_a_fault_gives_the_true_figure(game, script, options, move, reason):
    appraiser, seen, values = asked(playing(game)(script, **options)._now)
    assert values[move] < max(values.values())
    assert reason in str(appraiser.fault(seen, move, values))
