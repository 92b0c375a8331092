"""Yams played alone: the solver's best mean for the free column, and the means of the computer players.

python benchmarks/yams_optimum.py [--games N]

Tom Verhoeff's figure for Yahtzee without extra bonuses and jokers is 245.87; any other result is a failure.
With `--games`, so is play that disagrees with it, or a lead of under 15% over greedy play in three columns.
"""

import argparse
import sys
from random import Random
from statistics import fmean, stdev

from stolek.arena.series import QUANTILE
from stolek.bots.brain import Seen
from stolek.bots.plans import Bench
from stolek.core.moment import Moment
from stolek.games.dice.yams.bot import Bookkeeper
from stolek.games.dice.yams.rules import FREE, State, Yams
from stolek.games.dice.yams.solver import all_points, solve

PUBLISHED = 245.87
MARGIN = 1.15
ALL_THREE = "down,up,free"


class Greedy(Bookkeeper):
    """Holds dice exactly for the most points in this turn, and writes the most that it can."""

    def sensible(self, seen: Seen[State]) -> str:
        rows = [box.row for box in self.game.open_boxes(seen.view).values()]
        return self.playing_for(seen.view, all_points().T[rows].astype(float))


def score(player: str, columns: str, seed: int) -> float:
    game, rng = Yams(1, {"columns": columns}), Random(seed)
    brain = Greedy(game, "medium", rng) if player == "greedy" else Bookkeeper(game, player, rng)
    now, bench = Moment.first(game), Bench({0: brain}, rng)
    while not now.over:
        now = bench.step(now)
    return now.scores[0]


def measured(player: str, columns: str, games: int) -> tuple[float, float]:
    """The mean score, and its standard error."""
    scores = [score(player, columns, seed) for seed in range(games)]
    mean, error = fmean(scores), stdev(scores) / games**0.5
    print(f"| `{columns}` | {player} | {games} | {mean:.1f} ± {QUANTILE * error:.1f} |", flush=True)
    return mean, error


def play_agrees(best: float, games: int) -> bool:
    print("| Columns | Player | Games | Mean, with its 95% interval |\n|---|---|---|---|")
    mean, error = measured("strong", FREE, 4 * games)
    for player in ("medium", "greedy"):
        measured(player, FREE, games)
    strong, _medium, greedy = (
        measured(player, ALL_THREE, games)[0] for player in ("strong", "medium", "greedy")
    )
    print(f"With three columns, strong beats greedy by {strong / greedy - 1:.1%}.")
    return abs(mean - best) < 3 * error and strong >= MARGIN * greedy


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=0, help="for each player; at least 2")
    games, best = parser.parse_args().games, float(solve(FREE)[0, 0])
    print(f"Best mean: {best:.3f} (published: {PUBLISHED})")
    sys.exit(round(best, 2) != PUBLISHED or (games > 1 and not play_agrees(best, games)))
