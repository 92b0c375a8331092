"""No game is long without a quick one beside it, and the lobby's minutes are those that are measured."""

from statistics import median

import pytest

from benchmarks import pace
from stolek.core.options import QUICK
from stolek.core.outside import Throw
from stolek.games import rules_of
from stolek.games.measured_minutes import MINUTES
from stolek.web.pages.pace_form import on_the_shelf

MOST_THROWS = 120
LONG = [game for game in pace.THROWN if QUICK in rules_of(game).presets]
STALE = "Run python benchmarks/pace.py --write"


@pytest.mark.parametrize("level", [pytest.param("easy", marks=pytest.mark.slow), "medium"])
@pytest.mark.parametrize("game", pace.THROWN)
def test_three_players_can_be_done_in_120_throws(game, level):
    rules = rules_of(game)(3, {"rules": QUICK} if game in LONG else {})
    throws = [
        sum(isinstance(before.chance, Throw) for before, _after in pace.moments(rules, seed, level))
        for seed in range(21)
    ]
    assert median(throws) <= MOST_THROWS


@pytest.mark.parametrize("game", LONG)
def test_every_preset_has_its_minutes_for_any_number_of_players(game):
    about = rules_of(game).about
    counts = list(range(about.min_players, about.max_players + 1))
    stored = {name: list(minutes) for name, minutes in MINUTES[game].items()}
    assert stored == dict.fromkeys(pace.presets(game), counts), STALE


@pytest.mark.parametrize("game", LONG)
def test_the_box_promises_no_other_times_than_the_lobby(game):
    least, most = rules_of(game).about.minutes
    offered = on_the_shelf(rules_of(game), "en")
    assert least <= min(offered["quick"].values())
    assert max(offered["full"].values()) <= most


@pytest.mark.slow
@pytest.mark.parametrize("game", LONG)
def test_the_stored_minutes_are_roughly_true(game):
    presets = pace.presets(game)
    for name in (next(iter(presets)), QUICK):
        played = pace.lengths(rules_of(game)(2, presets[name].options))
        measured = median(each.minutes for each in played)
        assert MINUTES[game][name][2] == pytest.approx(measured, rel=0.15, abs=1), STALE
