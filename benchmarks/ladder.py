"""Each level of bot against the one below, with seats alternated. Prints the rows of a Markdown table.

python -m benchmarks.ladder [GAME...] [--games N] [--think SECONDS] [--jobs J]
"""

import argparse
from itertools import pairwise

from stolek.arena.series import Series, interval, points
from stolek.bots.brain import LEVELS, Brain
from stolek.games import brain_of, game_ids, rules_of

#: By game: how many to play, and the seconds for a move. The more luck, the more games it takes to tell.
USUAL = (60, 0.1)
PLANS = {
    "animal-dice": (4000, 1),
    "animal-ludo": (200, 0.02),
    "animazoo": (100, 0.1),
    "dice-blackjack": (1000, 1),
    "dice-poker": (1000, 1),
    "four-two-one": (10_000, 1),
    "geomemorix": (200, 1),
    "ludo": (1000, 1),
    "owls": (600, 1),
    "ship-captain-crew": (10_000, 1),
    "ten-thousand": (1000, 1),
    "yams": (400, 1),
}
#: On the smallest board, sound play draws.
OPTIONS = {"three-in-a-row": {"rules": "five"}}


def share(won: float, games: int) -> str:
    low, high = interval(won, games)
    digits = int(0.49 < low < 0.505)
    return f"{won / games:.{digits}%} ({low * 100:.{digits}f}–{high * 100:.{digits}f})"


def rung(game: str, better: str, worse: str, games: int, think: float, arguments: argparse.Namespace) -> str:
    """Where more than two must play, the levels take every other seat, which makes them teams in Kent."""
    pairs = (max(2, rules_of(game).about.min_players) + 1) // 2
    series = Series(game, OPTIONS.get(game, {}), None, [better, worse] * pairs, arguments.seed, think)
    outcomes = list(series.outcomes(games, arguments.jobs))
    won, lost = (sum(points(outcomes, bot) for bot in range(side, 2 * pairs, 2)) for side in (0, 1))
    return share(won / (won + lost) * games, games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", help="by default, every game with a choice")
    parser.add_argument("--games", type=int)
    parser.add_argument("--think", type=float)
    parser.add_argument("--only", choices=LEVELS[1:], help="just this level against the one below")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rungs = [(better, worse) for worse, better in pairwise(LEVELS) if arguments.only in (None, better)]
    print("| Game | Games | Think |", " | ".join(f"{better} v {worse}" for better, worse in rungs), "|")
    for game in arguments.game or [game for game in game_ids() if brain_of(game) is not Brain]:
        games, think = PLANS.get(game, USUAL)
        games, think = arguments.games or games, arguments.think or think
        cells = [rung(game, better, worse, games, think, arguments) for better, worse in rungs]
        print(f"| `{game}` | {games:,} | {think} s |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
