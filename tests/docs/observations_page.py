"""Writes docs/observations.md from the games' encodings.

python -m tests.docs.observations_page
"""

from math import prod

from stolek.adapters.pettingzoo import env
from stolek.games import game_ids, rules_of
from tests.docs.games_page import DOCS

HEAD = """# The layout of observations

A [PettingZoo](library.md#pettingzoo) observation is one row of numbers from 0 to 1. A cell below gives
a field's offset and its shape, for that many players and the default options.
With any others, `layout` has them:

```python
>>> from stolek.adapters.pettingzoo import env
>>> game = env("three-in-a-row")
>>> game.step(game.actions.index("a2"))
>>> offset, shape, meaning = game.layout["stones"]
>>> game.last()[0]["observation"][offset : offset + 18].reshape(shape)[:, :3].tolist()
[[0.0, 0.0, 0.0], [0.0, 1.0, 0.0]]

```

"By seat" starts at the observing agent and goes clockwise. "Over" means divided by, and at most 1.
A statement is 1 where it holds. Binary numbers have their lowest bit first.

This page is written by `python -m tests.docs.observations_page`.
"""
#: Typed words are no actions.
OPTIONS = {"word-duel": {"judge": "table"}}


def counts_of(game):
    about = rules_of(game).about
    return range(about.min_players, about.max_players + 1)


def section(game):
    layouts = {players: env(game, players, OPTIONS.get(game)).layout for players in counts_of(game)}
    yield f"\n## `{game}`\n"
    yield f"| Field | {' | '.join(f'For {players}' for players in layouts)} | Holds |"
    yield "|---" * (len(layouts) + 2) + "|"
    for name, slot in layouts[max(layouts)].items():
        cells = [f"{each[name].offset}: {'×'.join(map(str, each[name].shape))}" for each in layouts.values()]
        yield f"| `{name}` | {' | '.join(cells)} | {slot.meaning} |"
    sizes = (sum(prod(slot.shape) for slot in each.values()) for each in layouts.values())
    yield f"| In all | {' | '.join(map(str, sizes))} | |"


def page():
    lines = [HEAD.rstrip(), *(line for game in game_ids(with_guests=False) for line in section(game))]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    (DOCS / "observations.md").write_text(page(), encoding="utf-8")
