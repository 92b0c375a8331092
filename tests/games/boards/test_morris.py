from random import Random

import pytest

import stolek
from stolek.core.courtesies import Courtesies
from stolek.core.moment import Moment
from stolek.games.boards.morris.board import POINTS
from stolek.games.boards.morris.rules import Morris, Position, State
from tests.games.boards.helpers import painter, perft, played
from tests.games.playing import refusal


def placed(white, black, moves="", idle=0, **options):
    """A game in which all men are placed and White is to move, after some moves."""
    men = tuple(sum(1 << POINTS[name] for name in side.split()) for side in (white, black))
    state = State(Position(men, (0, 0)), (Position(),) * idle)
    match = stolek.Match(Moment(Morris(2, options), state, Courtesies()), Random(0))
    for move in moves.split():
        match.play(match.to_move[0], move)
    return match


def starting(match, prefix):
    return sorted(move for move in match.moves(match.to_move[0]) if move.startswith(prefix))


@pytest.mark.parametrize("rules", ["leaflet", "classic"])
def test_perft(rules):
    assert perft("morris", 4, rules=rules) == [24, 552, 12144, 255024]


def test_nine_men_each_are_placed_before_any_moves():
    opening = "a1 d1 g1 a4 b4 c4 a7 d7 g7 g4 f4 e4 d2 d3 d6 d5 b2"
    assert "Place all your men" in refusal(played("morris", opening), 1, "d1-d2")
    assert "All your men are placed" in refusal(played("morris", f"{opening} f2"), 0, "c3")


def test_a_mill_takes_a_man():
    match = played("morris", "b2 a7 d2 g7")
    assert starting(match, "f2") == ["f2xa7", "f2xg7"]
    assert "Choose a man" in refusal(match, 0, "f2")
    assert "other player’s" in refusal(match, 0, "f2xb2")
    assert "Only a new mill" in refusal(match, 0, "f4xa7")
    assert "is taken" in refusal(match, 0, "a7")
    assert "names points" in refusal(match, 0, "d4")


def test_two_mills_at_once_take_one_man():
    assert starting(played("morris", "b2 a7 f2 g7 d1 c4 d3 e4"), "d2") == ["d2xa7", "d2xc4", "d2xe4", "d2xg7"]


def test_the_diagonals_count_for_mills_and_for_sliding_unless_classic():
    assert starting(played("morris", "g7 d1 f6 d2"), "e5") == ["e5xd1", "e5xd2"]
    assert starting(played("morris", "g7 d1 f6 d2", diagonals=False), "e5") == ["e5"]
    men = ("a1 c5 e5 f4", "g7 d7 b6 g4")
    assert starting(placed(*men), "a1") == ["a1-a4", "a1-b2", "a1-d1"]
    assert starting(placed(*men, rules="classic"), "a1") == ["a1-a4", "a1-d1"]


def test_men_in_mills_are_safe():
    white = "b2 d2 f4 c4"
    assert starting(placed(white, "a7 d7 g7 d5", take_from_mill=True), "f4-f2") == ["f4-f2xd5"]
    assert refusal(placed(white, "a7 d7 g7 d5"), 0, "f4-f2xa7") == "A man in a mill is safe."
    assert starting(placed(white, "a7 d7 g7"), "f4-f2") == ["f4-f2"]
    assert len(starting(placed(white, "a7 d7 g7", take_from_mill=True), "f4-f2x")) == 3


def test_a_man_that_slides_along_its_line_makes_no_mill():
    assert starting(placed("b2 d2 c5 e5", "a7 d7 g4 g1"), "d2-f2") == ["d2-f2"]


def test_only_the_last_three_men_jump():
    assert len(starting(placed("a1 c5 f4", "a7 d7 g4 g1"), "a1")) == 17
    assert "Only the last three" in refusal(placed("a1 c5 f4 d3", "a7 d7 g4 g1"), 0, "a1-e5")


def test_two_men_or_no_move_loses():
    assert placed("b2 d2 f4 c4", "a7 d7 g4", "f4-f2xg4").scores == (1, 0)
    assert placed("a4 d1 g4 d6", "a1 g1 a7 g7", "d6-d7", rules="classic").scores == (1, 0)


def test_draws():
    men, there_and_back = ("a1 c5 f4 d3", "a7 d7 g4 g1"), "a1-a4 d7-d6 a4-a1 d6-d7 "
    assert not placed(*men, (there_and_back * 2)[:-6]).over
    assert placed(*men, there_and_back * 2).scores == (0.5, 0.5)
    assert placed(*men, there_and_back * 2 + "claim", draws="claim").scores == (0.5, 0.5)
    assert not placed(*men, "a1-a4", idle=98).over
    assert placed(*men, "a1-a4", idle=99).scores == (0.5, 0.5)
    assert not placed("b2 d2 f4 c4", "a7 d7 g4 g1", "f4-f2xg4", idle=99).over


def test_a_tap_on_a_safe_man_is_explained():
    match = played("morris", "b2 a7 d2 d7 c4 g7xc4 e4 d5")
    assert str(painter(match).explain(match.view(0), 0, ["f2", "a7"])) == "A man in a mill is safe."


def test_the_bot_closes_a_mill_and_blocks_one():
    bot = stolek.bot("medium", seed=1, think=30)
    assert bot.choose(played("morris", "b2 a7 d2 e4"), 0).startswith("f2x")
    assert bot.choose(played("morris", "b2 a7 d2"), 1) == "f2"
