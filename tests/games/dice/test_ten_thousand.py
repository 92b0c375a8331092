import pytest

import stolek
from tests.games.playing import after, refusal


def turn(*throws, players=2, **options):
    """Seat 0's turn: each throw is its faces, and perhaps what is kept, as in "66643/666"."""
    steps = []
    for throw in throws:
        faces, _, kept = throw.partition("/")
        steps += ["0 roll", f"* {' '.join(faces)}", *([f"0 keep {kept}"] if kept else [])]
    return after("ten-thousand", ",".join(steps), players, **options)


@pytest.mark.parametrize(
    ("throws", "points"),
    [
        ("12346/1", 100),
        ("52246/5", 50),
        ("11552/1155", 300),
        ("22234/222", 200),
        ("11134/111", 1000),
        ("11134/11", 200),
        ("55534/555", 500),
        ("44442/4444", 800),
        ("44442/444", 400),
        ("44444/44444", 1600),
        ("11111/11111", 4000),
        ("53142/12345", 1500),
        ("65432/23456", 1500),
        ("33315/51333", 450),
        pytest.param("22234/222 22/22", 800, id="a triple doubles with each later die"),
        pytest.param("55534/555 53/5 5/5", 2000, id="fives grow too"),
        pytest.param("44442/4444 4/4", 1600, id="four alike grow too"),
        pytest.param("55234/55 523/5", 150, id="singles never make a triple"),
        pytest.param("12346/1 1112/111", 1100, id="an earlier single does not join a triple"),
        pytest.param("11115/11115 12346/1", 2150, id="old triples stop growing after all five"),
    ],
)
def test_what_kept_dice_are_worth(throws, points):
    match = turn(*throws.split(), opening=0)
    match.play(0, "bank")
    assert (match.scores, match.to_move) == ((points, 0), (1,))


def test_every_kept_die_must_score():
    match = turn("22215")
    assert sorted(match.moves(0)) == [
        f"keep {faces}" for faces in ("1", "1222", "12225", "15", "222", "2225", "5")
    ]
    assert "must score" in refusal(match, 0, "keep 122")
    assert "did not throw" in refusal(match, 0, "keep 11")
    assert "First keep" in refusal(match, 0, "roll")


def test_a_throw_that_scores_nothing_loses_the_turn():
    match = turn("11123/111", "23")
    assert (match.scores, match.to_move) == ((0, 0), (1,))


def test_a_die_of_an_old_triple_does_not_save_a_new_hand():
    assert turn("22215/12225", "23346").to_move == (1,)


def test_only_the_rest_are_thrown_again():
    with pytest.raises(stolek.InvalidRecord, match="needs 4 dice"):
        turn("12346/1", "12346")


def test_the_first_entry_needs_750_and_later_ones_any_amount():
    assert refusal(turn("66612/1666"), 0, "bank") == "Your first entry needs at least 750 points."
    alone = "0 roll, * 6 6 6 1 5, 0 keep 15666, 0 bank, 0 roll, * 5 2 2 3 3, 0 keep 5, 0 bank"
    assert after("ten-thousand", alone, players=1).scores == (800,)


def test_the_first_to_bank_the_target_wins_at_once():
    match = turn("11123/111", players=3, target=1000)
    assert not match.over
    match.play(0, "bank")
    assert match.ranks == (1, 2, 2)


@pytest.mark.parametrize(
    ("throws", "choice"),
    [("11123/111", "bank"), ("12346/1", "roll"), ("11155/11155", "roll"), ("11123", "keep 111")],
)
def test_the_sensible_bot(throws, choice):
    assert stolek.bot("medium", seed=1).choose(turn(throws, opening=0), 0) == choice
