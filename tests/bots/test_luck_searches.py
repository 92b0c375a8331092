from random import Random

import pytest

from stolek.bots.brain import Budget
from stolek.bots.chances import how_often
from stolek.bots.expectimax import Expectimax
from stolek.bots.sampling import best_by_sampling
from stolek.games import rules_of
from stolek.games.race._shared.horses.rules import State

AMPLE = 600


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0, "0 times in 100"),
        (0.004, "less than once in 100"),
        (0.01, "1 time in 100"),
        (4 / 9, "44 times in 100"),
        (0.996, "more than 99 times in 100"),
        (sum([0.1] * 10), "every time"),
    ],
)
def test_a_chance_in_words(chance, words):
    assert str(how_often(chance)) == words


def sampled(merits, seconds=AMPLE):
    def result(luck, move):
        return 100 * luck + merits[move] + Random(f"{luck} {move}").random()

    return best_by_sampling("usual", list(merits), Random(1).random, result, 200, Budget(seconds))


def test_sampling_finds_a_small_merit_under_much_shared_luck():
    assert sampled({"usual": 0, "worse": -0.3, "better": 0.3, "best": 0.6}) == "best"
    assert sampled({"usual": 0, "worse": -0.3}) == "usual"


def test_sampling_without_time_makes_the_usual_move():
    assert sampled({"usual": 0, "best": 9}, seconds=-1) == "usual"


def test_expectimax_sees_a_capture_coming_if_it_has_the_time():
    def pieces_out(state):
        out = [sum(place >= 0 for place in places) for places in state.pieces]
        return out[0] - out[1], out[1] - out[0]

    # The rival stands on this seat's square 25, two behind its front piece.
    state = State(((10, 27), (5, -1)), stage="moving", dice=(5,))
    search = Expectimax(rules_of("ludo")(2), pieces_out)
    assert [search.best(state, 1, Budget(seconds)) for seconds in (-1, AMPLE)] == ["move 10", "move 27"]
