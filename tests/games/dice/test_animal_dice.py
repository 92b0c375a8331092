from itertools import product

import pytest

from stolek.games.dice._shared.plan import Plan, cup_of
from stolek.games.dice.animal_dice.advice import JOY, to_hold
from stolek.games.dice.animal_dice.rules import DICE, claimable
from tests.games.dice.turns import choice, playing, wins_against_random
from tests.games.playing import refusal

game = playing("animal-dice")


@pytest.mark.parametrize(
    ("dice", "stars"),
    [
        ("11223", {}),
        ("66612", {"three-alike": 1}),
        ("15151", {"three-alike": 1, "family": 2}),
        ("33331", {"three-alike": 1, "four-alike": 3}),
        ("44444", {"three-alike": 1, "four-alike": 3, "five-alike": 5}),
    ],
)
def test_the_boxes_that_fit_and_their_stars(dice, stars):
    fitting = [move.split()[1] for move in game(f"0: {dice}").moves(0) if move.startswith("claim")]
    assert {box: game(f"0: {dice} claim_{box}").scores[0] for box in fitting} == stars


def test_a_box_is_claimed_once_and_only_when_it_fits():
    match = game("0: 22213 claim_three-alike; 0: 55512", 1)
    assert "already filled" in refusal(match, 0, "claim three-alike")
    assert "every circle" in refusal(match, 0, "claim family")


def test_after_three_throws_a_player_claims_or_passes():
    assert game("0: 12345 -12 66 -345 612").moves(0) == ["claim three-alike", "pass"]
    assert game("0: 12345 -1 1 -1 1").moves(0) == ["pass"]


def test_the_game_ends_after_six_rounds():
    nothing = "0: 12345 pass; 1: 12345 pass;"
    assert not game(nothing * 5).over
    assert game(nothing * 6).ranks == (1, 1)
    assert game("0: 12345 pass; 1: 11122 claim_family", rounds=1).ranks == (2, 1)


def test_a_full_card_ends_the_game_after_the_round():
    boxes = {"three-alike": "11111", "family": "11122", "four-alike": "11111", "five-alike": "11111"}
    filled = "1: 12345 pass;".join(f"0: {dice} claim_{box};" for box, dice in boxes.items())
    assert not game(filled).over
    match = game(filled + "1: 12345 pass")
    assert (match.scores, match.ranks) == ((11, 0), (1, 2))


@pytest.mark.parametrize(("dice", "move"), [("22213", "reroll 13"), ("44444", "claim five-alike")])
def test_the_bot(dice, move):
    assert choice(game(f"0: {dice}")) == move


def test_the_bot_beats_random_play():
    assert wins_against_random("animal-dice", 20) > 0.8


@pytest.mark.parametrize("card", [((), (), (), ()), ((1,), (), (1,), ()), ((1,), (1,), (1,), ())])
def test_the_hand_points_as_an_exact_plan_for_the_turn_does(card):
    def stars(faces):
        return max((box.stars + JOY for box in claimable(card, faces)), default=0)

    plan = Plan.towards(DICE, cup_of(DICE).each(stars))
    for faces, left in product(cup_of(DICE).throws, range(3)):
        assert to_hold(card, faces, left) == plan.to_hold(faces, left)
