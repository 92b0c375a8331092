import io
import json
import socket
import sys

import pytest
from pypdf import PdfReader

from stolek.arena.series import Series
from stolek.cli import main

GOOSE = {"format": 1, "game": "goose", "players": 2, "options": {}, "steps": ["0 roll", "* 1 2"]}


@pytest.fixture
def stolek(monkeypatch, capsys):
    """Runs a command, and gives its exit code, output and errors."""
    monkeypatch.setenv("LC_ALL", "C")

    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "argv", ["stolek", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as stopped:
            main()
        return (stopped.value.code or 0, *capsys.readouterr())

    return run


def test_games(stolek):
    listed = {game["id"]: game for game in json.loads(stolek("games", "--json")[1])}
    assert (listed["ten-thousand"]["min_players"], listed["ten-thousand"]["max_players"]) == (1, 4)
    assert "Husí hra" in stolek("games", "--lang", "cs")[1]


def test_rules_follow_the_flag_or_the_system(stolek, monkeypatch):
    assert stolek("rules", "goose")[1].startswith("# Game of the Goose")
    assert stolek("rules", "goose", "--lang", "cs")[1].startswith("# Husí hra")
    monkeypatch.setenv("LC_ALL", "cs_CZ.UTF-8")
    assert stolek("rules", "goose")[1].startswith("# Husí hra")
    assert "Hra „husa“ neexistuje" in stolek("rules", "husa")[2]


def test_replay_prints_a_line_a_game(stolek, tmp_path):
    draughts = {"game": "czech-draughts", "position": "W:Wc3:Bd4", "steps": ["0 c3xe5"]}
    (tmp_path / "two.json").write_text(json.dumps([GOOSE, draughts]))
    code, out, _ = stolek("replay", tmp_path / "two.json", "--json")
    assert code == 0
    first, second = map(json.loads, out.splitlines())
    assert first == {
        "game": "goose",
        "steps": 2,
        "over": False,
        "to_move": [1],
        "scores": [3, 0],
        "ranks": None,
        "moves": {"1": ["roll"]},
    }
    assert (second["position"], second["ranks"], second["moves"]) == ("B:We5:B", [1, 2], {})


def test_a_bad_step_is_named_and_the_other_games_are_still_read(stolek, tmp_path):
    (tmp_path / "bad.json").write_text(json.dumps([{**GOOSE, "steps": ["1 roll"]}, GOOSE]))
    code, out, errors = stolek("replay", tmp_path / "bad.json", "--json")
    assert (code, len(out.splitlines())) == (1, 1)
    assert "goose, step 1 (1 roll): It is not your turn." in errors


def test_a_missing_file_is_named(stolek, tmp_path):
    code, _, errors = stolek("replay", tmp_path / "none.json")
    assert code == 1
    assert "none.json" in errors


@pytest.mark.slow
def test_simulate_is_repeatable_whatever_the_jobs_and_follows_the_bots(stolek):
    command = ["simulate", "ten-thousand", "--games", 30, "--bots", "random,medium", "--seed", 1, "--json"]
    result = json.loads(stolek(*command, "--jobs", 1)[1])
    assert result == json.loads(stolek(*command, "--jobs", 2)[1])
    assert sum(result["wins"]) + result["draws"] == result["games"] == 30
    assert result["wins"][1] > 24
    assert result["mean_scores"][1] > result["mean_scores"][0]
    assert json.loads(stolek(*command, "--option", "target=1000")[1])["mean_steps"] < result["mean_steps"] / 2


def test_simulate_gives_win_rates_with_their_intervals(stolek):
    command = ["simulate", "three-in-a-row", "--games", 40, "--bots", "random,medium", "--seed", 1]
    code, out, errors = stolek(*command, "--jobs", 1, "--json")
    result = json.loads(out)
    assert (code, errors) == (0, ""), "Progress is only for a terminal."
    assert result["win_rates"] == [wins / 40 for wins in result["wins"]]
    for rate, (low, high) in zip(result["win_rates"], result["win_intervals"], strict=True):
        assert 0 <= round(low, 9) <= rate <= round(high, 9) <= 1
        assert 0.05 < high - low < 0.32
    assert f"medium: wins: {result['wins'][1]} (" in stolek(*command, "--jobs", 1)[1]


def test_simulate_takes_every_core_and_shows_progress_on_a_terminal(stolek, monkeypatch):
    asked, outcomes = [], Series.outcomes
    monkeypatch.setattr("os.cpu_count", lambda: 7)
    monkeypatch.setattr(Series, "outcomes", lambda self, n, jobs: asked.append(jobs) or outcomes(self, n, 1))
    for name, value in {"TTY_COMPATIBLE": "1", "TERM": "xterm"}.items():
        monkeypatch.setenv(name, value)
    _code, out, errors = stolek("simulate", "goose", "--games", 5, "--json")
    assert asked == [7]
    assert json.loads(out)["games"] == 5
    assert "5/5" in errors


def test_print_writes_a_pdf_for_those_options(stolek, tmp_path):
    file = tmp_path / "kent.pdf"
    done = stolek("print", "kent", "-o", file, "--paper", "Letter", "--lang", "cs", "--option", "target=7")
    first = PdfReader(file).pages[0]
    assert done == (0, "", "")
    assert round(first.mediabox.width) == 612
    assert "7 bodů" in " ".join(first.extract_text().split())


def test_a_failed_print_says_why_and_leaves_the_old_file(stolek, tmp_path):
    file = tmp_path / "old.pdf"
    file.write_text("old")
    for arguments, cause in [
        (["gose", "-o", file], "no game “gose”"),
        (["goose", "-o", file, "--option", "trap=x"], "cannot be “x”"),
        (["goose", "-o", file, "--players", 0], "2–4 players"),
        (["all", "-o", file, "--players", 2], "belong to one game"),
        (["goose", "-o", tmp_path / "no" / "x.pdf"], "cannot be written"),
        (["goose", "-o", tmp_path], "cannot be written"),
    ]:
        code, _out, errors = stolek("print", *arguments)
        assert (code, cause in errors) == (1, True), errors
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_perft(stolek):
    assert stolek("perft", "czech-draughts", 4) == (0, "1469\n", "")
    assert stolek("perft", "czech-draughts", 1, "--position", "W:WKa1:Be5")[1] == "3\n"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("perft goose 2", "without chance"),
        ("simulate goose --option trap", "NAME=VALUE"),
        ("simulate goose --players 3 --bots easy,medium", "one for each of the 3"),
        ("simulate goose --bots clever", "no bot “clever”"),
        ("play goose --players 9", "2–4 players"),
        ("serve --host 127.0.0.1 --port 0 --db mysql://x", "sqlite:///"),
    ],
)
def test_a_bad_command_says_why(stolek, command, cause):
    code, out, errors = stolek(*command.split())
    assert (code, out) == (1, "")
    assert cause in errors


def test_a_taken_port_is_named(stolek, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        code, _, errors = stolek("--host", "127.0.0.1", "--port", port, "--db", tmp_path / "x.sqlite")
    assert code == 1
    assert f"Port {port} is taken" in errors


@pytest.mark.parametrize("game", ["goose", "czech-draughts", "ten-thousand", "trezors"])
def test_play_reaches_a_winner(stolek, game):
    code, out, _ = stolek("play", game, "--seed", 1, typed="nonsense\n" + "1\n" * 3000)
    assert code == 0
    assert out.endswith(("wins!\n", "draw!\n"))


def test_play_tells_why_a_move_is_refused_and_stops_at_the_end_of_input(stolek):
    code, out, _ = stolek("play", "czech-draughts", typed="c3-c5\n")
    assert code == 0
    assert "Pieces move only along the diagonals." in out
    assert out.endswith("The game is left unfinished.\n")
