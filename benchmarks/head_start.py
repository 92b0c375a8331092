"""The share of two-player races that a seat with a head start wins. Both sides move at random.

python benchmarks/head_start.py [--games 2000]
"""

import argparse
from math import sqrt
from random import Random

from stolek.core.moment import Moment
from stolek.games import rules_of

RACES: list[tuple[str, dict[str, object]]] = [
    ("goose", {}),
    ("snakes-and-ladders", {}),
    ("penguins", {}),
    ("ludo", {}),
    ("ludo", {"pieces": 1}),
    ("ludo", {"rules": "classic"}),
    ("ludo", {"rules": "quick"}),
    ("animal-ludo", {}),
    ("animal-ludo", {"rules": "short"}),
    ("animal-ludo", {"rules": "quick"}),
]


def share(game_id: str, options: dict[str, object], games: int) -> float:
    """The child begins in every other game."""
    rng, wins = Random(0), 0
    starts = [Moment.first(rules_of(game_id)(2, {**options, "head_start": child})) for child in (0, 1)]
    for number in range(games):
        now = starts[number % 2]
        while not now.ranks:
            seat = now.to_move[0]
            now = now.after_move(seat, rng.choice(now.moves(seat))).advanced(rng)
        wins += now.ranks[number % 2] == 1
    return wins / games


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    games = parser.parse_args().games
    for game_id, options in RACES:
        won = share(game_id, options, games)
        print(f"{game_id} {options}: {won:.2f} ± {sqrt(won * (1 - won) / games):.2f}", flush=True)
