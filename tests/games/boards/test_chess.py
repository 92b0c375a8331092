from random import Random

import chess
import pytest

import stolek
from stolek.conformance.playouts import frame
from stolek.games.boards.chess.art import BARRED
from tests.games.boards.helpers import painter, perft, played
from tests.games.playing import after, refusal

CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
PROMOTES = "7k/P7/8/8/8/8/8/K7 w - - 0 1"
SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "


def test_the_usual_start():
    match = stolek.start("chess")
    assert (match.position, match.to_move, len(match.moves(0))) == (chess.STARTING_FEN, (0,), 20)


@pytest.mark.parametrize(
    ("position", "counts"),
    [
        (None, [20, 400, 8902, 197281]),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", [48, 2039, 97862]),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", [14, 191, 2812, 43238]),
    ],
)
def test_published_perft(position, counts):
    assert perft("chess", len(counts), position) == counts


def test_perft_ignores_the_fifty_moves():
    assert perft("chess", 3, CASTLES.replace("0 1", "99 80")) == perft("chess", 3, CASTLES)


def test_random_games_go_as_on_a_bare_board():
    rng = Random(1)
    for _ in range(12):
        match, board = stolek.start("chess"), chess.Board()
        while not match.over:
            (seat,) = match.to_move
            assert sorted(match.moves(seat)) == sorted(move.uci() for move in board.legal_moves)
            move = rng.choice(list(board.legal_moves))
            match.play(seat, board.san(move))
            board.push(move)
            assert match.position == board.fen()
            assert match.over == (board.is_game_over() or board.is_repetition() or board.is_fifty_moves())


def test_checkmate_wins():
    match = played("chess", "f3 e5 g4 Qh4#")
    assert (match.scores, match.ranks) == ((0, 1), (2, 1))


@pytest.mark.parametrize(
    ("position", "moves"),
    [
        ("7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "Qg6"),
        ("7k/8/8/8/8/8/r7/KN6 w - - 0 1", "Kxa2"),
        ("7k/8/8/8/8/8/8/KR6 w - - 99 80", "Rb2"),
        (None, SHUFFLE * 2),
    ],
    ids=["stalemate", "material", "fifty moves", "repetition"],
)
def test_draws(position, moves):
    assert not played("chess", " ".join(moves.split()[:-1]), position).over
    assert played("chess", moves, position).scores == (0.5, 0.5)


def test_a_mate_on_the_fiftieth_move_wins():
    assert played("chess", "Rb8", "7k/8/6K1/8/8/8/8/1R6 w - - 99 80").scores == (1, 0)


def test_a_lost_right_to_castle_makes_a_position_new():
    there_and_back = "Kd1 Kd8 Ke1 Ke8 "
    assert not played("chess", there_and_back * 2, CASTLES).over
    assert played("chess", there_and_back * 2 + "Kd1 Kd8", CASTLES).over


def test_a_draw_may_be_left_to_claim():
    assert refusal(played("chess", SHUFFLE, draws="claim"), 0, "claim") == "There is no draw to claim yet."
    match = played("chess", SHUFFLE * 2, draws="claim")
    assert "claim" in match.moves(0)
    match.play(0, "claim")
    assert match.scores == (0.5, 0.5)


def test_endless_shuffling_does_not_grow_the_state():
    assert len(played("chess", SHUFFLE * 60, revision=1, draws="claim").view(0).idle) <= 151


@pytest.mark.parametrize(("flagged", "scores"), [(0, (0.5, 0.5)), (1, (1, 0))])
def test_a_fallen_flag_loses_only_to_a_side_that_could_mate(flagged, scores):
    assert after("chess", f"{flagged} flag", position=PROMOTES).scores == scores


def test_en_passant_is_an_option():
    assert played("chess", "e4 a6 e5 d5 exd6").position.startswith("rnbqkbnr/1pp1pppp/p2P4/8/")
    assert "e5d6" not in played("chess", "e4 a6 e5 d5", rules="leaflet").moves(0)
    assert "e5d6" not in played("chess", "e4 d5 e5 a6").moves(0)


def test_the_leaflet_opens_with_pawns():
    match = played("chess", "e4", rules="leaflet")
    assert len(match.moves(1)) == 16
    assert refusal(match, 1, "Nf6") == "Your first move must be a pawn’s."
    assert "g1f3" in played("chess", "e4 e5", rules="leaflet").moves(0)
    assert "a1a2" in played("chess", "", PROMOTES, rules="leaflet").moves(0)


@pytest.mark.parametrize(
    ("position", "listed", "spellings"),
    [
        (None, "g1f3", "Nf3 Jf3 nf3 ♘f3 Ng1-f3 g1-f3 G1F3 Nf3!? Ngf3"),
        (CASTLES, "e1g1", "O-O 0-0 o-o OO e1h1"),
        (CASTLES, "e1c1", "O-O-O 0-0-0 0–0–0"),
        (CASTLES, "a1a8", "Rxa8+ Vxa8 V:a8 Va8: Ra8"),
        (PROMOTES, "a7a8q", "a8=Q+ a8Q a8D a8=D a7a8Q"),
        (PROMOTES, "a7a8b", "a8=B a8S a8b"),
        ("7k/8/8/8/8/2p5/1P1B4/K7 w - - 0 1", "b2c3", "bxc3 bc3 b:c3"),
        ("7k/8/8/8/8/2p5/1P1B4/K7 w - - 0 1", "d2c3", "Bxc3 Sxc3"),
        ("7k/8/8/3pP3/8/8/8/K7 w - d6 0 2", "e5d6", "exd6 exd6e.p. exd6ep"),
    ],
)
def test_other_spellings_are_recorded_as_uci(position, listed, spellings):
    for spelling in spellings.split():
        assert played("chess", spelling, position).record()["steps"] == [f"0 {listed}"]


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        (None, "e7e5", "your own pieces"),
        (None, "e2e5", "A pawn goes one square forward"),
        (None, "e2d3", "diagonally only to capture"),
        (None, "g1g3", "A knight jumps"),
        (None, "a1a4", "in the way"),
        (None, "d1d2", "stands there"),
        (None, "Nf5", "No such piece can go to f5"),
        (None, "e2e4q", "Only a pawn that reaches the far row"),
        (None, "--", "like Nf3"),
        (None, "O-O", "must be empty"),
        (PROMOTES, "a8", "Choose what the pawn becomes"),
        (PROMOTES, "a8=K", "Choose what the pawn becomes"),
        (CASTLES, "Kg1", "No such piece"),
        (CASTLES.replace("KQ", "Q"), "O-O", "has moved"),
        ("4kr2/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", "attacked square"),
        ("4kr2/8/8/8/8/8/8/4K2R w K - 0 1", "Kf1", "would be in check"),
        ("3kr3/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", "out of check"),
        ("3kr3/8/8/8/8/8/8/4K2R w K - 0 1", "Rh2", "is in check"),
        ("3kr3/8/8/8/8/8/4N3/4K3 w - - 0 1", "Nc3", "shielding your king"),
        ("3k4/8/8/8/8/4p3/4P3/4K3 w - - 0 1", "e3", "straight ahead"),
        ("3k4/8/8/8/8/8/4K3/R6R w - - 0 1", "Rc1", "pieces on a1 and h1"),
    ],
)
def test_a_refusal_names_the_rule(position, move, reason):
    assert reason in refusal(played("chess", "", position), 0, move)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("W:W31:B1", "should look like"),
        ("8/8/8/8/8/8/8/K7 w - - 0 1", "exactly one king"),
        ("P6k/8/8/8/8/8/8/K7 w - - 0 1", "a pawn stands"),
        ("R6k/8/8/8/8/8/8/K7 w - - 0 1", "is in check"),
    ],
)
def test_an_impossible_position_is_refused(position, cause):
    with pytest.raises(stolek.InvalidSetup, match=cause):
        stolek.start("chess", position=position)


def test_rights_that_the_pieces_rule_out_are_dropped():
    assert stolek.start("chess", position=PROMOTES.replace("- -", "KQkq e6")).position == PROMOTES


@pytest.mark.parametrize(("language", "written"), [("en", "a8=Q+ Ka2"), ("cs", "a8=D+ Ka2")])
def test_the_move_list_uses_the_readers_letters(language, written):
    match = played("chess", "", PROMOTES)
    shown = painter(match, language)
    assert [shown.notation(match.view(0), move) for move in ("a7a8q", "a1a2")] == written.split()


def test_a_mate_shows_its_reason_and_only_the_beaten_king_lies_down():
    def shown(moves):
        return {node.key: node for node in frame(played("chess", moves)._now, [0]).scene.nodes}

    mate, check = shown("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7"), shown("e4 f5 Qh5")
    assert [key for key, node in mate.items() if node.turn] == ["piece-e8"]
    assert mate["mate"].look.count(BARRED) == 1
    assert "mate" not in check
    assert not check["piece-e8"].turn


def test_captured_pieces_lie_beside_their_captor():
    match = played("chess", "e4 d5 exd5 Qxd5 Nc3 a6 Nxd5")
    labels = {node.key: node.label for node in painter(match).scene(match.view(0)).nodes}
    assert labels["tray-0"] == "Captured: black queen and black pawn"
    assert labels["tray-1"] == "Captured: white pawn"


@pytest.mark.parametrize(
    ("position", "best"),
    [("6k1/5ppp/8/8/8/8/8/K2R4 w - - 0 1", "d1d8"), ("q3k3/8/8/3N4/8/8/7P/6K1 w - - 0 1", "d5c7")],
    ids=["mate", "fork"],
)
def test_the_bot_sees_simple_tactics(position, best):
    assert stolek.bot("medium", seed=1, think=30).choose(played("chess", "", position), 0) == best
