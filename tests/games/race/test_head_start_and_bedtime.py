"""A head start for a small child, and stopping at bedtime."""

import pytest

from stolek.core.errors import InvalidSetup
from stolek.games import rules_of
from stolek.games.race._shared.horses.rules import State
from stolek.games.race.goose import rules as goose
from tests.games.playing import after


@pytest.mark.parametrize(
    ("game", "options", "squares"),
    [
        ("goose", {}, (43, 0, 44)),
        ("snakes-and-ladders", {}, (59, 0, 59)),
        ("penguins", {}, (10, 0, 10)),
        ("penguins", {"length": 100}, (20, 0, 20)),
        pytest.param("penguins", {"nets": "10"}, (9, 0, 9), id="not in a net"),
        pytest.param(
            "penguins",
            {"nets": "", "ladders": "1-20 2-20 3-20 4-20 5-20 6-20"},
            (0, 0, 0),
            id="nor out of reach",
        ),
    ],
)
def test_a_head_start_lies_on_a_plain_square(game, options, squares):
    assert after(game, "", 3, head_start="2, 0", **options).view(0).squares == squares


def test_four_children_in_goose_stand_on_four_plain_squares():
    squares = set(after("goose", "", 4, head_start="0,1,2,3").view(0).squares)
    assert len(squares - {*goose.GEESE, *goose.LEADS_TO, goose.INN, goose.WELL, goose.PRISON}) == 4


@pytest.mark.parametrize(
    ("game", "pieces", "places"),
    [("ludo", 1, (22,)), ("ludo", 2, (32, -1)), ("animal-ludo", 4, (49, -1, -1, -1))],
)
def test_a_head_start_in_ludo_is_one_piece_out_and_ahead(game, pieces, places):
    assert after(game, "", head_start=1, pieces=pieces).view(0).pieces == ((-1,) * pieces, places)


@pytest.mark.parametrize(
    ("given", "reason"), [("0,2", "from 0 to 1"), ("-1", "such as 0,2"), ("Fox", "such as 0,2")]
)
def test_a_head_start_is_for_seats_at_the_table(given, reason):
    with pytest.raises(InvalidSetup, match=reason):
        rules_of("penguins")(2, {"head_start": given})


def test_a_head_start_is_saved_with_the_game():
    assert after("goose", "", 3, head_start=[2, 0]).record()["options"]["head_start"] == "0,2"


def test_a_stopped_ludo_is_ranked_by_finishing_and_then_by_distance():
    game = rules_of("ludo")(4, {"places": True})
    pieces = ((30, 20), (43, 43), (43, -1), (43, 43))
    assert game.standing(State(pieces, finished=(3, 1))) == (3, 2, 4, 1)


def test_rounds_of_goose_go_by_while_the_other_player_is_held():
    game = goose.Goose(2)
    state = goose.State((1, goose.WELL), (0, 0), held=(1,), throwing=True)
    later, _events = game.happen(state, "1 1")
    assert (later.turn, game.round(state), game.round(later)) == (0, 0, 1)
