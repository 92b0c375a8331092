"""What shared code asks a moment."""

from random import Random

import pytest

from stolek.conformance.playouts import random_game
from stolek.core.game import has_races
from stolek.core.last_round import has_ended
from stolek.core.moment import Moment
from stolek.games import game_ids, rules_of
from stolek.games.race.goose.rules import Goose

OWN = game_ids(with_guests=False)


def after(game_id, *steps, players=None):
    now = Moment.first(rules_of(game_id)(players))
    for step in steps:
        now = now.after(step)
    return now


def played(game_id):
    return random_game(rules_of(game_id)(), Random(1))


def test_a_step_is_kept_in_its_parts_and_in_the_records_spelling():
    moments = after("goose", " 0   ROLL ", "*  1 2", "1 resign").history()
    assert [(now.actor, now.action, now.step) for now in moments] == [
        (None, "", ""),
        (0, "roll", "0 roll"),
        (None, "1 2", "* 1 2"),
        (1, "resign", "1 resign"),
    ]


def test_an_earlier_moment_is_found_by_its_count():
    now = after("goose", "0 roll", "* 1 2")
    assert [now.at(count) for count in range(3)] == now.history()
    assert (now.at(-1), now.at(9)) == (now.at(0), now)


@pytest.mark.parametrize("game_id", [game_id for game_id in OWN if rules_of(game_id).about.dice])
def test_the_throwing_move_is_a_roll_without_an_alternative(game_id):
    asked = [(now, seat) for now in played(game_id) for seat in range(now.game.players)]
    found = [now.throwing_move(seat) for now, seat in asked]
    assert found == ["roll" if list(now.moves(seat)) == ["roll"] else None for now, seat in asked]
    assert "roll" in found


def test_the_throwing_move_may_have_any_name():
    class Tossing(Goose):
        def moves(self, view, seat):
            return ["toss"]

    assert Moment.first(Tossing()).throwing_move(0) == "toss"


def test_an_only_move_is_forced_only_where_the_game_says_so():
    assert after("goose").forced_move(0) is None
    now = after("ludo", "0 roll", "* 6")
    assert [now.forced_move(0), now.forced_move(1)] == [*now.moves(0), None]


@pytest.mark.parametrize("game_id", OWN)
def test_a_game_has_races_if_one_comes_up_in_play(game_id):
    assert has_races(rules_of(game_id)()) == any(now.is_race for now in played(game_id))


def test_nobody_races_once_the_game_is_stopped():
    racing = next(now for now in played("trezors") if now.is_race)
    assert not racing.after("0 stop-game").is_race


def test_only_a_gesture_asks_for_a_rest():
    assert {now.action.split()[0] for now in played("kent") if now.rest} == {"gesture"}


def test_a_last_round_ends_when_the_turn_comes_round():
    now = after("snakes-and-ladders", "0 roll", "* 2", "1 roll", "* 2", "2 roll", "* 2", players=3)
    assert [has_ended(now.at(1), later) for later in now.history()[1:]] == [False] * 5 + [True]
    assert not has_ended(now.at(1), now.after("0 stop-game"))


def test_a_last_round_ends_with_the_round_in_a_game_that_counts_them():
    now = after("chess", "0 e2e4", "1 e7e5", "0 g1f3")
    assert [has_ended(now.at(1), later) for later in now.history()[1:]] == [False, True, True]
    assert not has_ended(now.at(2), now)
