import pytest

import stolek
from stolek.core.moment import Moment
from stolek.games import rules_of
from stolek.games.dice._shared.odds import outcomes
from tests.games.dice.turns import assert_mean, played_out, playing
from tests.games.playing import refusal

GAME = "no-five-no-two"
game = playing(GAME)


def test_points_count_as_they_are_thrown_without_the_fives_and_twos():
    match = game("0: 6641 1534")
    assert (match.scores, match.to_move) == ((25, 0), (0,))


def test_fives_and_twos_are_not_thrown_again():
    with pytest.raises(stolek.InvalidRecord, match="needs 2 dice"):
        game("0: 2514 1111")


def test_the_turn_ends_only_when_no_die_is_left():
    assert "Just throw" in refusal(game("0: 2554"), 0, "stop")
    match = game("0: 2554 6 2; 1: 5252")
    assert (match.scores, match.to_move) == ((10, 0), (0,))


def test_with_drop_dead_a_throw_with_a_five_or_a_two_scores_nothing():
    assert game("0: 6665 643 261 11 55", drop_dead=True).scores == (15, 0)


def test_the_highest_total_wins_after_the_last_round():
    rounds = "0: 5551 2; 1: 5553 2;"
    assert not game(rounds * 9).over
    assert game(rounds * 10).ranks == (2, 1)
    assert game(rounds * 2, rounds=2).over


def test_a_turn_is_worth_exactly_28_points():
    known = {}

    def expected(now):
        """A throw that loses no die leads back to where it began, so the mean solves an equation."""
        throwing, gain, staying = now.after("0 roll"), 0, 0
        if (dice := throwing.chance.dice) in known:
            return known[dice]
        for faces, chance in outcomes(dice).items():
            landed = throwing.after_outcome(" ".join(map(str, faces)))
            gain += chance * (landed.scores[0] - now.scores[0])
            if not landed.over and landed.after("0 roll").chance.dice == dice:
                staying += chance
            elif not landed.over:
                gain += chance * expected(landed)
        return known.setdefault(dice, gain / (1 - staying))

    assert expected(Moment.first(rules_of(GAME)(1, {"rounds": 1}))) == pytest.approx(28)


@pytest.mark.slow
def test_seeded_games_agree_with_the_exact_mean():
    assert_mean([played_out(GAME, ["random"], seed).scores[0] / 10 for seed in range(300)], 28)
