"""The solvers' tables for the usual rules, found by letting every game's bots ask for them."""

import os
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from stolek.bots.plans import Bench
from stolek.bots.solved import Array, Solved, read_table, write_table
from stolek.core.game import AnyGame
from stolek.core.moment import Moment
from stolek.core.options import PRESET, Choice, Flag
from stolek.games import brain_of, game_ids, rules_of
from stolek.hosts.browser.building.archives import packed
from stolek.hosts.browser.layout import LIBRARIES, SOLVED, pack_of

#: A table may be wanted only near the end, when two players are left.
MOST_STEPS = 3000
THINKING_SECONDS = 0.001


def solver_packs(cache: Path) -> dict[str, bytes]:
    cache.mkdir(parents=True, exist_ok=True)
    packs = {}
    for name, solve in _asked_for().items():
        if read_table(file := cache / name) is None:
            write_table(file, solve())
        inside = f"{SOLVED.removeprefix(LIBRARIES + '/')}/{name}"
        packs[pack_of(file.stem)] = packed({inside: file.read_bytes()})
    return packs


def _asked_for() -> dict[str, Callable[[], Array]]:
    asked: dict[str, Callable[[], Array]] = {}
    with TemporaryDirectory() as empty, patch.dict(os.environ, STOLEK_CACHE=empty):
        Solved.delegate = lambda file, solve: asked.update({file.name: solve})
        try:
            for game_id in game_ids(with_guests=False):
                if not rules_of(game_id).about.skill:
                    for game in _usual(rules_of(game_id)):
                        _play_out(game)
        finally:
            Solved.delegate = None
    return dict(sorted(asked.items()))


def _usual(rules: type[AnyGame]) -> Iterator[AnyGame]:
    """For any number of players; and each preset, and each single tick or choice."""
    for players in range(rules.about.min_players, rules.about.max_players + 1):
        yield rules(players)
    changes: list[Mapping[str, object]] = [{PRESET: name} for name in rules.presets]
    for name, option in rules().declared_options().items():
        if isinstance(option, Flag):
            changes.append({name: not option.default})
        elif isinstance(option, Choice):
            changes += [{name: choice} for choice in option.choices if choice != option.default]
    yield from (rules(None, change) for change in changes)


def _play_out(game: AnyGame) -> None:
    rng, kind = Random(0), brain_of(game.about.id)
    brains = {seat: kind(game, "strong", rng, THINKING_SECONDS, waits=False) for seat in range(game.players)}
    now, bench = Moment.first(game), Bench(brains, rng)
    while now.count < MOST_STEPS and not now.over:
        now = bench.step(now)
