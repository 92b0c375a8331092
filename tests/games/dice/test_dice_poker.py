from itertools import pairwise

import pytest

from tests.games.dice.turns import choice, playing, wins_against_random
from tests.games.playing import refusal

game = playing("dice-poker")

RISING = [
    *("12346", "12356", "13456"),
    *("11234", "11236", "22134", "66543"),
    *("22113", "22116", "33112", "33221", "66554"),
    *("11123", "11165", "66654"),
    *("12345", "23456"),
    *("11122", "11166", "22211", "66655"),
    *("11112", "11116", "66665"),
    *("11111", "66666"),
]


@pytest.mark.parametrize(("lower", "higher"), list(pairwise(RISING)))
def test_the_better_hand_takes_the_pot_and_leads(lower, higher):
    match = game(f"0: stake_1 {lower} stop; 1: {higher}")
    assert (match.scores, match.to_move) == ((9, 11), (1,))


def test_an_equal_hand_does_not_beat_an_earlier_one():
    won_by_1 = "0: stake_1 12346 stop; 1: 11234; 2: 12346;"
    assert game(won_by_1 + "1: stake_2 12346 stop; 2: 55123; 0: 32155", players=3).scores == (7, 10, 13)


def test_everyone_pays_the_stake_before_the_first_throw():
    assert "First set the stake" in refusal(game(""), 0, "roll")
    assert game("0: stake_2", players=4).scores == (8, 8, 8, 8)


def test_the_leader_has_three_throws_and_the_others_no_more_than_the_leader_used():
    assert game("0: stake_1 11234 -234 556 -6 5").to_move == (1,)
    twice = "0: stake_1 11234 -234 556 stop;"
    assert game(twice + "1: 12346 -6 1", players=3).to_move == (2,)
    assert "stop" in game(twice + "1: 12346 stop; 2: 12346", players=3).moves(2)


def test_only_thrown_dice_can_be_thrown_again_and_in_any_order():
    match = game("0: stake_1 11234")
    assert "did not throw" in refusal(match, 0, "reroll 22")
    assert "at least one" in refusal(match, 0, "roll")
    match.play(0, "reroll 413")
    assert match.record()["steps"][-2] == "0 reroll 134"


def test_the_stake_is_no_more_than_the_poorest_has_and_an_empty_purse_ends_the_game():
    def won(stake):
        return f"0: stake_{stake} 66666 stop; 1: 12346;"

    nearly = won(2) * 4 + won(1)
    assert game(nearly).moves(0) == ["stake 1"]
    assert "only one token" in refusal(game(nearly), 0, "stake 2")
    assert not game(nearly + "0: stake_1").over
    assert game(nearly + won(1)).ranks == (1, 2)


@pytest.mark.parametrize(
    ("script", "move"),
    [
        ("0: stake_1 66661", "stop"),
        ("0: stake_1 66123", "reroll 123"),
        ("0: stake_1 66654 -4 1 stop; 1: 23455", "reroll 5"),
        ("0: stake_1 12346 -1 1 stop; 1: 11234", "stop"),
    ],
)
def test_the_bot(script, move):
    assert choice(game(script)) == move


def test_the_bot_beats_random_play():
    assert wins_against_random("dice-poker", 12) > 0.8
