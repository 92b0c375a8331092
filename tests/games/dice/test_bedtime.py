import pytest

from stolek.conformance.playouts import frame
from stolek.core.moment import Moment
from stolek.games import rules_of
from tests.games.playing import after

BUST = "roll, * 2 2 3 4 6"


@pytest.mark.parametrize(
    ("game", "players", "steps"),
    [
        ("ten-thousand", 1, f"0 {BUST}"),
        ("ten-thousand", 2, f"0 {BUST}, 1 {BUST}"),
        ("no-five-no-two", 2, "0 roll, * 5 5 2 2, 1 roll, * 5 5 2 2"),
        ("ship-captain-crew", 1, "0 roll, * 6 5 4 1 1, 0 stop"),
        ("animal-dice", 2, "0 roll, * 1 2 3 4 5, 0 pass, 1 roll, * 1 2 3 4 5, 1 pass"),
        ("yams", 2, "0 roll, * 1 1 1 1 1, 0 score free ones, 1 roll, * 1 1 1 1 1, 1 score free ones"),
        ("dice-blackjack", 2, "0 roll, * 6 6 6, 0 stop, 1 roll, * 1 1 1, 1 stop"),
        ("dice-poker", 2, "0 stake 1, 0 roll, * 1 1 2 3 4, 0 stop, 1 roll, * 6 6 6 6 6"),
        ("four-two-one", 2, "0 roll, * 4 2 1, 1 roll, * 6 5 3"),
    ],
)
def test_a_round_ends_with_the_last_step_of_the_last_turn(game, players, steps):
    now, rounds = Moment.first(rules_of(game)(players)), []
    for step in steps.split(", "):
        now = now.after(step)
        rounds.append(now.game.round(now.state))
    assert rounds == [0] * (len(rounds) - 1) + [1]


def test_in_a_stopped_421_the_fewest_tokens_win():
    match = after("four-two-one", "0 roll, * 4 2 1, 1 roll, * 6 5 3, 0 stop-game")
    assert (list(match.scores), list(match.ranks)) == ([0, 10], [1, 2])


def test_the_lobby_proposes_an_end_to_dice_blackjack():
    rules = rules_of("dice-blackjack")
    assert (rules().rounds, rules(4, rules.proposals("cs", one_room=True)).rounds) == (None, 20)


@pytest.mark.game("dice-poker")
def test_nobody_is_asked_for_a_stake_once_the_game_is_stopped():
    now = after("dice-poker", "")._now
    keys = [{node.key for node in frame(each, [0]).scene.nodes} for each in (now, now.after("0 stop-game"))]
    assert ["asking" in each for each in keys] == [True, False]


@pytest.mark.game("no-five-no-two")
def test_a_game_that_is_stopped_after_a_round_does_not_show_the_next():
    now = after("no-five-no-two", "0 roll, * 2 2 5 5, 1 roll, * 2 2 5 5")._now
    scenes = [frame(each, [0]).scene for each in (now, now.after("0 stop-game"))]
    signs = [node.label for scene in scenes for node in scene.nodes if node.key == "round"]
    assert signs == ["Round 2 of 10", "Round 1 of 10"]
