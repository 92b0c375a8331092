"""Other chess programs, played here by small scripts."""

import json
import sys

import psutil
import pytest

import stolek
from stolek.games import brain_of
from stolek.games.boards.chess import engine
from tests.games.boards.helpers import played
from tests.server import Server, command

pytestmark = [
    pytest.mark.skipif(sys.platform == "win32", reason="The scripts need a shebang."),
    pytest.mark.game("chess"),
]

SCRIPT = """#!{python}
import os, sys, time
open(sys.argv[0] + ".pid", "w").write(str(os.getpid()))
for line in sys.stdin:
    if line.startswith("go"):
        {answer}
    print({{"uci": "uciok", "isready": "readyok"}}.get(line.strip(), ""), flush=True)
"""
MATE_IN_ONE = "6k1/5ppp/8/8/8/8/7P/R3K3 w - - 0 1"


@pytest.fixture
def install(tmp_path, monkeypatch):
    def with_answer(answer):
        script = tmp_path / "engine"
        script.write_text(SCRIPT.format(python=sys.executable, answer=answer))
        script.chmod(0o755)
        monkeypatch.setenv("STOLEK_ENGINE", str(script))

    return with_answer


def test_an_engine_is_offered_only_where_there_is_one(install, monkeypatch):
    install("pass")
    assert (list(brain_of("chess").engines()), brain_of("morris").engines()) == (["engine"], {})
    with pytest.raises(stolek.InvalidSetup, match="no bot “engine”"):
        stolek.bot("engine").choose(stolek.start("morris"), 0)
    monkeypatch.setenv("STOLEK_ENGINE", "no-such-program")
    assert brain_of("chess").engines() == {}
    with pytest.raises(stolek.InvalidSetup, match="no bot “engine”"):
        stolek.bot("engine")


def test_the_engines_move_is_played(install):
    install("print('bestmove h2h3')")
    assert stolek.bot("engine", think=5).choose(played("chess", "", MATE_IN_ONE), 0) == "h2h3"


@pytest.mark.parametrize(
    "answer",
    [
        "sys.exit(1)",
        "time.sleep(600)",
        "print('bestmove e1e8')",
        "print('bestmove (none)')",
        "print('bestmove')",
    ],
)
@pytest.mark.slow
def test_when_the_engine_fails_ours_plays_and_no_process_is_left(install, tmp_path, monkeypatch, answer):
    install(answer)
    monkeypatch.setattr(engine, "GRACE_SECONDS", 1)
    assert stolek.bot("engine", think=0.5).choose(played("chess", "", MATE_IN_ONE), 0) == "a1a8"
    assert not psutil.pid_exists(int((tmp_path / "engine.pid").read_text()))


def test_a_table_goes_on_when_its_engine_dies(install, client, tmp_path):
    install("sys.exit(1)")
    with Server(tmp_path) as server:
        host = client(server).lay("chess", "here", "engine")
        host.move(0, "e2e4")
        assert host.sees(lambda frame: frame["step"] == 2)
    assert (tmp_path / "engine.pid").exists()


def test_an_engine_can_be_simulated(install):
    install("print('bestmove a1a8')")
    arguments = ["--bots", "engine,random", "--games", 1, "--position", MATE_IN_ONE, "--json"]
    assert json.loads(command("simulate", "chess", *arguments).stdout)["wins"] == [1, 0]
