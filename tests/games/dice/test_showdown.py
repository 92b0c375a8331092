"""The crib sheet stays out of the way, and the players react to a round."""

import pytest

from stolek.games.dice._shared.showdown import CRIB, TABLE
from stolek.scene.model import Emote
from tests.games.dice.screens import painter
from tests.games.dice.turns import playing


@pytest.mark.parametrize("game", ["four-two-one", "dice-poker"])
def test_the_crib_sheet_opens_over_the_table_and_closes_again(game):
    now = playing(game)("")._now
    scene = painter(now).scene(now.state)
    small, large = (node for node in scene.nodes if node.opens)
    assert scene.page == TABLE
    assert (small.pages, small.opens) == ([TABLE], CRIB)
    assert (large.pages, large.opens) == ([CRIB], TABLE)
    assert large is scene.nodes[-1]


@pytest.mark.parametrize(
    ("game", "script", "manners"),
    [
        ("four-two-one", "0: 421; 1: 653", {"player-0": "jump", "player-1": "sink"}),
        ("dice-poker", "0: stake_1 12346 stop; 1: 66666", {"player-1": "jump"}),
    ],
)
def test_the_best_hand_cheers_and_only_unwanted_tokens_make_one_droop(game, script, manners):
    now = playing(game)(script)._now
    beats = painter(now).beats(now.events[-1], now.previous.state, now.state)
    motions = [motion for beat in beats for motion in beat.motions]
    assert {motion.key: motion.manner for motion in motions if isinstance(motion, Emote)} == manners
