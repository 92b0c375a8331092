"""Each level of bot against the one below, with seats alternated. Prints the rows of a Markdown table.

python -m benchmarks.ladder [GAME...] [--games N] [--think SECONDS] [--option NAME=VALUE] [--jobs J]
"""

import argparse
from itertools import pairwise

from stolek.bots.brain import LEVELS, Brain
from stolek.games import brain_of, game_ids, rules_of
from stolek.games.series import Series, interval, points


def share(won: float, games: int) -> str:
    low, high = interval(won, games)
    return f"{won / games:.0%} ({low * 100:.0f}–{high * 100:.0f})"


def rung(game: str, better: str, worse: str, arguments: argparse.Namespace) -> str:
    """Where more than two must play, the levels take every other seat, which makes them teams in Kent."""
    pairs = (max(2, rules_of(game).about.min_players) + 1) // 2
    options = dict(option.split("=", 1) for option in arguments.option)
    series = Series(game, options, None, [better, worse] * pairs, arguments.seed, arguments.think)
    outcomes = list(series.outcomes(arguments.games, arguments.jobs))
    won, lost = (sum(points(outcomes, bot) for bot in range(side, 2 * pairs, 2)) for side in (0, 1))
    return share(won / (won + lost) * arguments.games, arguments.games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", help="by default, every game with a choice")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--think", type=float, default=0.1)
    parser.add_argument("--option", action="append", default=[])
    parser.add_argument("--only", choices=LEVELS[1:], help="just this level against the one below")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rungs = [(better, worse) for worse, better in pairwise(LEVELS) if arguments.only in (None, better)]
    print("| Game | Games | Think |", " | ".join(f"{better} v {worse}" for better, worse in rungs), "|")
    for game in arguments.game or [game for game in game_ids() if brain_of(game) is not Brain]:
        cells = [rung(game, better, worse, arguments) for better, worse in rungs]
        print(f"| {game} | {arguments.games} | {arguments.think} s |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
