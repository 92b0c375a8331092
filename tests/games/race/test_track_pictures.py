"""The pictures of the races with one pawn each."""

from itertools import combinations
from math import dist

import pytest

from stolek.conformance.playouts import frame
from stolek.core.moment import Moment
from stolek.games import painter_of, rules_of
from stolek.games.race.penguins.floes import surveyed
from stolek.games.race.snakes_and_ladders.routes import LANE, NUMBER, Grid, routed
from stolek.scene.examples import example_moment


@pytest.mark.parametrize(
    ("game_id", "start", "dice", "end"),
    [("penguins", 48, (5,), 46), ("snakes-and-ladders", 97, (5,), 78), ("goose", 4, (2, 3), 14)],
)
def test_the_example_picture_shows_the_throw_of_the_rules_text(game_id, start, dice, end):
    now = example_moment(painter_of(game_id).example, rules_of(game_id)())
    assert (now.previous.state.squares[0], now.state.dice, now.state.squares[0]) == (start, dice, end)


def test_a_throw_that_is_too_high_passes_in_a_moment():
    game = rules_of("snakes-and-ladders")(2, {"finish": "stay"})
    beats = frame(example_moment(painter_of("snakes-and-ladders").example, game), [0]).beats
    assert sum(beat.ms for beat in beats) < 500
    assert "3" in beats[-1].say


def test_a_missed_turn_passes_in_a_moment():
    now = Moment.first(rules_of("goose")())
    for seat, throw in ((0, "5 5"), (1, "1 2"), (0, "5 4"), (1, "1 1")):
        now = now.after(f"{seat} roll").after(f"* {throw}")
    missed = frame(now, [0]).beats[-1]
    assert now.to_move == (1,)
    assert missed.say
    assert missed.ms < 300


@pytest.mark.parametrize(
    "options",
    [{}, {"length": 13, "ladders": "2-9", "snakes": "12-1, 7-3"}, {"length": 150, "snakes": "149-3, 99-98"}],
)
def test_snakes_reach_from_square_to_square_between_the_numbers(options):
    game = rules_of("snakes-and-ladders")(2, options)
    grid = Grid(game.length, 0, 0, 700, 700)
    numbers = [grid.within(square, NUMBER, NUMBER) for square in range(1, game.length + 1)]
    for tail, head in game.snakes:
        body = routed(grid, game.ladders, game.snakes).snakes[tail].places
        assert dist(body[0], grid.within(tail, LANE, LANE)) < 1
        assert dist(body[-1], grid.within(head, LANE, LANE)) < 1
        assert min(dist(at, number) for at in body for number in numbers) > 20 * grid.zoom


@pytest.mark.parametrize("size", painter_of("penguins").extents)
def test_floes_lie_apart_and_in_the_picture_at_every_length(size):
    for count in range(11, 150):
        floes = surveyed(*size, count)
        places, half = floes.trail.places, 30 * floes.zoom
        assert min(dist(*pair) for pair in combinations(places, 2)) > 2 * half, count
        assert all(half < x < size[0] - half and y < size[1] - half * 0.7 for x, y in places), count
