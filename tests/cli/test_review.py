"""`stolek review` and `stolek puzzles`."""

import json
import re

import stolek
from tests.server import command

MATED = '[White "Ada\x1b"]\n[Black "Bob"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n'
PGN = MATED + '[White "?"]\n\n1. e4 e9 *\n\n[White "?"]\n\n1. d4 *\n'


def test_a_file_of_chess_gives_a_line_of_json_for_each_good_game(tmp_path):
    (file := tmp_path / "games.pgn").write_text(PGN)
    done = command("review", file, "--json")
    first, second = map(json.loads, done.stdout.splitlines())
    assert first == stolek.review({"game": "chess", "steps": ["0 f2f3", "1 e7e5", "0 g2g4", "1 d8h4"]})
    assert len(second["chances"]) == 2
    assert (done.returncode, "e9" in done.stderr) == (1, True)


def test_a_chess_review_is_told_in_words(tmp_path):
    (file := tmp_path / "game.pgn").write_text(MATED)
    told = command("review", file).stdout
    assert "Step 3 (g4): A big mistake. Their queen can now give checkmate. Better:" in told
    assert "(Qh4#)" in told
    assert not re.search(r"[a-h][1-8][a-h][1-8]", told)
    assert "\x1b" not in told
    assert "Velká chyba" in command("review", file, "--lang", "cs").stdout


def test_puzzles_are_listed_and_a_game_without_any_is_refused():
    listed = json.loads(command("puzzles", "morris", "--json").stdout)
    assert set(listed[0]) == {"id", "theme", "difficulty", "record", "solution"}
    assert len(command("puzzles", "morris").stdout.splitlines()) == len(listed)
    refused = command("puzzles", "goose")
    assert (refused.returncode, "These have: chess" in refused.stderr) == (1, True)
