import pytest

from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.patterns import most_alike
from stolek.games.dice._shared.plan import Plan, cup_of


def test_a_plan_finds_the_chance_of_five_alike_in_three_throws():
    plan = Plan.towards(5, five_alike := cup_of(5).each(lambda faces: most_alike(faces) == 5))
    assert plan.mean == pytest.approx(2_783_176 / 6**10)
    assert plan.endings((), 3) @ five_alike == pytest.approx(plan.mean)
    assert plan.endings((2, 2), 2).sum() == pytest.approx(1)


def test_a_plan_for_the_highest_sum_holds_more_as_the_throws_run_out():
    plan, hand = Plan.towards(5, cup_of(5).each(sum)), Hand((6, 4, 5, 3, 1))
    assert [plan.reroll(hand, left) for left in (2, 1, 0)] == ["reroll 134", "reroll 13", None]


def test_of_two_dice_alike_the_held_one_stays():
    assert Hand((2, 5, 2, 3, 4), held=(0, 1)).holding_all_but([2, 3]).held == (0, 1, 4)
