from random import Random
from statistics import fmean, stdev

import pytest

import stolek
from stolek.games import rules_of
from stolek.games.race._shared.ladders.rules import State
from tests.games.playing import after

pytestmark = pytest.mark.game("snakes-and-ladders", "penguins")

SNAKES, PENGUINS = "snakes-and-ladders", "penguins"
THROWS_TO_FINISH = [(SNAKES, {"finish": "stay"}, 39.2251), (SNAKES, {}, 43.3246), (PENGUINS, {}, 18.7409)]


def landing(game, square, die):
    return game.happen(State((square, 0), throwing=True), str(die))[0].squares[0]


@pytest.mark.parametrize(
    ("game", "options", "square", "die", "lands_on"),
    [
        (SNAKES, {}, 0, 2, 2),
        (SNAKES, {}, 0, 1, 38),
        (SNAKES, {}, 10, 6, 6),
        (SNAKES, {}, 79, 1, 100),
        (SNAKES, {}, 97, 4, 99),
        (SNAKES, {}, 97, 5, 78),
        (SNAKES, {"finish": "stay"}, 97, 5, 97),
        (PENGUINS, {}, 30, 5, 45),
        (PENGUINS, {}, 10, 3, 12),
        (PENGUINS, {}, 48, 2, 50),
        (PENGUINS, {}, 48, 3, 49),
        (PENGUINS, {}, 48, 5, 46),
        (PENGUINS, {"nets": "3 4"}, 0, 4, 2),
        (PENGUINS, {"length": 20, "ladders": "18-19", "nets": ""}, 17, 5, 19),
        (SNAKES, {"length": 30, "ladders": "2-20", "snakes": "20-9"}, 0, 2, 9),
    ],
)
def test_where_a_throw_leads(game, options, square, die, lands_on):
    assert landing(rules_of(game)(2, options), square, die) == lands_on


def test_pieces_share_a_square_and_a_six_gives_no_extra_throw():
    match = after(SNAKES, "0 roll, * 6, 1 roll, * 6")
    assert (match.scores, match.to_move) == ((6, 6), (0,))


def test_the_first_home_wins_and_with_places_the_rest_play_on():
    board = {"ladders": "1-50", "players": 3}
    steps = "0 roll, * 2, 1 roll, * 1"
    assert after(PENGUINS, steps, **board).ranks == (2, 1, 3)
    steps += ", 2 roll, * 3, 0 roll, * 2"
    assert after(PENGUINS, steps, places=True, **board).to_move == (2,)


@pytest.mark.parametrize(("game", "options", "throws"), THROWS_TO_FINISH)
def test_the_exact_expected_number_of_throws(game, options, throws):
    rules = rules_of(game)(2, options)
    ends = [[landing(rules, square, die) for die in range(1, 7)] for square in range(rules.length)]
    expected = [0.0] * (rules.length + 1)
    for _ in range(500):
        for square in reversed(range(rules.length)):
            expected[square] = 1 + fmean(expected[end] for end in ends[square])
    assert round(expected[0], 4) == throws


@pytest.mark.parametrize(("game", "options", "throws"), THROWS_TO_FINISH)
@pytest.mark.slow
def test_simulated_races_agree_within_three_standard_errors(game, options, throws):
    rules, rng, lengths = rules_of(game)(2, options), Random(1), []
    for _ in range(3000):
        square = count = 0
        while square < rules.length:
            square, count = landing(rules, square, rules.chance(rules.start()).draw(rng)), count + 1
        lengths.append(count)
    assert abs(fmean(lengths) - throws) < 3 * stdev(lengths) / len(lengths) ** 0.5


@pytest.mark.parametrize("typed", ["4-14,9-31", " 9 → 31;\n4 → 14. ", "4:14 9:31", "4->14, 09–31, 4-14,"])
def test_an_own_board_is_read_as_people_type_it(typed):
    assert stolek.start(SNAKES, options={"ladders": typed}).record()["options"]["ladders"] == "4-14, 9-31"


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        (SNAKES, {"ladders": "4-14", "snakes": "14-4"}, "in a loop, 4 → 14 → 4"),
        (PENGUINS, {"ladders": "6-8", "nets": "7, 8"}, "in a loop, 6 → 8 → 7 → 6"),
        (PENGUINS, {"nets": "2 3 4 5 6 7"}, "from square 1 nobody can ever reach"),
        pytest.param(
            PENGUINS,
            {"ladders": "1-49", "nets": "20 21 22 23 24 25"},
            "from square 19",
            id="one way is a dead end",
        ),
        (SNAKES, {"ladders": "14-4"}, "ladder 14 → 4 does not lead up"),
        (SNAKES, {"snakes": "5-15"}, "snake 5 → 15 does not lead down"),
        (SNAKES, {"snakes": "100-1"}, "nothing can start on square 100, only on 1 to 99"),
        (SNAKES, {"length": 50}, "28 → 84 must end by 50"),
        ("penguins", {"nets": "60"}, "nothing can start on square 60,"),
        (SNAKES, {"snakes": "4-2"}, "two things start on square 4"),
        (SNAKES, {"ladders": "4-14-20"}, "pairs of squares"),
        (SNAKES, {"ladders": "4, 14"}, "pairs of squares"),
        (PENGUINS, {"nets": "7-9"}, "squares, such as"),
        (PENGUINS, {"nets": "7 " * 600}, "squares, such as"),
        (PENGUINS, {"length": 151}, "from 12 to 150"),
    ],
)
def test_a_board_that_cannot_be_played_is_refused_with_the_reason(game, options, cause):
    with pytest.raises(stolek.InvalidSetup, match=cause):
        stolek.start(game, options=options)
