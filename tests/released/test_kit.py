"""Games written against a released `stolek.kit` still run. The packages in `kit-1` are never changed."""

import json
import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

GAMES = ("pig", "shout")


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs Python with the games installed, since a process looks for guests only once."""
    folder = tmp_path_factory.mktemp("guests")
    (metadata := folder / "guests-1.dist-info").mkdir()
    (metadata / "METADATA").write_text("Name: guests\nVersion: 1\n")
    entries = "".join(f"{game} = stolek_{game}\n" for game in GAMES)
    (metadata / "entry_points.txt").write_text(f"[stolek.games]\n{entries}")
    path = os.pathsep.join([str(folder), str(Path(__file__).with_name("kit-1"))])

    def run(*arguments):
        done = subprocess.run(
            [sys.executable, *map(dedent, arguments)],
            env={**os.environ, "PYTHONPATH": path},
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run


@pytest.mark.parametrize("game", GAMES)
def test_it_passes_the_conformance_suite(python, game):
    script = """
        import sys
        from stolek.conformance import checks

        print(len([check() for check in checks(sys.argv[1])]))
    """
    assert python("-c", script, game) > 30


@pytest.mark.parametrize("game", GAMES)
def test_bots_play_it_to_the_end_and_its_record_replays(python, game):
    script = """
        import json, sys, stolek

        match, bots = stolek.start(sys.argv[1], seed=1), [stolek.bot("strong", 1), stolek.bot("random", 1)]
        while not match.over:
            seat = match.to_move[-1]
            match.play(seat, bots[seat].choose(match, seat))
        print(json.dumps([match.ranks, stolek.replay(match.record()).ranks]))
    """
    played, replayed = python("-c", script, game)
    assert sorted(played) == [1, 2]
    assert replayed == played


def test_members_that_a_game_overrides_without_a_part_are_used(python):
    script = """
        import json, stolek
        from stolek.core.game import has_races

        match = stolek.start("shout", position="2:0")
        seen = [has_races(match._now.game)]
        for move in ("WAVE!", "tap", "say Owl", "take"):
            match.play(0, move)
            now = match._now
            seen.append([now.action, now.is_race, now.rest, now.needs_privacy, now.forced_move(0), now.phase])
        print(json.dumps([*seen, match.record()["steps"][0], match.position, match.scores]))
    """
    assert python("-c", script) == [
        True,
        ["wave", True, 1.5, False, None, 1],
        ["tap", False, 0, True, None, 3],
        ["say owl", False, 0, False, "take", 4],
        ["take", False, 0, False, None, 5],
        "* timeout",
        "3:0",
        [30, 0],
    ]
    assert python("-m", "stolek", "perft", "shout", "1") == 4


def test_a_game_without_them_has_the_defaults(python):
    script = """
        import json, stolek
        from stolek_pig.rules import Pig

        def refusal(method, *arguments):
            try:
                method(*arguments)
            except (stolek.InvalidSetup, NotImplementedError) as error:
                return type(error).__name__

        game = Pig()
        state = game.start()
        asked = (game.timer, game.phase, game.position, game.is_race, game.needs_privacy)
        print(json.dumps([
            [method(state) for method in asked],
            [game.is_forced(["roll"]), game.rest_after("roll"), game.spelled_options()],
            [refusal(game.start_from, "x"), refusal(game.perft, state, 1)],
            [refusal(game.time_out, state), refusal(game.fill_blank, state, "say …", None)],
        ]))
    """
    assert python("-c", script) == [
        [None, None, None, False, False],
        [False, 0, {"target": 50}],
        ["InvalidSetup"] * 2,
        ["NotImplementedError"] * 2,
    ]
