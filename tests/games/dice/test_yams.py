from statistics import fmean

import pytest

import stolek
from stolek.games.dice.yams.scoring import ROWS
from tests.games.dice.turns import choice, played_out, playing
from tests.games.playing import refusal

game = playing("yams")


def boxes(match):
    return [move.removeprefix("score ") for move in match.moves(0) if move.startswith("score")]


@pytest.mark.parametrize(
    ("row", "scores"),
    [
        ("ones", {"11123": 3, "23456": 0}),
        ("fours", {"44441": 16}),
        ("sixes", {"66123": 12}),
        ("three-alike", {"22256": 17, "22226": 14, "22556": 0}),
        ("four-alike", {"33336": 18, "33333": 15, "33366": 0}),
        ("full-house", {"11166": 25, "66666": 0, "11266": 0}),
        ("small-straight", {"12346": 30, "34566": 30, "23456": 30, "12356": 0}),
        ("large-straight", {"51234": 40, "23456": 40, "13456": 0}),
        ("chance", {"13466": 20}),
        ("five-alike", {"11111": 50, "11112": 0}),
    ],
)
def test_what_each_row_scores(row, scores):
    assert {dice: game(f"0: {dice} score_free_{row}").scores[0] for dice in scores} == scores


def test_three_throws_at_most_and_a_held_die_may_be_thrown_later():
    match = game("0: 12346 -12 55 -346 555")
    assert "last throw" in refusal(match, 0, "reroll 5")
    match.play(0, "score up five-alike")
    assert (match.scores, match.to_move) == ((50, 0), (1,))


def test_columns_keep_their_order():
    match = game(
        "0: 11111 score_down_ones; 0: 11111 score_up_five-alike; 0: 11111 score_free_twos; 0: 11111", 1
    )
    assert boxes(match) == ["down twos", "up chance", *(f"free {row}" for row in ROWS if row != "twos")]
    assert "first row to the last" in refusal(match, 0, "score down threes")
    assert "last row to the first" in refusal(match, 0, "score up ones")
    assert "already filled" in refusal(match, 0, "score free twos")
    assert "Throw the dice first" in refusal(game(""), 0, "score free ones")


def test_only_the_chosen_columns_are_played():
    match = game("0: 11111", columns="up,down")
    assert boxes(match) == ["down ones", "up five-alike"]
    assert "empty box" in refusal(match, 0, "score free ones")
    with pytest.raises(stolek.InvalidSetup, match="one or more"):
        stolek.start("yams", options={"columns": ""})


@pytest.mark.parametrize(("ones", "total"), [("11123", 63 + 35), ("11223", 62)])
def test_63_in_the_upper_rows_earn_35(ones, total):
    throws = [ones, "22211", "33311", "44411", "55511", "66611"]
    assert game(
        ";".join(f"0: {dice} score_down_{row}" for dice, row in zip(throws, ROWS, strict=False)), 1
    ).scores == (total,)


def test_each_column_earns_its_own_bonus():
    assert game(
        "0: 66666 score_free_sixes; 0: 55555 score_free_fives; 0: 44444 score_free_fours", 1
    ).scores == (110,)
    two_columns = "0: 66666 score_free_sixes; 0: 55555 score_free_fives; 0: 11111 score_down_ones;"
    assert game(two_columns + "0: 22222 score_down_twos", 1).scores == (70,)


def test_the_game_ends_when_the_last_player_fills_the_last_box():
    turns = [
        f"{seat}: {dice} score_down_{row};" for row in ROWS for seat, dice in enumerate(["11111", "12345"])
    ]
    assert not game("".join(turns[:-1]), columns="down").over
    match = game("".join(turns), columns="down")
    assert (match.scores, match.ranks) == ((70, 100), (2, 1))


@pytest.mark.parametrize(("dice", "move"), [("23456", "score free large-straight"), ("66612", "reroll 12")])
@pytest.mark.slow
def test_the_bot(dice, move):
    assert choice(game(f"0: {dice}")) == move


def test_the_bot_comes_near_the_best_mean_of_246():
    """A game's standard deviation is about 40, so the standard error of this mean is 8."""
    assert fmean(played_out("yams", ["medium"], seed, columns="free").scores[0] for seed in range(25)) > 205
