"""A hint's reason is why its move was chosen, and says what a sure thing is given up for."""

import re
from random import Random

import pytest

from stolek.bots.brain import observe
from stolek.core.moment import Moment
from stolek.games import brain_of, rules_of
from stolek.games.dice._shared.holder import held_by
from stolek.games.dice._shared.notation import REROLL, ROLL, STOP
from stolek.games.dice.animal_dice.rules import claimable
from stolek.games.dice.yams.scoring import FIXED, ROWS, points
from tests.games.dice.turns import playing
from tests.games.playing import hint

pytestmark = pytest.mark.slow

UPPER = ("Ones", "Twos", "Threes", "Fours", "Fives", "Sixes")
POOL_EMPTIED = "0: 421; 1: 653; 1: 421; 0: 653; 0: 421; 1: 653;"


def hints(game, games, players=(2, 3), **options):
    """Each choice of games that follow the hints: the moment, the move and the reason."""
    for seed in range(games):
        rules, rng = rules_of(game)(players[seed % len(players)], options), Random(seed)
        brain, now = brain_of(game)(rules, "strong", rng), Moment.first(rules)
        while not (now := now.advanced(rng)).over:
            (seat,) = now.to_move
            move, reason = brain.hint(observe(now, seat, brain))
            if len(now.moves(seat)) > 1:
                yield now, move, str(reason)
            now = now.after_move(seat, move)


def figures(reason):
    return [int(times) for times in re.findall(r"(\d+) times? in 100", reason)]


@pytest.mark.parametrize(
    ("game", "script", "options", "reason"),
    [
        (
            "yams",
            "0: 22266",
            {"columns": "free"},
            "Hold 3 twos. “Full house” can wait, for this pays better. "
            "Aim for “Five alike”: you can get it 9 times in 100. In reserve: “Twos”.",
        ),
        ("yams", "0: 23455", {"columns": "free"}, "“Small straight” stays safe. Aim for “Large straight”"),
        ("animal-dice", "0: 22215", {}, "The pen with 1 star stays safe. Try for the pen with"),
        (
            "four-two-one",
            POOL_EMPTIED + "1: 421 -1 1 stop; 0: 226",
            {},
            "the dwarf: then the best gives away 2",
        ),
        ("ship-captain-crew", "0: 65455 stop; 1: 65454", {"rounds": 1}, "It takes 11 miles to get ahead."),
        ("ship-captain-crew", "0: 65411 stop; 1: 65412", {"rounds": 1}, "These miles put you ahead"),
        (
            "dice-blackjack",
            "0: 666 roll_1 2 stop; 1: 644",
            {},
            "You must beat 20. 1 die cannot take you over",
        ),
    ],
)
def test_a_hint_says_what_it_plays_for(game, script, options, reason):
    assert reason in hint(playing(game)(script, **options))[1]


@pytest.mark.parametrize("columns", ["free", "down,up,free"])
def test_yams_aims_at_a_box_that_the_held_dice_serve(columns):
    for now, move, reason in hints("yams", 8 if columns == "free" else 2, columns=columns):
        if not move.startswith(REROLL):
            continue
        held, scored = held_by(now.state.hand, move), points(now.state.hand.faces)
        aim = "".join(re.findall("Aim for “(.*?)”", reason))
        if aim.endswith("straight"):
            assert len(set(held)) == len(held), reason
        if aim in UPPER:
            assert set(held) <= {UPPER.index(aim) + 1}, reason
        open_rows = [box.row for box in now.game.open_boxes(now.state).values()]
        made = [ROWS[row] for row in open_rows if ROWS[row] in FIXED and scored[row]]
        assert aim.lower().replace(" ", "-") not in made, reason
        assert bool(made) == ("can wait" in reason or "stays safe" in reason), reason


def test_animal_dice_says_whether_a_full_box_is_safe_and_what_is_tried_instead():
    for now, move, reason in hints("animal-dice", 30):
        card, hand = now.state.cards[now.state.turn], now.state.hand
        if move.startswith(REROLL) and (full := claimable(card, hand.faces)):
            sure, aim = map(int, re.findall(r"pen with (\d) star", reason))
            assert sure == full[-1].stars < aim, reason
            assert ("stays safe" in reason) == full[-1].fits(held_by(hand, move)), reason


def test_dice_poker_weighs_a_leading_hand_against_another_throw():
    for now, move, reason in hints("dice-poker", 6):
        merit, state = now.game.merit, now.state
        leads = all(merit(state.hand.faces) > merit(shown) for shown in state.round.results)
        if move.startswith(REROLL) and leads:
            assert "stop" in reason
        if reason.count(" in 100") == 2 and "than" not in reason:
            chosen, other = figures(reason)
            assert chosen > other
            assert ("If you stop" in reason) == (move == STOP)


def test_421_says_what_the_leader_tries_for_and_that_a_follower_may_not_stop():
    for now, move, reason in hints("four-two-one", 12):
        merit, state = now.game.merit, now.state
        if move.startswith(REROLL) and not state.round.results:
            given_up, aim = (tuple(map(int, throw)) for throw in re.findall(r"(?:up|for) (\d{3})", reason))
            assert merit(aim) > merit(given_up) == merit(state.hand.faces)
        elif move != STOP and all(merit(state.hand.faces) > merit(shown) for shown in state.round.results):
            assert "may not stop" in reason
        assert 0 not in figures(reason)


def test_ship_captain_and_crew_quotes_only_figures_that_speak_for_the_move():
    for _now, move, reason in hints("ship-captain-crew", 150, rounds=2):
        if "on average" in reason:
            mean, miles = map(int, re.findall(r"\d+", reason))
            assert (mean > miles) == (move == ROLL), reason
        elif len(both := figures(reason)) == 2:
            assert both[0] >= both[1], reason
        else:
            assert re.search("ahead|level|win the game|wins the game", reason), reason


def test_ten_thousand_says_what_points_that_could_be_written_are_risked_for():
    for now, move, reason in hints("ten-thousand", 12, target=1000, opening=300):
        if move == ROLL and "on average" in reason:
            risked, mean = map(int, re.findall(r"\d+", reason))
            assert now.state.points == risked < mean
        elif move == ROLL:
            assert "behind" in reason or "short of the target" in reason


def test_dice_blackjack_says_why_it_throws_on_or_gives_up():
    for now, move, reason in hints("dice-blackjack", 4, players=(3, 2), rounds=3):
        state = now.state
        is_behind = state.total <= state.to_beat
        if move != STOP:
            assert reason.startswith("You must beat" if is_behind else f"You have {state.total}. The next")
        elif is_behind:
            assert re.search("Give up the round|cannot be beaten|would not help", reason)
        assert 0 not in figures(reason)
