import pytest

from stolek.games.dice.dice_blackjack.layout import risk
from tests.games.dice.turns import choice, playing, wins_against_random
from tests.games.playing import refusal

game = playing("dice-blackjack")

OVER, LOW, HIGH = "666 roll_1 4", "111 stop", "666 stop"


def test_three_dice_first_and_then_any_number():
    assert "all three" in refusal(game(""), 0, "roll 1")
    match = game("0: 123 roll_2 11 roll_3 222 roll_1 1")
    assert (match.view(0).total, match.moves(0)) == (15, ["roll 1", "roll 2", "roll 3", "stop"])


def test_21_ends_the_turn():
    assert game("0: 666 roll_1 3").to_move == (1,)


def test_going_over_costs_a_token_at_once_and_another_to_the_winner():
    assert game(f"0: {OVER}", players=3).scores == (4, 5, 5)
    assert game(f"0: {OVER}; 1: {LOW}; 2: {HIGH}", players=3).scores == (3, 4, 8)


def test_an_equal_total_does_not_beat_an_earlier_one_and_the_lead_moves_on():
    assert game(f"0: {HIGH}; 1: {HIGH}").scores == (6, 4)
    assert game(f"0: {HIGH}; 1: {HIGH}; 1: {LOW}; 0: {LOW}").scores == (5, 5)


def test_when_all_go_over_the_bank_waits():
    assert game(f"0: {OVER}; 1: {OVER}").scores == (4, 4)
    assert game(f"0: {OVER}; 1: {OVER}; 1: {HIGH}; 0: {LOW}").scores == (3, 7)


def test_nobody_is_out_until_a_round_has_a_winner_and_nobody_pays_more_than_they_have():
    broke = f"0: {OVER}; 1: {OVER}; 1: {OVER}; 0: {OVER};" * 3
    assert (game(broke).scores, game(broke).over) == ((0, 0), False)
    match = game(broke + f"0: {LOW}; 1: {HIGH}")
    assert (match.scores, match.ranks) == ((0, 10), (2, 1))


def test_players_who_are_out_are_skipped():
    rounds = f"0: {HIGH}; 1: {LOW}; 2: {LOW}; 1: {OVER}; 2: {HIGH}; 0: {LOW}; 2: {HIGH}; 0: {LOW}; 1: {OVER};"
    assert game(rounds, players=3).scores == (5, 0, 10)
    assert game(rounds + f"0: {LOW}", players=3).to_move == (2,)
    assert game(rounds + f"0: {LOW}; 2: {LOW}", players=3).to_move == (2,)


def test_with_a_limit_of_rounds_most_tokens_win():
    assert game(f"0: {OVER}; 1: {LOW}; 2: {HIGH}", players=3, rounds=1).ranks == (3, 2, 1)


@pytest.mark.parametrize(
    ("total", "risks"), [(3, [0, 0, 0]), (4, [0, 0, 1]), (16, [17, 72, 95]), (20, [83, 100, 100])]
)
def test_the_risk_shown_under_each_cup(total, risks):
    assert [risk(total, dice) for dice in (1, 2, 3)] == risks


@pytest.mark.parametrize(
    ("script", "move"),
    [
        ("0: 666 roll_1 2", "stop"),
        ("0: 555", "roll 1"),
        (f"0: {HIGH}; 1: 665", "roll 1"),
        (f"0: {OVER}; 1: 111", "stop"),
        ("0: 666 roll_1 3; 1: 666", "stop"),
    ],
)
def test_the_bot(script, move):
    assert choice(game(script)) == move


def test_the_bot_beats_random_play():
    assert wins_against_random("dice-blackjack", 30) > 0.85
