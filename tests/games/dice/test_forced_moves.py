import pytest

from stolek.games import rules_of
from tests.games.dice.turns import playing


@pytest.mark.parametrize(
    ("game", "script", "options", "forced"),
    [
        ("animal-dice", "0: 12345 -1 1 -1 1", {}, True),
        ("animal-dice", "0: 12345 -1 1", {}, False),
        ("yams", "0: 12345 -1 1 -1 1", {"columns": "down"}, True),
        ("dice-poker", "0: stake_2 66666 stop; 1: 12346;" * 4 + "0: stake_1 66666 stop; 1: 12346", {}, True),
        ("yams", "", {}, False),
        ("four-two-one", "", {}, False),
        ("no-five-no-two", "0: 1111", {}, False),
        ("ship-captain-crew", "0: 11111", {}, False),
    ],
)
def test_an_only_move_plays_itself_unless_it_throws_dice(game, script, options, forced):
    assert rules_of(game)().is_forced(playing(game)(script, **options).moves(0)) == forced
