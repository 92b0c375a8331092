"""A check is listed where it has something to check, and then it can fail."""

import pytest

from stolek.conformance import checks, extras, last_round, rules, scenes, secrets, words
from stolek.conformance.playouts import variants
from stolek.core.errors import InvalidSetup
from stolek.core.game import Game
from stolek.core.text import _
from stolek.games import game_ids, rules_of
from stolek.games.race.goose.encoding import GooseEncoding

ALL = {
    check
    for module in (extras, last_round, rules, scenes, secrets, words)
    for name, check in vars(module).items()
    if name.startswith("check_")
}
MOVES, FEATURES = extras.check_an_encoding_has_every_move, extras.check_an_encoding_has_features_of_one_length
MOTIONS = scenes.check_motions_move_things_that_are_there
#: These have rounds that somebody wins, loses or pays for.
IN_ROUNDS = {"dice-blackjack", "dice-poker", "four-two-one", "kent", "trezors", "word-duel"}


@pytest.mark.parametrize("game", game_ids(with_guests=False))
def test_our_own_games_get_every_check_that_fits_them(game):
    held_up = scenes.check_a_seat_that_may_still_move_is_not_held_up_by_anothers_move
    reports = words.check_the_rounds_so_far_read_the_same_on_every_screen
    options = extras.check_the_rules_page_follows_every_option
    listed, optional = checks(game), {held_up, reports, options}
    for variant in variants(game):
        assert {check.function for check in listed if check.variant == variant} >= ALL - optional - {MOTIONS}
    functions = {check.function for check in listed}
    assert MOTIONS in functions
    assert (reports in functions) == (game in IN_ROUNDS)
    assert (options in functions) == bool(rules_of(game).declared_options())
    assert (held_up in functions) == (rules_of(game).phase is not Game.phase)


def test_a_game_without_an_encoding_has_no_check_of_one(monkeypatch):
    monkeypatch.setattr(extras, "encoding_of", lambda game: None)
    assert not {MOVES, FEATURES} & {check.function for check in checks("goose")}


class LacksAMove(GooseEncoding):
    def actions(self):
        return ["throw"]


class Refuses(GooseEncoding):
    def actions(self):
        raise InvalidSetup(_("No."))


class Grows(GooseEncoding):
    def features(self, view, seat):
        return [0] * view.squares[seat]


class Breaks(GooseEncoding):
    def __init__(self, game):
        raise AssertionError


@pytest.mark.parametrize(
    ("encoding", "function"), [(LacksAMove, MOVES), (Refuses, MOVES), (Grows, FEATURES), (Breaks, FEATURES)]
)
def test_a_faulty_encoding_is_listed_and_fails(monkeypatch, encoding, function):
    monkeypatch.setattr(extras, "encoding_of", lambda game: encoding)
    check = next(check for check in checks("goose") if check[0] is function)
    with pytest.raises(AssertionError):
        check()
