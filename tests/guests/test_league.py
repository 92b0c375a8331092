"""`stolek simulate` and `stolek play` with bots from outside, as the installed command runs them."""

import json
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
import time
from contextlib import suppress

import psutil
import pytest

from stolek.arena import series
from stolek.arena.league import League
from stolek.arena.series import Series
from tests.guests.conftest import PACKAGES
from tests.server import command_of, eventually

pytestmark = pytest.mark.slow
GAME = "three-in-a-row"
COMMAND = [shutil.which("stolek", path=sysconfig.get_path("scripts"))]
SPAWNING = [
    *(sys.executable, "-P", "-c"),
    "import multiprocessing as m, stolek.cli; m.set_start_method('spawn'); stolek.cli.main()",
]
SETTINGS = {"cwd": PACKAGES, "env": {**os.environ, "LC_ALL": "C.UTF-8", "PYTHONPATH": ""}}


def stolek(*arguments, command=COMMAND):
    command = [*command, *map(str, arguments)]
    return subprocess.run(command, **SETTINGS, capture_output=True, encoding="utf-8", input="", timeout=120)


def league(game, bots, *more, **how):
    done = stolek("simulate", game, "--league", "--bots", bots, "--seed", 1, "--json", *more, **how)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_league_is_the_same_for_any_jobs_whatever_a_bot_prints():
    bots = "random,pupils:Untidy,Medium,random,pupils:First"
    result = league(GAME, bots, "--games", 10, "--jobs", 1)
    assert result == league(GAME, bots, "--games", 10, "--jobs", 2)
    assert result == league(GAME, bots, "--games", 10, "--jobs", 3, command=SPAWNING)
    assert (result["games"], result["games_per_pair"], result["faults"]) == (100, 10, [])
    assert result["bots"][2] == "medium"
    assert (result["places"][2], max(result["ratings"])) == (1, result["ratings"][2])
    for bot, row in enumerate(table := result["cross_table"]):
        assert row[bot] is None
        assert all(row[rival] + table[rival][bot] == 10 for rival in range(bot))
        assert sum(filter(None, row)) == result["points"][bot]
        low, high = result["rating_intervals"][bot]
        assert low < result["ratings"][bot] < high


@pytest.mark.parametrize(
    "faulty",
    [
        {"Raises": ("crash", "ZeroDivisionError"), "Exits": ("crash", "SystemExit: 3")},
        {"Dies": ("crash", "code 7"), "Segfaults": ("crash", "")},
        {"Stillborn": ("crash", "no weights"), "Asks": ("crash", "EOFError")},
        {"Cheats": ("illegal", "“stop-game”"), "Forgets": ("illegal", "None")},
    ],
    ids="-".join,
)
def test_a_fault_loses_that_game_and_the_league_goes_on(faulty):
    result = league(GAME, ",".join(["pupils:First", *(f"pupils:{name}" for name in faulty)]), "--games", 2)
    # Between two such bots, the one that moves first fails first.
    assert result["cross_table"] == [[None, 2, 2], [0, None, 1], [0, 1, None]]
    assert len(result["faults"]) == 6
    for fault in result["faults"]:
        kind, cause = faulty[fault["bot"].removeprefix("pupils:")]
        assert (fault["kind"], cause in fault["cause"]) == (kind, True)


def test_a_bot_that_hangs_in_its_sleep_or_in_c_loses():
    result = league(GAME, "pupils:Sleeps,pupils:Spins", "--games", 2, "--think", 0, "--jobs", 2)
    assert result["points"] == [1, 1]
    assert [(each["bot"], each["kind"]) for each in sorted(result["faults"], key=str)] == [
        ("pupils:Sleeps", "hang"),
        ("pupils:Spins", "hang"),
    ]


def test_a_hanging_bot_does_not_outlive_a_command_that_is_killed():
    arguments = ["simulate", GAME, "--bots", "pupils:Sleeps", "--think", "0", "--jobs", "1"]
    with subprocess.Popen([*COMMAND, *arguments], **SETTINGS, stderr=subprocess.PIPE) as running:
        assert any(b"Asleep" in line for line in running.stderr)
        bots = psutil.Process(running.pid).children()
        running.kill()
        running.communicate(timeout=60)
    assert bots
    eventually(lambda: all(not each.is_running() or each.status() == "zombie" for each in bots))


def heed_ctrl_c():
    """A test run in the background would pass on that it is ignored."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@pytest.mark.skipif(not hasattr(os, "killpg"), reason="needs process groups")
@pytest.mark.parametrize("one_is_late", [False, True])
def test_ctrl_c_ends_a_league_without_waiting_for_a_bot_that_hangs(one_is_late):
    # It would count as hung only after the test's patience has run out.
    arguments = [
        "simulate",
        GAME,
        "--league",
        "--bots",
        "pupils:Sleeps,easy",
        "--think",
        "500",
        "--jobs",
        "2",
    ]
    with subprocess.Popen(
        [*COMMAND, *arguments],
        **SETTINGS,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=heed_ctrl_c,
    ) as running:
        told = b""
        while told.count(b"Asleep") < 2:
            told += running.stderr.readline() or pytest.fail("The command has ended.")
        started = psutil.Process(running.pid).children(recursive=True)
        bots = [each for each in started if "stolek.arena.thinker" in command_of(each)]
        late = bots[0].parent()
        if one_is_late:
            late.suspend()
        os.killpg(running.pid, signal.SIGINT)
        if one_is_late:
            # Once one of its processes has ended, the pool terminates the others.
            time.sleep(1)
            late.resume()
        try:
            assert b"Traceback" not in running.communicate(timeout=60)[1]
        finally:
            for bot in bots:
                with suppress(psutil.NoSuchProcess):
                    bot.kill()


def test_the_table_for_people_has_the_best_first_and_tells_the_faults():
    bots = ("--bots", "pupils:Raises,medium", "--games", 4, "--jobs", 1)
    heading, first, second, *faults = stolek("simulate", GAME, "--league", *bots).stdout.splitlines()[1:]
    assert heading.split()[:5] == ["Bot", "1", "2", "Points", "Rating"]
    assert first.split()[:5] == ["1", "medium", "–", "4", "4"]
    assert second.split()[:5] == ["2", "pupils:Raises", "0", "–", "0"]
    assert faults[1] == "pupils:Raises forfeits 4 games:"
    assert faults[2].startswith("  4× It raises ZeroDivisionError")


def test_in_kent_the_two_bots_are_the_teams_and_a_fault_loses_for_its_team():
    result = league("kent", "medium,pupils:Imagines,pupils:Raises", "--games", 2, "--jobs", 1)
    assert result["cross_table"] == [[None, 2, 2], [0, None, 2], [0, 0, None]]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["simulate", GAME, "--bots", "easy,pupils:Raises"], "“pupils:Raises” fails. It raises ZeroDivision"),
        (["simulate", GAME, "--bots", "pupils:Dies", "--jobs", 1], "ends with the code 7"),
        (["simulate", GAME, "--league", "--bots", "easy,pupil_exiting:Bot"], "cannot be imported"),
        (
            ["simulate", GAME, "--league", "--bots", "no_one:A,no_two:B"],
            "no_one”. There is no module “no_two",
        ),
        (["simulate", "kent", "--bots", "easy,pupils:Raises", "--jobs", 1], "“pupils:Raises” fails"),
        (["simulate", "owls", "--league", "--bots", "easy,pupils:Last"], "does not play this game"),
        (["simulate", GAME, "--league", "--bots", "easy"], "A league needs two bots"),
        (["simulate", "yams", "--league", "--bots", "easy,random", "--players", 1], "and two players"),
        (["play", GAME, "--seats", "pupils:Cheats,human"], "“pupils:Cheats” fails. It plays “stop-game”"),
        (["play", GAME, "--seats", "human,pupils:NoBrain"], "not a subclass"),
    ],
)
def test_a_refusal_is_one_clear_line(arguments, cause):
    done = stolek(*arguments)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert cause in done.stderr.splitlines()[-1]


def test_it_plays_in_the_terminal():
    done = stolek("play", GAME, "--seats", "pupils:First,pupils:Last")
    assert (done.returncode, done.stdout.count("\n") > 5) == (0, True), done.stderr


def test_every_pair_changes_seats_with_each_game():
    meetings = League(Series(GAME, {}, None, list("abcde"), 0, 0), 2, 4).meetings()
    seated = sorted((each.first, each.second) for each in meetings)
    assert seated == [(one, other) for one in range(5) for other in range(5) if one != other for _ in "12"]


def test_a_game_that_the_bots_never_finish_is_ranked_as_it_stands(install, monkeypatch):
    monkeypatch.setattr(series, "MOST_STEPS", 100)
    (outcome,) = Series("kent", {}, None, ["pupils:First"] * 4, 0, 0).outcomes(1)
    assert (outcome.steps, outcome.is_draw) == (101, True)
