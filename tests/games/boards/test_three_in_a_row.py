from collections import Counter
from functools import cache
from random import Random

import pytest

import stolek
from stolek.bots.brain import Seen
from stolek.games import brain_of, rules_of
from tests.games.boards.helpers import perft, played
from tests.games.playing import refusal

GAME = "three-in-a-row"
SMALL = rules_of(GAME)()


def test_every_possible_game():
    @cache
    def endings(state):
        if state.ranks:
            return Counter([SMALL.scores(state)])
        following = (SMALL.play(state, state.turn, move)[0] for move in SMALL.moves(state, state.turn))
        return sum(map(endings, following), Counter())

    found = endings(SMALL.start())
    assert found == {(1, 0): 131_184, (0, 1): 77_904, (0.5, 0.5): 46_080}
    assert found.total() == 255_168


def test_perft_stops_at_a_win():
    assert perft(GAME, 6) == [9, 72, 504, 3024, 15120, 54720]


def test_refusals():
    match = played(GAME, "B2")
    assert refusal(match, 1, "b2") == "There is a stone there already."
    assert refusal(match, 1, "d1") == "A move names a square, from a1 to c3."


def test_the_school_game_takes_five_and_a_longer_row_wins_too():
    assert len(played(GAME, "", rules="five").moves(0)) == 225
    four = "k15 a1 l14 a3 m13 a5 n12 a7"
    assert not played(GAME, four, rules="five").over
    assert played(GAME, f"{four} o11", rules="five").scores == (1, 0)
    assert played(GAME, "a8 a1 b8 c1 c8 e1 e8 g1 f8 i1 d8", rules="five").scores == (1, 0)


def test_a_row_does_not_wrap_round_the_edge():
    assert not played(GAME, "a2 d4 a1 d1 b4", size=4).over


def test_the_line_must_fit_the_board():
    with pytest.raises(stolek.InvalidSetup, match="A line of 5 does not fit on a board of size 4"):
        stolek.start(GAME, options={"size": 4, "line": 5})


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.slow
def test_the_strong_bot_loses_to_nothing_on_the_small_board(seat):
    """Every reply, against each move that several seeds give it, and with no time to think."""
    brains = [brain_of(GAME)(SMALL, "strong", Random(seed), seconds=0) for seed in range(4)]

    @cache
    def worst(state):
        if state.ranks:
            return SMALL.scores(state)[seat]
        moves = SMALL.moves(state, state.turn)
        if state.turn == seat:
            moves = {brain.choose(Seen(seat, state, moves, (), False)) for brain in brains}
        return min(worst(SMALL.play(state, state.turn, move)[0]) for move in moves)

    assert worst(SMALL.start()) == 0.5


@pytest.mark.slow
def test_the_strong_bot_gives_nothing_away_in_any_position_of_the_small_board():
    brain, judged = brain_of(GAME)(SMALL, "strong", Random(0), seconds=0), []

    @cache
    def first_seats_score(state):
        if state.ranks:
            return SMALL.scores(state)[0]
        moves = SMALL.moves(state, state.turn)
        scores = {move: first_seats_score(SMALL.play(state, state.turn, move)[0]) for move in moves}
        best = (min if state.turn else max)(scores.values())
        judged.append(scores[brain.choose(Seen(state.turn, state, moves, (), False))] == best)
        return best

    assert first_seats_score(SMALL.start()) == 0.5
    assert len(judged) >= 4520
    assert all(judged)


def test_the_bot_stops_an_open_three():
    match = played(GAME, "g8 g10 h8 k11 i8", rules="five")
    assert stolek.bot("medium", seed=1, think=30).choose(match, 1) in ("f8", "j8")
