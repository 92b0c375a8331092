from collections import Counter

import pytest

import stolek
from stolek.conformance.playouts import sent_bytes
from stolek.core.moment import Moment
from stolek.games.cards.trezors.rules import Trezors
from tests.games.playing import after, refusal


def one_round(chests, picks, taps=""):
    """`taps` are seat:chest, the fastest first. Those who do not tap run out of time."""
    steps = [f"* {chests}", *(f"{seat} pick {card}" for seat, card in enumerate(picks.split()))]
    steps += [tap.replace(":", " tap ") for tap in taps.split()]
    return ",".join(steps + (["* timeout"] if len(taps.split()) < len(picks.split()) else []))


@pytest.mark.parametrize(
    ("chests", "picks", "taps", "scores"),
    [
        pytest.param("diamond pistol ring", "diamond pistol ring", "", (6, 5, 4), id="worth"),
        pytest.param("crown chalice coin", "crown chalice coin", "", (3, 2, 1), id="worth too"),
        pytest.param("ring ring ring", "ring coin", "", (12, 0), id="alone, all without a tap"),
        pytest.param("ring ring coin", "map crown", "", (4, 0), id="a lone map takes one"),
        pytest.param("ring coin ring", "ring ring", "", (4, 4), id="a chest each"),
        pytest.param("ring coin ring", "ring map", "0:0 1:2", (4, 4), id="a chest each, with a map"),
        pytest.param("ring coin ring", "ring ring ring", "1:0 0:2", (0, 8, 0), id="too few: the fastest"),
        pytest.param("ring coin coin", "ring ring", "", (0, 0), id="too few, and no tap"),
        pytest.param("ring ring ring", "ring ring", "1:0 0:0", (4, 8), id="the fastest takes the rest"),
        pytest.param("ring ring ring", "ring ring", "", (4, 4), id="the rest needed a tap"),
        pytest.param("ring ring ring", "map ring", "0:0 1:1", (4, 8), id="a map leaves the rest"),
        pytest.param("ring ring ring", "map map", "0:0 1:1", (4, 4), id="two maps"),
        pytest.param("ring ring coin", "map ring ring", "0:0 2:0 1:1", (4, 0, 4), id="the next fastest"),
        pytest.param("ring ring coin", "map ring ring", "0:0", (4, 0, 0), id="no next fastest"),
        pytest.param("ring coin coin", "coin ring", "0:0", (-1, 4), id="a wrong tap wins nothing"),
        pytest.param("ring coin coin", "ring ring", "0:1", (-1, 4), id="and leaves the other alone"),
        pytest.param("ring coin coin", "crown ring", "0:0", (-1, 4), id="no claim at all"),
        pytest.param("ring coin coin", "map ring", "1:0", (-1, 4), id="an empty-handed map"),
        pytest.param("ring coin coin", "map crown", "0:1", (-1, 0), id="one hook a round"),
    ],
)
def test_how_a_round_is_settled(chests, picks, taps, scores):
    assert after("trezors", one_round(chests, picks, taps), len(scores)).scores == scores


def test_each_coin_returns_one_hook():
    hooks = [one_round("ring crown crown", "coin pistol", "0:0")] * 2
    hooks.append(one_round("chalice chalice ring", "coin pistol", "0:0"))
    assert after("trezors", ",".join(hooks)).scores == (-3, 0)
    assert after("trezors", ",".join([*hooks, one_round("coin coin chalice", "coin pistol")])).scores == (
        1,
        0,
    )


def test_there_are_only_ten_hooks():
    wrong = one_round("coin coin chalice", "ring ring ring ring", "3:0 2:0 1:0 0:0")
    assert after("trezors", ",".join([wrong] * 3), 4).scores == (-2, -2, -3, -3)


def test_the_map_is_used_once_and_other_cards_return():
    match = after("trezors", one_round("ring coin coin", "map coin") + ", * ring crown crown")
    assert refusal(match, 0, "pick map") == "You have already used your map."
    assert {"pick coin", "pick map"} <= set(match.moves(1))


def test_a_chest_cannot_be_laid_out_twice():
    with pytest.raises(stolek.InvalidRecord, match="those left in the pile"):
        after("trezors", one_round("diamond coin coin", "ring ring") + ", * diamond coin coin")


def test_seven_rounds_use_all_21_chests():
    match = stolek.start("trezors", seed=3)
    while not match.over:
        match.play(match.to_move[0], match.moves(match.to_move[0])[-1])
    deals = [step.split()[1:] for step in match.record()["steps"] if step.startswith("*")]
    assert len(deals) == 7
    counts = {"diamond": 1, "pistol": 2, "ring": 3, "crown": 4, "chalice": 5, "coin": 6}
    assert Counter(chest for deal in deals for chest in deal) == counts


def test_everyone_picks_at_once_and_then_answers_once():
    assert after("trezors", "* ring coin crown", 3).to_move == (0, 1, 2)
    racing = after("trezors", "* ring coin crown, 1 pick ring, 0 pick coin, 1 tap 0")
    assert racing.to_move == (0,)
    assert racing.moves(0) == ["tap 0", "tap 1", "tap 2", "wait"]
    assert refusal(racing, 1, "tap 1") == "It is not your turn."


def test_only_the_middle_chest_and_ones_own_pick_show_until_all_have_picked():
    match = after("trezors", "* ring coin crown, 0 pick map", 2)
    assert match.view(0).chests == (None, "coin", None)
    assert [match.view(seat).picks for seat in (0, 1, None)] == [("map", None), (None, None), (None, None)]
    match.play(1, "pick ring")
    assert (match.view(None).chests, match.view(None).picks) == (("ring", "coin", "crown"), ("map", "ring"))


@pytest.mark.parametrize("held", [[1], [], [0, 1]])
def test_the_bytes_sent_do_not_depend_on_closed_chests_or_anothers_pick(held):
    one = after("trezors", "* ring coin crown, 0 pick map")
    other = after("trezors", "* diamond coin pistol, 0 pick coin")
    assert sent_bytes(one._now, held) == sent_bytes(other._now, held)
    assert sent_bytes(one._now, [0]) != sent_bytes(other._now, [0])


def test_the_sensible_bot_taps_only_what_it_claims():
    match = after("trezors", "* coin ring crown, 0 pick map, 1 pick diamond")
    assert [stolek.bot("medium").choose(match, seat) for seat in (0, 1)] == ["tap 1", "wait"]


def test_a_round_ends_only_when_its_chests_are_shared_out():
    steps = "* coin ring crown, 0 pick ring, 1 pick crown, 0 tap 1, 1 tap 2"
    now, rounds = Moment.first(Trezors()), []
    for step in steps.split(", "):
        now = now.after(step)
        rounds.append(now.game.round(now.state))
    assert rounds == [0, 0, 0, 0, 1]
    assert now.after("1 stop-game").ranks == (1, 2)
