"""The checks that are too long for the test suite: deep perft, and many games beside other libraries.

python -m benchmarks.exactness
"""

import sys

from tests.games.boards.helpers import perft
from tests.games.boards.test_against_peers import ENDINGS, compare_draughts, compare_morris
from tests.games.boards.test_draughts import TANGLE

GAMES = 1000
COUNTS = [
    ("chess", "standard", None, [20, 400, 8902, 197281, 4865609]),
    ("draughts", "international", None, [9, 81, 658, 4265, 27117, 167140, 1049442]),
    ("draughts", "international", TANGLE, [14, 55, 1168, 5432, 87195]),
    ("draughts", "leaflet", None, [9, 81, 658, 4265, 27132, 168316]),
    ("draughts", "leaflet", TANGLE, [29, 206, 2548, 25813, 303362]),
    ("czech-draughts", None, None, [7, 49, 302, 1469, 7361, 36768, 179740]),
    ("czech-draughts", None, "W:WKa1,Kh2,e3,c1:BKb8,d4,f6,b6,d6,f4", [9, 30, 138, 886, 7863, 50104]),
    ("morris", "classic", None, [24, 552, 12144, 255024, 5140800]),
    ("morris", "leaflet", None, [24, 552, 12144, 255024, 5150880]),
]


def main() -> None:
    for game, rules, position, counts in COUNTS:
        found = perft(game, len(counts), position, **({"rules": rules} if rules else {}))
        print(game, rules or "", position or "start", found, flush=True)
        if found != counts:
            sys.exit(f"Expected {counts}.")
    starts = [None] * len(ENDINGS) + ENDINGS
    moves = sum(compare_draughts(seed, starts[seed % len(starts)]) for seed in range(GAMES))
    print(f"py-draughts agrees on {GAMES} games, {moves} moves", flush=True)
    print(f"OpenSpiel agrees on {GAMES} games, {sum(map(compare_morris, range(GAMES)))} moves")


if __name__ == "__main__":
    main()
