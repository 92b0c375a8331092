"""`stolek.review`: its shape, its sums, and what the board games' reasons say."""

import json
from random import Random

import pytest

import stolek
from stolek.bots.appraisal import Appraiser
from stolek.bots.brain import Brain
from stolek.coach.decisions import decision
from stolek.conformance.playouts import random_game
from stolek.core.moment import Moment
from stolek.core.record import Record
from stolek.games import appraiser_for, brain_of, rules_of
from stolek.games.boards._shared.duel import CLAIM
from stolek.games.boards.chess.engine import installed

BOARD_GAMES = ["chess", "czech-draughts", "draughts", "morris", "three-in-a-row", "four-in-a-row-3d"]


def record(game, moves, position=None, **options):
    now = Moment.first(rules_of(game)(None, options), position)
    for move in moves.split():
        now = now.after_move(now.to_move[0], move)
    return Record.of(now).to_json()


def test_a_review_has_chances_for_every_count_and_a_decision_for_every_choice():
    review = stolek.review(record("chess", "f2f3 e7e5 g2g4 d8h4"))
    assert json.loads(json.dumps(review)) == review
    assert review["chances"][3:] == [[0, 1], [0, 1]]
    assert [(each["step"], each["seat"], each["move"]) for each in review["decisions"]] == [
        *[(0, 0, "f2f3"), (1, 1, "e7e5"), (2, 0, "g2g4"), (3, 1, "d8h4")]
    ]
    assert [each["verdict"] for each in review["decisions"][1:]] == ["good", "blunder", "good"]
    assert review["luck"] == [0, 0]
    assert review["losses"][0] == pytest.approx(sum(each["loss"] for each in review["decisions"][::2]))


@pytest.mark.parametrize(
    ("game", "position", "moves", "reason"),
    [
        ("chess", None, "f2f3 e7e5 g2g4", "Their queen can now give checkmate."),
        ("chess", None, "e2e4 e7e5 d1h5 b8c6 h5e5", "Their knight can now take your queen."),
        (
            "chess",
            None,
            "e2e4 e7e5 g1f3 d8h4 b1c3",
            "You can capture the queen here, and this move misses it.",
        ),
        ("chess", "6k1/5ppp/8/8/8/8/r4PPP/3R2K1 w - - 0 1", "h2h3", "You can give checkmate here."),
        ("chess", "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "g1g6", "Stalemate: the other player has no move"),
        (
            "chess",
            "4k3/pp4pp/8/8/3n4/8/PP4PP/R3K3 w - - 0 1",
            "h2h3",
            "Their knight can now attack your king and your rook at once.",
        ),
        (
            "czech-draughts",
            "W:Wc3,a1,g1:Ba5,h8,f8",
            "c3-b4",
            "The other player can now jump one of your pieces.",
        ),
        ("draughts", "W:W32,47,48:B22,3,4", "32-28", "The other player can now jump one of your pieces."),
        ("morris", None, "d2 a1 b4 a4 f6", "The other player can now close a mill and take one of your men."),
        ("three-in-a-row", None, "b2 a1 a2 c1", "The other player can now finish a row."),
        ("three-in-a-row", None, "b2 a2", "The other player can now win in 3 moves, whatever you do."),
    ],
)
def test_a_mistake_is_given_its_true_reason(game, position, moves, reason):
    last = stolek.review(record(game, moves, position))["decisions"][-1]
    assert last["verdict"] in ("mistake", "blunder")
    assert last["reason"].startswith(reason)


def test_reasons_come_in_czech_too():
    (*_earlier, last) = stolek.review(record("chess", "f2f3 e7e5 g2g4"), language="cs")["decisions"]
    assert last["reason"] == "Soupeřova dáma teď může dát mat."


def test_three_by_three_is_judged_exactly():
    review = stolek.review(record("three-in-a-row", "b2 a2 a1 c3 c2"))
    assert [each[0] for each in review["chances"]] == [0.5, 0.5, 1, 1, 1, 0.5]
    assert [each["loss"] for each in review["decisions"]] == [0, 0.5, 0, 0, 0.5]


@pytest.mark.parametrize("game", BOARD_GAMES)
def test_a_hint_is_never_called_a_slip_and_every_legal_move_has_a_value(game):
    rules = rules_of(game)()
    for now in [each for each in random_game(rules, Random(3))[4:24:9] if not each.over]:
        appraiser, (seat,) = appraiser_for(rules), now.to_move
        seen = appraiser.seen(now, seat)
        assert set(appraiser.values(seen)) == set(now.moves(seat))
        hint = brain_of(game)(rules, "strong", Random()).hint(seen)
        made = decision(appraiser_for(rules), now, seat, hint.move)
        assert made is None or made.verdict == "good"


def test_a_move_is_judged_alike_whatever_came_after_it():
    whole = record("czech-draughts", "c3-d4 f6-e5 d4xf6 g7xe5 e3-f4")
    assert (
        stolek.review(whole | {"steps": whole["steps"][:3]})["decisions"][:2]
        == stolek.review(whole)["decisions"][:2]
    )


@pytest.mark.parametrize(("game", "first"), [("snakes-and-ladders", 0.50698), ("penguins", 0.53064)])
def test_in_a_race_luck_is_all_that_moves_the_chances(game, first):
    review = stolek.review(Record.of(random_game(rules_of(game)(), Random(1))[-1]).to_json())
    assert review["chances"][0][0] == pytest.approx(first, abs=1e-5)
    assert (review["decisions"], review["losses"]) == ([], [0, 0])
    assert review["luck"][0] == pytest.approx(review["chances"][-1][0] - first, abs=1e-5)


def test_one_who_has_resigned_has_no_chances_while_the_others_play_on():
    match = stolek.start("penguins", 3, seed=1)
    match.play(1, "resign")
    match.play(0, "roll")
    review = stolek.review(match.record())
    assert [each[1] for each in review["chances"][1:]] == [0, 0, 0]
    assert sum(review["chances"][-1]) == pytest.approx(1)


def test_nothing_is_valued_in_a_game_of_reaction():
    review = stolek.review(stolek.start("trezors", seed=1).record())
    assert (set(review["chances"]), review["decisions"]) == ({None}, [])


def test_a_game_without_an_appraiser_of_its_own_is_played_out():
    game = rules_of("three-in-a-row")()
    now = stolek.replay(record("three-in-a-row", "b2 a1 a2 a3"))._now
    made = decision(Appraiser(game, Brain), now, 0, "c3")
    assert (made.best, made.is_fault) == ("c2", True)
    assert "every time" in str(made.reason)


def test_an_engine_is_asked_only_when_wanted(monkeypatch):
    monkeypatch.setenv("STOLEK_ENGINE", "no-such-program")
    assert stolek.review(record("chess", "e2e4"))["decisions"][0]["verdict"] == "good"
    assert stolek.review(record("three-in-a-row", "b2"), engine=True)["losses"] == [0, 0]
    with pytest.raises(stolek.InvalidSetup, match="No chess engine is installed"):
        stolek.review(record("chess", "e2e4"), engine=True)


@pytest.mark.slow
def test_an_installed_engine_finds_the_same_mate():
    if not installed():
        pytest.skip("No chess engine is installed.")
    review = stolek.review(record("chess", "f2f3 e7e5 g2g4 d8h4"), engine=True)
    assert review["decisions"][2]["reason"] == "Their queen can now give checkmate."
    assert review["chances"][3] == [0, 1]


def test_a_bad_record_is_refused():
    with pytest.raises(stolek.InvalidRecord, match="step 1"):
        stolek.review({"game": "chess", "steps": ["0 e2e5"]})


@pytest.mark.parametrize("game_id", ["chess", "czech-draughts", "draughts", "morris"])
def test_a_claimed_draw_is_explained_like_any_move(game_id):
    game, rng = rules_of(game_id)(2, {"draws": "claim"}), Random(1)
    now = Moment.first(game)
    while now.over or CLAIM not in now.moves(now.to_move[0]):
        now = Moment.first(game) if now.over else now
        (seat,) = now.to_move
        moves = sorted(
            now.moves(seat), key=lambda move: (-len(now.after_move(seat, move).state.idle), rng.random())
        )
        back = [move for move in moves if now.after_move(seat, move).state.position in now.state.idle]
        now = now.after_move(seat, (back or moves)[0])
    appraiser, (seat,) = appraiser_for(game), now.to_move
    seen = appraiser.seen(now, seat)
    values = appraiser.values(seen, [CLAIM])
    assert values[CLAIM] == 0.5
    assert "draw" in str(appraiser.merit(seen, CLAIM))
    assert "draw" in str(appraiser.fault(seen, CLAIM, values))
    for move in seen.moves[:4]:
        assert appraiser.fault(seen, move, values)
