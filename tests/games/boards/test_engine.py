"""Other chess programs, played here by small scripts."""

import json
import re
import subprocess
import sys
from math import inf

import psutil
import pytest

import stolek
from stolek.games import brain_of
from stolek.games.boards.chess import engine
from stolek.games.boards.chess.engine import seconds_without_a_core
from tests.games.boards.helpers import played
from tests.server import Server, command, eventually, is_alive

pytestmark = [
    pytest.mark.skipif(sys.platform == "win32", reason="The scripts need a shebang."),
    pytest.mark.game("chess"),
]

SCRIPT = """#!{python}
import os, sys, time
print(os.getpid(), file=open(sys.argv[0] + ".pids", "a"), flush=True)
{first}
for line in sys.stdin:
    open(sys.argv[0] + ".heard", "a").write(line)
    if line == "quit\\n":
        sys.exit()
    if line.startswith("go"):
        {answer}
    print({{"uci": "uciok\\n", "isready": "readyok\\n"}}.get(line.strip(), ""), end="", flush=True)
{last}
"""
MATE_IN_ONE = "6k1/5ppp/8/8/8/8/7P/R3K3 w - - 0 1"


@pytest.fixture
def install(tmp_path, monkeypatch):
    def with_answer(answer, first="", last=""):
        script = tmp_path / "engine"
        script.write_text(SCRIPT.format(python=sys.executable, answer=answer, first=first, last=last))
        script.chmod(0o755)
        monkeypatch.setenv("STOLEK_ENGINE", str(script))

    yield with_answer
    engine.close_all()


def pids(folder):
    return [int(pid) for pid in (folder / "engine.pids").read_text().split()]


def times_given(folder):
    return [int(ms) for ms in re.findall(r"movetime (\d+)", (folder / "engine.heard").read_text())]


def its_move(think=5):
    return stolek.bot("engine", think=think).choose(played("chess", "", MATE_IN_ONE), 0)


@pytest.fixture(autouse=True)
def core_of_its_own(monkeypatch):
    monkeypatch.setattr(engine, "seconds_without_a_core", lambda _pid: 0)


def test_an_engine_is_offered_only_where_there_is_one(install, monkeypatch):
    install("pass")
    assert (list(brain_of("chess").engines()), brain_of("morris").engines()) == (["engine"], {})
    with pytest.raises(stolek.InvalidSetup, match="no bot “engine”"):
        stolek.bot("engine").choose(stolek.start("morris"), 0)
    monkeypatch.setenv("STOLEK_ENGINE", "no-such-program")
    assert brain_of("chess").engines() == {}
    with pytest.raises(stolek.InvalidSetup, match="no bot “engine”"):
        stolek.bot("engine")


def test_an_engine_is_kept_between_moves_and_started_again_if_it_dies(install, tmp_path, caplog):
    install("print('bestmove h2h3')")
    assert [its_move(), its_move()] == ["h2h3", "h2h3"]
    (first,) = pids(tmp_path)
    psutil.Process(first).kill()
    assert its_move() == "h2h3"
    assert (len(pids(tmp_path)), caplog.text) == (2, "")


@pytest.mark.slow
def test_an_engine_that_is_slow_to_start_gets_all_of_its_time(install, tmp_path):
    install("print('bestmove h2h3')", first="time.sleep(2.5)")
    assert (its_move(think=0.25), times_given(tmp_path)) == ("h2h3", [250])


def test_an_engine_that_shares_a_core_searches_on_unless_a_clock_forbids_it(install, tmp_path, monkeypatch):
    install("print('info depth 9\\nbestmove h2h3' if ' 1000 ' in line else 'info depth 12\\nbestmove h2h4')")
    state = played("chess", "", MATE_IN_ONE).view(0)
    monkeypatch.setattr(
        engine, "seconds_without_a_core", lambda _pid: 0.75 * sum(times_given(tmp_path)) / 1000
    )
    assert (engine.ask(state, 1, clock_seconds=inf), times_given(tmp_path)) == ("h2h4", [1000, 3000])
    engine.ask(state, 1, clock_seconds=0)
    assert times_given(tmp_path)[2:] == [1000 * engine.LEAST_SECONDS]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux tells.")
def test_the_wait_for_a_core_is_measured():
    script = "import os; os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])\nwhile True: pass"
    rivals = [subprocess.Popen([sys.executable, "-c", script]) for _rival in range(2)]
    try:
        eventually(lambda: seconds_without_a_core(rivals[0].pid) > 0.05)
    finally:
        for rival in rivals:
            rival.kill()
            rival.wait()
    assert seconds_without_a_core(rivals[0].pid) == 0


def test_the_engine_moves_when_there_is_a_draw_that_is_not_worth_claiming(install):
    install("print('bestmove h2h3')")
    match = played("chess", "", MATE_IN_ONE.replace("0 1", "100 90"), draws="claim")
    assert "claim" in match.moves(0)
    assert stolek.bot("engine").choose(match, 0) == "h2h3"


@pytest.mark.parametrize(("ending", "is_told"), [("pass", True), ("os.kill(os.getpid(), 9)", False)])
@pytest.mark.slow
def test_an_engine_ends_with_its_process_even_if_it_would_not(install, tmp_path, ending, is_told):
    install("print('bestmove h2h3')", last="time.sleep(600)")
    script = f"import os, stolek; stolek.bot('engine').choose(stolek.start('chess'), 0); {ending}"
    assert (
        subprocess.run([sys.executable, "-Wd", "-c", script], capture_output=True, timeout=60).stderr == b""
    )
    eventually(lambda: not any(map(is_alive, pids(tmp_path))))
    assert (tmp_path / "engine.heard").read_text().endswith("quit\n") == is_told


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
def test_when_the_engine_fails_ours_plays_and_says_so_and_no_process_is_left(
    install, tmp_path, monkeypatch, caplog, answer
):
    install(answer)
    monkeypatch.setattr(engine, "GRACE_SECONDS", 1)
    assert its_move(think=0.5) == "a1a8"
    assert "The chess engine failed" in caplog.text
    assert not any(map(psutil.pid_exists, pids(tmp_path)))


def test_a_table_goes_on_when_its_engine_dies(install, client, tmp_path):
    install("sys.exit(1)")
    with Server(tmp_path, logs=True) as server:
        host = client(server).lay("chess", "here", "engine")
        host.move(0, "e2e4")
        assert host.sees(lambda frame: frame["step"] == 2)
    assert "The chess engine failed" in server.log.read_text()


def test_a_simulation_says_when_it_is_not_the_engine_that_plays(install):
    install("sys.exit(1)")
    done = command("simulate", "chess", "--bots", "engine,random", "--games", 1, "--position", MATE_IN_ONE)
    assert "The chess engine failed, so `strong` makes this move" in done.stderr


def test_an_engine_can_be_simulated(install):
    install("print('bestmove a1a8')")
    arguments = ["--bots", "engine,random", "--games", 1, "--position", MATE_IN_ONE, "--json"]
    assert json.loads(command("simulate", "chess", *arguments).stdout)["wins"] == [1, 0]
