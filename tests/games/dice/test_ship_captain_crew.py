from random import Random

import pytest

from stolek.bots.brain import observe
from stolek.core.moment import Moment
from stolek.games import brain_of, rules_of
from stolek.games.dice._shared.odds import outcomes
from tests.games.dice.turns import assert_mean, choice, played_out, playing
from tests.games.playing import refusal

GAME = "ship-captain-crew"
game = playing(GAME)


@pytest.mark.parametrize(
    ("turn", "miles"),
    [
        pytest.param("24651 stop", 3, id="one throw may bring all three"),
        pytest.param("61111 5111 466", 12, id="one in each throw"),
        pytest.param("66554 stop", 11, id="a second six or five counts as miles"),
        pytest.param("54433 65111 123", 0, id="no captain or crew without a ship"),
        pytest.param("64422 5333 333", 0, id="no crew without a captain"),
        pytest.param("65466 11 stop", 2, id="the new sum stands"),
        pytest.param("65411 22 34", 7, id="the third throw ends the turn"),
    ],
)
def test_the_miles_of_a_turn(turn, miles):
    match = game(f"0: {turn}")
    assert (match.scores, match.to_move) == ((miles, 0), (1,))


def test_only_a_full_ship_may_stop():
    assert game("0: 65412").moves(0) == ["roll", "stop"]
    assert "cannot sail" in refusal(game("0: 65332"), 0, "stop")
    assert "first" in refusal(game(""), 0, "stop")


def test_most_miles_win_after_the_last_round():
    rounds = "0: 65411 stop; 1: 65412 stop; 2: 65421 stop;"
    assert not game(rounds * 9, players=3).over
    assert game(rounds * 10, players=3).ranks == (3, 1, 1)
    assert game(rounds, players=3, rounds=1).scores == (2, 3, 3)


@pytest.mark.parametrize(
    ("turn", "move"), [("65434", "roll"), ("65444", "stop"), ("65411 33", "roll"), ("65411 34", "stop")]
)
def test_the_bot_asks_for_more_while_it_has_more_throws(turn, move):
    assert choice(game(f"0: {turn}", players=1)) == move


def test_the_exact_chance_of_sailing_and_the_bots_exact_mean_miles():
    rules = rules_of(GAME)(1, {"rounds": 1})
    brain = brain_of(GAME)(rules, "strong", Random(0))
    known = {}

    def expected(now):
        if now.over:
            return float(now.scores[0] > 0), now.scores[0]
        if not now.chance:
            return expected(now.after_move(0, brain.choose(observe(now, 0, brain))))
        asked = now.chance.dice, now.state.hand.throws
        if asked not in known:
            ends = [
                (chance, expected(now.after_outcome(" ".join(map(str, faces)))))
                for faces, chance in outcomes(now.chance.dice).items()
            ]
            known[asked] = [sum(chance * end[part] for chance, end in ends) for part in (0, 1)]
        return known[asked]

    sailing, miles = expected(Moment.first(rules))
    assert sailing == pytest.approx(0.539975, abs=5e-7)
    assert miles == pytest.approx(4.08458, abs=5e-6)


def test_seeded_games_agree_with_the_exact_mean():
    assert_mean([played_out(GAME, ["strong"], seed).scores[0] / 10 for seed in range(500)], 4.08458)
