"""Prompts and lessons agree with each other, and with what can be tapped."""

import pytest

from tests.games.dice.screens import lesson, moments, painter, prompt
from tests.games.dice.turns import playing
from tests.games.playing import refusal

ALL_FIVE = [f"die-{number}" for number in range(5)]


def at(game, script, **options):
    return playing(game)(script, **options)._now


def test_with_three_alike_at_once_the_lesson_and_the_prompt_follow_the_pointing_hand():
    now = at("animal-dice", "0: 22215")
    assert lesson(now).startswith("A pen is full, but it can wait. Hold the same animals")
    assert prompt(now) == "Hold the same animals, and throw for more stars."
    assert prompt(now, "die-0", "die-1", "die-2") == "Now tap the cup."
    assert prompt(now, *ALL_FIVE).startswith("Tap an animal to let it go")


def test_in_animal_dice_the_words_name_what_the_hand_points_at():
    for now in moments("animal-dice", 2, games=12):
        if not (now.to_move and now.state.hand.throws):
            continue
        shows, hand = painter(now), now.state.hand
        tip, asked = shows.next_tap(now.state, hand.held), prompt(now, *(ALL_FIVE[die] for die in hand.held))
        at_a_box = tip in map(shows.box_at, range(4))
        assert ("shining pen" in asked) == ("Tap it, and its stars" in lesson(now)) == at_a_box
        assert ("cup" in asked) == (tip == shows.tray.cup)
        assert asked.startswith(("Hold", "Tap an animal")) == (tip in shows.tray.places)
        if len(set(hand.dice)) == 5:
            assert "the same animals" not in asked + lesson(now)


@pytest.mark.parametrize("opening", [0, 750, 2000])
def test_ten_thousand_offers_only_what_the_picked_dice_allow(opening):
    for now in moments("ten-thousand", 2, target=1500, opening=opening)[:150]:
        if not now.to_move:
            continue
        scene = painter(now).scene(now.state)
        prompts = {(): prompt(now)} | {tuple(each.taps): each.prompt for each in scene.halfway}
        assert {tuple(each.picks) for each in scene.gestures} <= prompts.keys()
        for picks, asked in prompts.items():
            ends = {each.path[0] for each in scene.gestures if set(each.picks) == set(picks)}
            assert ("write" in asked, "throw" in asked.lower()) == ("bank" in ends, "cup" in ends), asked


def test_ten_thousand_says_what_half_picked_dice_lack():
    now = at("ten-thousand", "0: 66611")
    assert prompt(now, "die-0") == "These do not all score yet. Pick the rest."
    assert prompt(now, *ALL_FIVE[:3]) == "Throw again, or pick more to reach 750."
    assert prompt(at("ten-thousand", "0: 12346"), "die-0") == "Throw again: the first entry needs 750."
    assert "at least 750" in refusal(playing("ten-thousand")("0: 12346 keep_1"), 0, "stop")


@pytest.mark.parametrize(
    ("game", "script", "dice", "asked"),
    [
        ("yams", "0: 12346", 5, "Tap a box, or let go of a die to throw it."),
        ("dice-poker", "0: stake_1 12346", 5, "Stop, or let go of a die to throw it."),
        (
            "four-two-one",
            "0: 421; 1: 653; 1: 421; 0: 653; 0: 421; 1: 653; 1: 653 -3 2 stop; 0: 421",
            3,
            "You must throw. Let go of a die.",
        ),
    ],
)
def test_with_every_die_held_the_prompt_does_not_ask_for_the_cup(game, script, dice, asked):
    assert prompt(at(game, script), *ALL_FIVE[:dice]) == asked


def test_dice_poker_asks_for_no_choice_that_there_is_not_and_to_beat_nothing_that_is_beaten():
    won = "0: stake_{} 66666 stop; 1: 12346;".format
    now = at("dice-poker", won(2) * 4 + won(1))
    assert "the stake is one" in prompt(now)
    assert "you choose" not in lesson(now)
    assert "best so far" in lesson(at("dice-poker", "0: stake_1 12346 -1 1 stop; 1: 66612"))


def test_421_does_not_ask_one_without_tokens_to_get_rid_of_them():
    emptied = "0: 421; 1: 653; 2: 654; 1: 421; 2: 653; 0: 654; 2: 653; 0: 654; 1: 421; 2: 653 stop"
    assert "you have no tokens" in lesson(at("four-two-one", emptied, players=3))
