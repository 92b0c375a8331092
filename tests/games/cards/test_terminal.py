"""The card games in `stolek play`."""

import subprocess
import sys

import pytest

from stolek.cli.play import CLEAR_SCREEN


def play(game, typed, *more):
    command = [
        sys.executable,
        "-X",
        "utf8",
        "-m",
        "stolek",
        "play",
        game,
        "--seed",
        "1",
        "--lang",
        "en",
        *more,
    ]
    return subprocess.run(
        command, input=typed, capture_output=True, encoding="utf-8", timeout=120, check=False
    )


@pytest.mark.parametrize(
    ("game", "typed"),
    [
        ("owls", "1\n"),
        ("animazoo", "1\n"),
        ("geomemorix", "1\n"),
        ("word-duel", "pass\n"),
        ("kent", "\n1\n\n"),
    ],
)
@pytest.mark.slow
def test_a_person_plays_against_bots_to_the_end(game, typed):
    assert play(game, typed * 2000).stdout.endswith(("wins!\n", "win!\n", "draw!\n"))


def test_choosing_the_blank_move_asks_for_its_word():
    assert "“zzz” lacks the letters." in play("word-duel", "1\nZzz\n").stdout


def test_a_flipped_card_is_named_and_then_wiped_from_the_screen():
    before, _clear, after = play(
        "geomemorix", "draw\nflip 0\n1\n", "--seats", "human,human"
    ).stdout.partition(CLEAR_SCREEN)
    named = [line for line in before.splitlines() if "Round card 1:" in line and "face down" not in line]
    assert named
    assert after
    assert named[0] not in after


def test_two_people_cannot_share_a_terminal_in_kent():
    assert "screen of their own" in play("kent", "", "--seats", "human,human,easy,easy").stderr
