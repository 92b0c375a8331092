"""Short ways to set up a card game in the middle, and to let bots play one."""

from random import Random

import pytest

import stolek
from stolek.bots.plans import Bench
from stolek.core.courtesies import Courtesies
from stolek.core.moment import Moment
from stolek.games import brain_of, folder_of, rules_of
from stolek.games.cards._shared.decks import DataFile


def match_at(game, state):
    return stolek.Match(Moment(game, state, Courtesies()), Random(0))


def bot_game(game_id, levels, seed, **options):
    """Every moment of a game, with the seconds on the bench's clock."""
    game, rng = rules_of(game_id)(len(levels), options), Random(seed)
    bench = Bench({seat: brain_of(game_id)(game, level, rng) for seat, level in enumerate(levels)}, rng)
    timed = [(Moment.first(game), 0.0)]
    while not timed[-1][0].over:
        assert len(timed) < 5000, "The bots do not finish."
        timed.append((bench.step(timed[-1][0]), bench.seconds))
    return timed


def wins(game_id, level, other, games):
    """How many games `level` wins outright against `other`, taking turns at starting."""
    levels = [(level, other), (other, level)]
    ends = [bot_game(game_id, levels[seed % 2], seed)[-1][0] for seed in range(games)]
    return sum(end.ranks[1 - seed % 2] == 2 for seed, end in enumerate(ends))


def complaint(load, game_id, name, folder, old, new):
    """Why a data file is refused once some text in it is changed."""
    text = (folder_of(game_id) / name).read_text(encoding="utf-8")
    assert old in text
    (folder / name).write_text(text.replace(old, new), encoding="utf-8")
    with pytest.raises(ValueError, match=f"{name} must have") as refused:
        load(DataFile(str(folder / "deck.py"), name))
    return str(refused.value)
