"""Whether the coach's chances come true: positions given 70% must be won 65–75% of the time, and so on.

python -m benchmarks.calibration [GAME...] [--games N] [--players N] [--bot strong] [--think SECONDS]
    [--option NAME=VALUE] [--seed S] [--every N]

Bots play themselves, and every seat's chance at the sampled moments goes to its nearest tenth. Intervals are
95%, and treat a whole game as one observation. Luck is that of the first seat, a game; it should be about 0.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple

import numpy as np

from stolek.bots.appraisal import shares_of
from stolek.bots.plans import Bench
from stolek.cli.common import parse_options
from stolek.core.game import AnyGame
from stolek.core.moment import Moment
from stolek.core.outside import FACES
from stolek.games import appraiser_for, brain_of, family_of, game_ids, rules_of

REACTION_GAMES = ("kent", "trezors", "word-duel")
#: The widest gap between the chance given and the share won.
TARGET = 0.05
#: A tenth that fewer games have reached is shown, but not judged.
FEWEST_GAMES = 30
#: The races that are checked against an exact computation, with the first seat's chance at the start.
EXACT = {"snakes-and-ladders": 0.50698, "penguins": 0.53064}
EXACT_TARGET = 0.005


class Sample(NamedTuple):
    """Of one game."""

    #: A seat's chance at some moment, and its share of the win in the end.
    forecasts: list[tuple[float, float]]
    luck: float


class Tenth(NamedTuple):
    games: int
    positions: int
    given: float
    won: float
    #: Half the interval of the gap.
    margin: float

    @property
    def gap(self) -> float:
        return self.won - self.given


def self_play(game: AnyGame, level: str, think: float, seed: str) -> Moment:
    rng, now = Random(seed), Moment.first(game)
    brains = {seat: brain_of(game.about.id)(game, level, rng, think) for seat in range(game.players)}
    bench = Bench(brains, rng)
    while not now.over:
        now = bench.step(now)
    return now


def sample(end: Moment, every: int, rng: Random) -> Sample:
    """Each moment is taken by lot. A fixed number would favour short games, and length tells of the end."""
    appraiser = appraiser_for(end.game)
    known: dict[int, Sequence[float]] = {}

    def chances(now: Moment) -> Sequence[float]:
        if now.count not in known:
            found = shares_of(now.ranks) if now.ranks and now.game.players > 1 else appraiser.chances(now)
            assert found is not None, f"{now.game.about.id} is not valued after {now.count} steps."
            known[now.count] = found
        return known[now.count]

    steps = [step for step in pairwise(end.history()) if rng.random() < 1 / every]
    forecasts = [pair for now, _after in steps for pair in zip(chances(now), chances(end), strict=True)]
    luck = sum(chances(after)[0] - chances(now)[0] for now, after in steps if after.actor is None)
    return Sample(forecasts, every * luck)


def tenths(samples: Sequence[Sample]) -> dict[int, Tenth]:
    binned: dict[int, dict[int, list[tuple[float, float]]]] = defaultdict(lambda: defaultdict(list))
    for number, each in enumerate(samples):
        for given, won in each.forecasts:
            binned[round(10 * given)][number].append((given, won))
    return {tenth: summary(list(binned[tenth].values())) for tenth in sorted(binned)}


def summary(games: Sequence[Sequence[tuple[float, float]]]) -> Tenth:
    """The interval is that of a ratio of two sums over games."""
    positions = sum(map(len, games))
    given, won = (sum(pair[side] for game in games for pair in game) / positions for side in (0, 1))
    spread = sum(sum(end - chance - (won - given) for chance, end in game) ** 2 for game in games)
    margin = 1.96 * sqrt(spread * len(games) / (len(games) - 1)) / positions if len(games) > 1 else 1
    return Tenth(len(games), positions, given, won, margin)


def calibrate(game: AnyGame, asked: argparse.Namespace) -> tuple[str, bool]:
    """Prints the tenths. Gives the summary's row, and whether the target is met."""
    samples, seconds = [], 0.0
    for number in range(asked.games):
        end = self_play(game, asked.bot, asked.think, f"{asked.seed} {number}")
        started = process_time()
        samples.append(sample(end, asked.every, Random(f"sample {asked.seed} {number}")))
        seconds += process_time() - started
    name = " ".join([game.about.id, *(asked.option or ())])
    print(f"\n{name}, {game.players} × {asked.bot}, {asked.games} games, seed {asked.seed}")
    print("tenth  games  positions  given    won  interval")
    found = tenths(samples)
    for tenth, (games, positions, given, won, margin) in found.items():
        interval = f"{max(0, won - margin):.1%}–{min(1, won + margin):.1%}"
        print(f"{tenth / 10:5.0%} {games:6} {positions:10} {given:6.1%} {won:6.1%}  {interval}")
    judged = [each for each in found.values() if each.games >= FEWEST_GAMES] or list(found.values())
    worst = max(judged, key=lambda each: abs(each.gap))
    brier = fmean((given - won) ** 2 for each in samples for given, won in each.forecasts)
    lucks = [each.luck for each in samples]
    gap = f"{100 * worst.gap:+.1f} ± {100 * worst.margin:.1f} at {worst.given:.0%}"
    luck = f"{fmean(lucks):+.3f} ± {1.96 * stdev(lucks) / sqrt(len(lucks)):.3f}"
    print(f"worst gap {gap}; Brier {brier:.4f}; luck {luck}; {seconds:.1f} s of appraising", flush=True)
    met = abs(worst.gap) <= TARGET
    verdict = "met" if met else "missed" if abs(worst.gap) - worst.margin > TARGET else "missed, within noise"
    cells = [f"`{name}`", f"{game.players} × {asked.bot}", asked.games, gap, f"{brier:.3f}", luck, verdict]
    return "| " + " | ".join(map(str, cells)) + " |", met


def exact_chances(game: AnyGame) -> Iterator[tuple[Moment, float]]:
    """Every position of two that can arise, with the first seat's chance. It asks nothing but the rules."""
    moments, onward = [Moment.first(game)], []
    numbers = {(moments[0].scores, moments[0].to_move): 0}
    for now in moments:
        throwing = None if now.over else now.after_move(now.to_move[0], now.moves(now.to_move[0])[0])
        onward.append([])
        for face in FACES:
            after = throwing.after_outcome(face) if throwing else now
            onward[-1].append(numbers.setdefault((after.scores, after.to_move), len(moments)))
            if onward[-1][-1] == len(moments):
                moments.append(after)
    reached = np.array(onward)
    chances = np.array([shares_of(now.ranks)[0] if now.ranks else 0.0 for now in moments])
    while np.abs((better := chances[reached].mean(axis=1)) - chances).max() > 1e-11:
        chances = better
    return ((now, chance) for now, chance in zip(moments, chances.tolist(), strict=True) if not now.over)


def is_exact(game: AnyGame, published: float | None) -> bool:
    appraiser, exact = appraiser_for(game), list(exact_chances(game))
    errors = [
        abs(appraiser.chances(now)[seat] - (1 - chance if seat else chance))
        for (now, chance), seat in product(exact, (0, 1))
    ]
    first, start = exact[0]
    print(f"exact at the start {start:.5f}, given {appraiser.chances(first)[0]:.5f}", end="; ")
    print(f"largest error in {len(exact)} positions {max(errors):.1e}", flush=True)
    return max(errors) <= EXACT_TARGET and (published is None or round(start, 5) == published)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", nargs="*", help="by default, all with dice or cards but those of reaction")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--players", type=int)
    parser.add_argument("--bot", default="strong")
    parser.add_argument("--think", type=float, default=1.0)
    parser.add_argument("--option", action="append")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--every", type=int, default=5, help="one moment in so many is sampled")
    asked = parser.parse_args()
    usual = [each for each in game_ids(False) if family_of(each) != "boards" and each not in REACTION_GAMES]
    rows, all_met = [], True
    for game_id in asked.game or usual:
        game = rules_of(game_id)(asked.players, parse_options(asked.option))
        row, met = calibrate(game, asked)
        if game_id in EXACT and game.players == 2:
            met &= is_exact(game, None if asked.option else EXACT[game_id])
        rows.append(row)
        all_met &= met
    print(
        "\n| Game | Bots | Games | Worst gap, points | Brier | Luck | Target |\n|---|---|---|---|---|---|---|"
    )
    print(*rows, sep="\n")
    sys.exit(0 if all_met else 1)


if __name__ == "__main__":
    main()
