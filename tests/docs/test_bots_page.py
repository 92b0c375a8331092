"""The manual's Monte Carlo bot, as it is printed."""

import re

import pytest

import stolek
from tests.docs.games_page import DOCS

SOURCE = re.search(r"```python\n(.*?)```", (DOCS / "bots.md").read_text(encoding="utf-8"), re.DOTALL)[1]


def test_it_has_twenty_lines_at_most():
    assert len(SOURCE.splitlines()) <= 20


@pytest.mark.parametrize(("game", "games"), [("three-in-a-row", 20), ("trezors", 6)])
def test_it_beats_random(game, games, tmp_path, monkeypatch):
    (tmp_path / "monte.py").write_text(SOURCE, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    won = 0
    for seed in range(games):
        # With time to spare, only the count of playouts ends its search.
        bots = [stolek.bot("monte:MonteCarlo", seed, think=600), stolek.bot("random", seed)]
        match, own = stolek.start(game, seed=seed), seed % 2
        while not match.over:
            seat = match.to_move[0]
            match.play(seat, bots[seat != own].choose(match, seat))
        won += match.ranks[own] < match.ranks[1 - own]
    assert won >= 0.8 * games
