from itertools import combinations_with_replacement
from random import Random

import pytest

import stolek
from stolek.core.courtesies import Courtesies
from stolek.core.moment import Moment
from stolek.games import rules_of
from stolek.games.race._shared.horses.rules import State
from tests.games.playing import after, refusal

pytestmark = pytest.mark.game("animal-ludo")

STABLE = -1


def thrown(die, *pieces, game="ludo", **options):
    """Seat 0 has thrown. With two players, seat 1's place 0 is seat 0's place 20."""
    rules = rules_of(game)(len(pieces), {"pieces": len(pieces[0]), **options})
    before = Moment(rules, State(pieces, stage="throwing"), Courtesies())
    return stolek.Match(before.after(f"* {die}"), Random(0))


def moved(die, *pieces, **options):
    """Everyone's places after seat 0's first piece has moved; None if it cannot."""
    match, place = thrown(die, *pieces, **options), pieces[0][0]
    move = "enter" if place == STABLE else f"move {place}"
    if move not in match.moves(0):
        return None
    match.play(0, move)
    return match.view(0).pieces


@pytest.mark.parametrize(
    ("die", "own", "other", "result"),
    [
        pytest.param(6, (-1, -1), (-1, -1), ((0, -1), (-1, -1)), id="a six enters"),
        pytest.param(5, (-1, -1), (-1, -1), None, id="nothing else does"),
        pytest.param(6, (-1, -1), (20, -1), ((0, -1), (-1, -1)), id="entering captures"),
        pytest.param(6, (-1, 0), (-1, -1), None, id="one's own piece blocks the star"),
        pytest.param(5, (18, -1), (1, -1), ((20, -1), (1, -1)), id="no overtaking"),
        pytest.param(5, (3, 6), (-1, -1), ((5, 6), (-1, -1)), id="nor one's own"),
        pytest.param(3, (3, 6), (-1, -1), ((5, 6), (-1, -1)), id="one's own is not captured"),
        pytest.param(2, (20, -1), (1, -1), None, id="not even one step"),
        pytest.param(3, (18, -1), (1, -1), ((21, -1), (-1, -1)), id="the exact count captures"),
        pytest.param(5, (37, -1), (-1, -1), ((36, -1), (-1, -1)), id="the surplus backward"),
        pytest.param(5, (37, -1), (16, -1), ((36, -1), (-1, -1)), id="a capture backward"),
        pytest.param(6, (38, -1), (16, -1), ((37, -1), (16, -1)), id="blocked backward"),
        pytest.param(2, (17, -1), (39, -1), ((19, -1), (-1, -1)), id="captured on the horseshoe"),
        pytest.param(3, (17, -1), (39, -1), ((18, -1), (39, -1)), id="the horseshoe blocks"),
        pytest.param(3, (17, -1), (40, -1), ((20, -1), (40, -1)), id="a rung is off the track"),
        pytest.param(1, (39, 41), (-1, -1), ((40, 41), (-1, -1)), id="a one to rung 1"),
        pytest.param(2, (39, -1), (-1, -1), None, id="only a one"),
        pytest.param(2, (40, -1), (-1, -1), ((41, -1), (-1, -1)), id="a two to rung 2"),
        pytest.param(3, (41, -1), (-1, -1), ((42, -1), (-1, -1)), id="a three to rung 3"),
        pytest.param(3, (41, 42), (-1, -1), None, id="a rung holds one"),
        pytest.param(4, (42, -1), (-1, -1), None, id="no four home"),
        pytest.param(6, (42, 43), (-1, -1), ((43, 43), (-1, -1)), id="a six home"),
    ],
)
def test_the_leaflets_moves(die, own, other, result):
    assert moved(die, own, other) == result


@pytest.mark.parametrize(
    ("die", "own", "other", "result"),
    [
        pytest.param(5, (18, 19), (1, -1), ((23, 19), (1, -1)), id="overtaking"),
        pytest.param(3, (3, 6), (-1, -1), None, id="not onto one's own"),
        pytest.param(6, (37, 41), (-1, -1), ((43, 41), (-1, -1)), id="home by exact count"),
        pytest.param(6, (38, -1), (-1, -1), None, id="no bounce"),
        pytest.param(2, (40, -1), (22, -1), ((42, -1), (22, -1)), id="moving up at home"),
    ],
)
def test_the_classic_moves(die, own, other, result):
    assert moved(die, own, other, rules="classic") == result


@pytest.mark.parametrize(
    ("die", "own", "other", "result"),
    [
        pytest.param(1, (-1, 5), (-1, -1), ((0, 5), (-1, -1)), id="any throw enters"),
        pytest.param(2, (-1, 0), (-1, -1), None, id="but not onto one's own"),
        pytest.param(5, (37, -1), (-1, -1), ((42, -1), (-1, -1)), id="past the horseshoe"),
        pytest.param(3, (38, 41), (-1, -1), None, id="a rung holds one"),
        pytest.param(6, (41, 42), (-1, -1), ((43, 42), (-1, -1)), id="no throw is too high"),
        pytest.param(1, (42, 43), (-1, -1), ((43, 43), (-1, -1)), id="home holds all"),
        pytest.param(1, (43, 5), (-1, -1), None, id="and they stay there"),
    ],
)
def test_the_quick_moves(die, own, other, result):
    assert moved(die, own, other, rules="quick") == result


@pytest.mark.parametrize("game", ["ludo", "animal-ludo"])
def test_in_a_quick_game_every_throw_moves_a_piece(game):
    rules = rules_of(game)(2, {"rules": "quick"})
    course = rules.course
    for own in combinations_with_replacement(range(STABLE, course.last + 1), 2):
        if own[0] != own[1] or own[0] == STABLE:
            for die in range(1, 7):
                assert rules.paths(State((own, (3, 4)), dice=(die,))), (own, die)


@pytest.mark.parametrize(("game", "places"), [("ludo", (0, 13)), ("animal-ludo", (32, 45))])
def test_a_quick_game_starts_with_a_piece_out_and_a_small_childs_farther(game, places):
    pieces = after(game, "", rules="quick", head_start=1).view(0).pieces
    assert pieces == tuple((place, STABLE) for place in places)


@pytest.mark.parametrize("first_piece", ["star", "halfway"])
@pytest.mark.parametrize("game", ["ludo", "animal-ludo"])
def test_pieces_that_start_out_stand_on_squares_of_their_own(game, first_piece):
    rules = rules_of(game)(4, {"first_piece": first_piece, "head_start": "1,2"})
    firsts = [places[0] for places in rules.start().pieces]
    assert all(map(rules.course.is_on_track, firsts))
    assert len({rules.as_seen_by(0, seat, place) for seat, place in enumerate(firsts)}) == 4


def test_animal_ludo_has_a_longer_track_and_six_rungs():
    assert moved(5, (53,), (STABLE,), game="animal-ludo") == ((52,), (STABLE,))
    assert moved(1, (27,), (0,), game="animal-ludo") == ((28,), (STABLE,))
    for place, die in zip(range(55, 62), (1, 2, 3, 4, 5, 6, 6), strict=True):
        able = [face for face in range(1, 7) if moved(face, (place,), (STABLE,), game="animal-ludo")]
        assert able == [die]


def test_with_more_players_the_stars_are_ten_apart():
    assert moved(1, (9,), (0,), (0,)) == ((10,), (STABLE,), (0,))


def test_defaults_and_presets():
    def pieces(game, **options):
        return stolek.start(game, options=options).record()["options"]["pieces"]

    assert (pieces("ludo"), pieces("animal-ludo")) == (2, 4)
    assert (pieces("ludo", rules="classic"), pieces("ludo", rules="classic", pieces=1)) == (4, 1)
    assert (pieces("ludo", rules="leaflet"), pieces("ludo", rules="to-the-letter")) == (2, 4)


def test_any_six_gives_another_throw_even_when_nothing_can_move():
    assert after("ludo", "0 roll, * 6, 0 enter").to_move == (0,)
    assert thrown(6, (39,), (STABLE,)).moves(0) == ["roll"]
    assert thrown(5, (39,), (STABLE,)).to_move == (1,)


def test_a_piece_that_can_move_must_and_a_forced_move_is_still_a_step():
    match = thrown(3, (4, STABLE), (STABLE, STABLE))
    assert match.moves(0) == ["move 4"]
    assert refusal(match, 0, "enter") == "A piece needs a six to enter."
    assert refusal(match, 0, "roll") == "Move one of your own pieces."


def test_three_tries_only_with_no_piece_on_the_track():
    miss = "0 roll, * 1"
    assert [after("ludo", ",".join([miss] * n), rules="classic").to_move for n in (1, 2, 3)] == [
        (0,),
        (0,),
        (1,),
    ]
    assert thrown(1, (43, STABLE), (STABLE, STABLE), rules="classic").to_move == (0,)
    assert thrown(5, (39, STABLE), (STABLE, STABLE), rules="classic").to_move == (1,)


def test_the_first_with_all_home_wins_and_the_rest_rank_by_distance():
    match = thrown(6, (42, 43), (3, STABLE), (2, 9))
    match.play(0, "move 42")
    assert (match.scores, match.ranks) == ((2, 0, 0), (1, 3, 2))


def test_with_places_the_finisher_does_not_throw_again():
    match = thrown(6, (42,), (3,), (2,), places=True)
    match.play(0, "move 42")
    assert match.to_move == (1,)


def test_the_sensible_bot_captures():
    assert stolek.bot("medium").choose(thrown(3, (2, 10), (33, STABLE)), 0) == "move 10"
