import json

import pytest

from tests.cli.test_commands import GOOSE, stolek  # noqa: F401

pytestmark = pytest.mark.game("chess", "draughts", "czech-draughts")

TWO = '[White "Eva"]\n1. e4 e5 1-0\n\n1. d4 *\n'


@pytest.fixture
def run(stolek, tmp_path, monkeypatch):  # noqa: F811
    monkeypatch.chdir(tmp_path)
    (tmp_path / "two.pgn").write_text(TWO)
    return stolek


def test_replay_reads_pgn_and_adds_no_step_for_the_result(run):
    code, out, _ = run("replay", "two.pgn", "--json")
    assert (code, [json.loads(line)["steps"] for line in out.splitlines()]) == (0, [2, 1])
    assert run("replay", "two.pgn")[1].startswith(
        "Game 1 (Eva – ?): chess; steps: 2; scores: 0 and 0; recorded as 1-0."
    )


def test_there_and_back_keeps_moves_names_and_results(run, tmp_path):
    for source, target in [("two.pgn", "a.json"), ("a.json", "b.jsonl"), ("b.jsonl", "c.PGN")]:
        assert run("convert", source, target) == (0, "", "")
        assert run("replay", target) == run("replay", "two.pgn")
    first, second = json.loads((tmp_path / "a.json").read_text())
    assert (first["steps"], first["names"], second["steps"]) == (
        ["0 e2e4", "1 e7e5"],
        ["Eva", ""],
        ["0 d2d4"],
    )


def test_one_game_becomes_one_record(run, tmp_path):
    (tmp_path / "one.pdn").write_text("1. c3-d4 *")
    run("convert", "one.pdn", "one.json")
    assert json.loads((tmp_path / "one.json").read_text())["game"] == "czech-draughts"


def test_games_that_cannot_be_converted_are_named_and_the_others_written(run, tmp_path):
    records = [GOOSE, {"game": "chess", "steps": ["0 e5"]}, {"game": "chess", "steps": ["0 e4"]}]
    (tmp_path / "mixed.json").write_text(json.dumps(records))
    code, _, errors = run("convert", "mixed.json", "out.pgn")
    assert code == 1
    assert "Game 1: goose cannot be saved as pgn" in errors
    assert "Game 2: chess, step 1 (0 e5)" in errors
    assert (tmp_path / "out.pgn").read_text().endswith("\n1. e4 *\n")


@pytest.mark.parametrize(
    ("source", "target", "message"),
    [
        ("two.pgn", "old.pdn", "chess cannot be saved as pdn"),
        ("none.pgn", "old.pdn", "none.pgn cannot be read"),
        ("two.pgn", "two.pgn", "must not be the one that is read"),
        ("two.pgn", "out.doc", "must end in one of"),
        ("two.pgn", "nowhere/out.json", "cannot be written"),
    ],
)
def test_a_failure_changes_no_file(run, tmp_path, source, target, message):
    (tmp_path / "old.pdn").write_text("old")
    code, _, errors = run("convert", source, target)
    assert code == 1
    assert message in errors
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"two.pgn": TWO, "old.pdn": "old"}
