"""The coach's numbers for the races."""

from itertools import product
from random import Random
from statistics import fmean

import pytest

from stolek.core.moment import Moment
from stolek.core.outside import FACES
from stolek.games import appraiser_for, rules_of
from stolek.games.race._shared.horses import rules as horses
from stolek.games.race._shared.horses.paths import STABLE
from stolek.games.race._shared.ladders import rules as ladders
from stolek.games.race.goose.playouts import DICE, winner
from tests.games.appraising import at, check_chances, check_choice, fault, judged, moments


def mean_after_the_throw(now):
    afters = [now.after_outcome(" ".join(dice)) for dice in product(FACES, repeat=now.chance.dice)]
    appraiser = appraiser_for(now.game)
    return fmean(
        float(after.ranks[0] == 1) if after.over else appraiser.chances(after)[0] for after in afters
    )


@pytest.mark.parametrize(("game", "first"), [("snakes-and-ladders", 0.50698), ("penguins", 0.53064)])
def test_the_first_seat_has_a_small_edge(game, first):
    assert check_chances(Moment.first(rules_of(game)(2)))[0] == pytest.approx(first, abs=5e-6)


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("snakes-and-ladders", 2, {"finish": "stay", "head_start": "1"}),
        ("snakes-and-ladders", 4, {"length": 20, "ladders": "3-20", "snakes": "19-2"}),
        ("penguins", 3, {"places": True}),
        ("goose", 2, {"rules": "to-the-letter"}),
    ],
)
def test_exact_chances_are_the_mean_of_those_after_the_throw(game, players, options):
    for now in moments(game, players, **options):
        if now.chance:
            assert check_chances(now) == check_chances(now.previous)
            assert now.state.finished or check_chances(now)[0] == pytest.approx(mean_after_the_throw(now))


def test_one_who_has_finished_has_won_while_the_others_play_on():
    last = moments("penguins", 3, places=True)[-1]
    assert check_chances(last)[last.state.finished[0]] == 1


def test_a_board_that_takes_for_ever_is_as_good_as_even():
    """Only six sixes in a row lead home."""
    snakes = ", ".join(f"{square}-0" for square in range(1, 36) if square % 6)
    game = rules_of("snakes-and-ladders")(2, {"length": 36, "ladders": "none", "snakes": snakes})
    assert check_chances(Moment.first(game))[0] == pytest.approx(0.5, abs=1e-4)
    assert check_chances(at(game, ladders.State((30, 0))))[0] == pytest.approx(7 / 12, abs=1e-3)


@pytest.mark.parametrize("options", [{}, {"rules": "to-the-letter", "trap": "two-turns"}])
@pytest.mark.parametrize("players", [3, 4])
def test_a_quick_game_of_goose_ends_as_the_rules_do_with_the_same_throws(players, options):
    game = rules_of("goose")(players, options)
    for seed in range(150):
        state, rng = game.start(), Random(seed)
        while not state.finished:
            state = game.happen(state, "{} {}".format(*DICE[int(len(DICE) * rng.random())]))[0]
        assert (winner(game, game.start(), Random(seed)),) == state.finished


def test_the_well_is_a_bad_place_among_three_geese():
    game = rules_of("goose")(3)
    state = game.start()._replace(squares=(40, 31, 32), held=(1,))
    leader, held, free = check_chances(at(game, state))
    assert held < free / 2 < leader


def ludo(die, *pieces, **options):
    """With two players, seat 1's place 0 is seat 0's place 20."""
    return at(rules_of("ludo")(len(pieces), options), horses.State(pieces, stage="moving", dice=(die,)))


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("ludo", 2, {"head_start": "1"}),
        ("ludo", 2, {"pieces": 1}),
        ("ludo", 3, {"rules": "quick", "places": True}),
        ("ludo", 4, {"rules": "classic"}),
        ("animal-ludo", 2, {}),
    ],
)
def test_ludo_is_judged_alike_by_chances_values_and_hints(game, players, options):
    played = moments(game, players, **options)
    for now in played[:: len(played) // 30]:
        check_choice(now)


def test_in_ludo_a_forced_move_changes_nothing_and_a_throw_little_on_average():
    played, gaps = moments("ludo", level="medium", rules="quick"), []
    for now in played[1:]:
        if now.actor is not None and len(now.previous.moves(now.actor)) == 1:
            assert check_chances(now) == check_chances(now.previous)
        if now.chance:
            gaps.append(abs(check_chances(now)[0] - mean_after_the_throw(now)))
    assert fmean(gaps) < 0.01


def test_a_piece_that_walks_into_danger_is_shown_being_captured():
    now = ludo(5, (2, 18), (1, 41), overtaking=True)
    assert fault(now, "move 18") == "Here your piece can be captured with a 2."
    appraiser, seen, _values = judged(now)
    shown = now.after("0 move 18")
    for step in appraiser.punishment(seen, "move 18"):
        shown = shown.after(step)
    assert shown.state.pieces[0] == (2, STABLE)


@pytest.mark.parametrize(
    ("now", "move", "words"),
    [
        (
            ludo(5, (26, 3), (1, 43), overtaking=True),
            "move 3",
            "You leave another piece where it can be captured with a 5.",
        ),
        (ludo(3, (10, 30), (33, 43)), "move 30", "You miss a chance to capture."),
        (ludo(2, (40, 5), (41, 42)), "move 5", "You miss a chance to climb a rung."),
    ],
)
def test_a_ludo_fault_is_a_fact_of_the_board(now, move, words):
    assert fault(now, move) == words
