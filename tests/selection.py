"""The pytest plugin behind `--quick` and `--game ID`.

A test is slow, and left out of `--quick`, if it
- is marked `slow`, or lies in `tests/browser`;
- is parametrised with "postgresql", or it or one of its fixtures names a `Server`, `Postgres` or `Nginx`;
- is parametrised by a game's variants, and has any but the first of that game.

A test is about the games that the first of these names:
1. its file, as in `test_czech_draughts.py`;
2. its parameters, or their id;
3. its own name and its code; all of them, if it calls `game_ids`.
The mark `game("chess", ...)` adds to 1 and 3, for a file or a test whose games cannot be told.
Of the games of a file or a mark, a test that names some is about only those.
"""

import inspect
import re
from functools import cache
from pathlib import Path

import pytest

from stolek.games import game_ids

BROWSER_TESTS = Path(__file__).parent / "browser"
PROCESSES = {"Server", "Postgres", "Nginx"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow tests")
    parser.addoption("--game", action="append", default=[], metavar="ID", help="only tests about this game")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: left out of --quick")
    config.addinivalue_line("markers", "game(*ids): run by --game with any of these ids")
    refuse_unknown(config.getoption("game"))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Runs first, so that `-m slow` sees the marks."""
    first_variants = {}
    for item in items:
        refuse_unknown(marked_games(item))
        variant = variant_of(item)
        repeats = variant and first_variants.setdefault((item.function, variant.game), variant) != variant
        if repeats or item.path.is_relative_to(BROWSER_TESTS) or starts_a_process(item):
            item.add_marker(pytest.mark.slow)

    quick, games = config.getoption("quick"), set(config.getoption("game"))
    kept, dropped = [], []
    for item in items:
        unwanted = (quick and item.get_closest_marker("slow")) or (games and not games & games_of(item))
        (dropped if unwanted else kept).append(item)
    config.hook.pytest_deselected(items=dropped)
    items[:] = kept


def refuse_unknown(games):
    for game in games:
        if game not in game_ids():
            raise pytest.UsageError(f"There is no game “{game}”. Choose from: {', '.join(game_ids())}.")


def parameters(item):
    return item.callspec.params.values() if hasattr(item, "callspec") else ()


def strings_of(item):
    return {value for value in parameters(item) if isinstance(value, str)}


def variant_of(item):
    """A conformance check holds its variant."""
    from stolek.conformance.playouts import Variant

    values = (getattr(value, "variant", value) for value in parameters(item))
    return next((value for value in values if isinstance(value, Variant)), None)


def starts_a_process(item):
    fixtures = [found[-1].func for found in item._fixtureinfo.name2fixturedefs.values()]
    named = set().union(*map(words_in, (item.function, *fixtures)))
    return bool(PROCESSES & named) or "postgresql" in strings_of(item)


def games_of(item):
    of_file, of_name, marked = games_in(item.path.stem), games_in(item.originalname), marked_games(item)
    of_parameters = games_in(item.name.partition("[")[2], *(set(game_ids()) & strings_of(item)))
    declared = of_file | marked
    if of_file:
        return declared & (of_parameters | of_name) or declared
    words = words_in(item.function)
    of_code = set(game_ids()) if "game_ids" in words else games_in(*words)
    return of_parameters or (marked & of_name or marked) | of_name | of_code


def marked_games(item):
    return {game for mark in item.iter_markers("game") for game in mark.args}


def games_in(*texts):
    """Whole ids only, and the longest: `czech_draughts` does not name `draughts`."""
    ids = "|".join(sorted(game_ids(), key=len, reverse=True))
    return set(re.findall(rf"(?<![a-z])(?:{ids})(?![a-z])", " ".join(texts).replace("_", "-")))


@cache
def words_in(function):
    """The global names and the strings in a function's code, with those of the functions inside it."""
    words, pending = set(), [inspect.unwrap(function).__code__]
    while pending:
        part = pending.pop()
        if inspect.iscode(part):
            pending += [*part.co_names, *part.co_consts]
        elif isinstance(part, tuple | frozenset):
            pending += part
        elif isinstance(part, str):
            words.add(part)
    return words
