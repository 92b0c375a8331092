"""The picture of Ten Thousand tells the truth about the points."""

import pytest

from stolek.conformance.playouts import frame
from stolek.games.dice.ten_thousand.art import STACK, TOWER
from stolek.games.dice.ten_thousand.hoard import Hoard, coins_for
from stolek.scene.model import Fly
from tests.games.playing import after

KEPT = "0 roll, * 4 4 4 2 3, 0 keep 444"


def shown(steps):
    return frame(after("ten-thousand", steps, opening=0)._now, [0])


def node(made, key):
    return next(each for each in made.scene.nodes if each.key == key)


@pytest.mark.parametrize("target", [100, 5000, 10000, 100000])
def test_only_the_target_reaches_the_flags(target):
    coins = Hoard((), target, 720, 1).coins
    assert 0 == coins(0) < coins(50) <= coins(target - 50) < coins(target) == coins(3 * target) == STACK


def test_the_tower_grows_with_the_stake_and_fits_the_cave():
    assert [coins_for(points) for points in (0, 50, 100, 400, 1000, 99000)] == [0, 2, 3, 6, 11, TOWER]


def test_every_coin_of_the_tower_falls_on_a_bust():
    assert "#tower-6" in node(shown(KEPT), "stake").look
    bust = shown(f"{KEPT}, 0 roll, * 2 3")
    assert sum(isinstance(motion, Fly) for beat in bust.beats for motion in beat.motions) == 6
    assert "#tower-0" in node(bust, "stake").look


def test_written_points_lift_the_player_and_stay_in_the_book():
    before, written = shown(KEPT), shown(f"{KEPT}, 0 bank")
    assert node(written, "climber-0").at[1] < node(before, "climber-0").at[1]
    assert ">400<" in node(written, f"sheet-{node(written, 'open-sheet').opens}").look
