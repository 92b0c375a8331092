"""What `--quick` and `--game` choose, in a small suite made for the purpose."""

import pytest

from stolek.games import game_ids
from tests import selection

pytest_plugins = ["pytester"]

SLOW_AND_QUICK = """
import pytest
from stolek.conformance.playouts import Variant

@pytest.fixture
def served(): return Server()
@pytest.fixture
def visitor(served): pass

def test_plain(): pass
@pytest.mark.slow
def test_marked(): pass
def test_starts(): (lambda: Nginx())()
def test_visits(visitor): pass
@pytest.mark.parametrize("db", ["sqlite", "postgresql"])
def test_stores(db): pass
@pytest.mark.parametrize("variant", [Variant("ludo", 2), Variant("ludo", 3), Variant("goose", 3)], ids=str)
def test_plays(variant): pass
"""
ABOUT_GAMES = """
import pytest

@pytest.mark.game("morris")
@pytest.mark.parametrize("name", ["draughts-2", "czech-draughts-2", "dice/animal_ludo", "other"])
def test_id(name): pass
@pytest.mark.parametrize("game", [pytest.param("ludo", id="renamed")])
def test_value(game): "chess"
@pytest.mark.game("draughts", "czech-draughts")
def test_czech_draughts_by_name(): pass
def test_spelled(): visit("/g/ludo", "chessboard")
@pytest.mark.slow
def test_all(): game_ids()
"""


@pytest.fixture
def chosen(pytester):
    def collect(*arguments):
        done = pytester.inline_run("--co", "-p", selection.__name__, "--import-mode=importlib", *arguments)
        items = done.getcall("pytest_collection_finish").session.items
        return {item.name.removeprefix("test_") for item in items}

    return collect


def test_quick_leaves_out_what_is_marked_starts_a_process_or_repeats(pytester, chosen, monkeypatch):
    monkeypatch.setattr(selection, "BROWSER_TESTS", pytester.path / "browser")
    pytester.makepyfile(test_some=SLOW_AND_QUICK, **{"browser/test_page": "def test_taps(): pass"})
    quick = {"plain", "stores[sqlite]", "plays[ludo-2]", "plays[goose-3]"}
    slow = {"marked", "starts", "visits", "stores[postgresql]", "plays[ludo-3]", "taps"}
    assert (chosen("--quick"), chosen("-m", "slow"), chosen()) == (quick, slow, quick | slow)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("--game draughts", {"id[draughts-2]", "all"}),
        ("--game czech-draughts", {"id[czech-draughts-2]", "czech_draughts_by_name", "all"}),
        ("--game ludo", {"value[renamed]", "spelled", "all"}),
        ("--game animal-ludo", {"id[dice/animal_ludo]", "in_its_file", "all"}),
        ("--game chess", {"all"}),
        ("--game morris --quick", {"id[other]"}),
        ("--game morris --game draughts --quick", {"id[other]", "id[draughts-2]"}),
    ],
)
def test_a_games_tests_are_found_by_its_whole_id(pytester, chosen, arguments, expected):
    pytester.makepyfile(test_some=ABOUT_GAMES, test_animal_ludo="def test_in_its_file(): play('ludo')")
    assert chosen(*arguments.split()) == expected


@pytest.mark.parametrize(
    ("asked", "marked"), [("chekers", "chess"), ("chess", "chekers")], ids=["flag", "mark"]
)
def test_an_unknown_id_is_refused_with_the_list(pytester, asked, marked):
    pytester.makepyfile(f"import pytest\n@pytest.mark.game('{marked}')\ndef test_it(): pass")
    result = pytester.runpytest("-p", selection.__name__, "--game", asked)
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    assert f"no game “chekers”. Choose from: {', '.join(game_ids())}." in result.stderr.str()
