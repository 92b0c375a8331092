"""The best mean score of Yams played alone with one free column, solved exactly over the game's own scoring.

python benchmarks/yams_optimum.py [--games N]

Tom Verhoeff's figure for Yahtzee without extra bonuses and jokers is 245.87; any other result is a failure.
With `--games`, the medium bot's mean is measured beside it.
"""

import argparse
import sys
from statistics import fmean, stdev

import numpy as np

import stolek
from stolek.games.dice.odds import holds, outcomes
from stolek.games.dice.turns import MOST_THROWS
from stolek.games.dice.yams.scoring import BONUS_FROM, ROWS, UPPER, bonus, points

DICE = 5
PUBLISHED = 245.87


def optimum() -> float:
    throws = list(outcomes(DICE))
    keeps = [faces for size in range(DICE + 1) for faces in outcomes(size)]
    keep_number = {faces: number for number, faces in enumerate(keeps)}
    chances = np.zeros((len(keeps), len(throws)))
    for number, kept in enumerate(keeps):
        for faces, chance in outcomes(DICE - len(kept)).items():
            chances[number, throws.index(tuple(sorted(kept + faces)))] = chance
    # Keeping all five stands for stopping, and pads each throw's choices to one length.
    choices = np.array(
        [[keep_number[kept] for kept in (*holds(faces), *[faces] * 2**DICE)][: 2**DICE] for faces in throws]
    )
    scored = np.array([points(faces) for faces in throws])

    # What is still to come, by the filled rows (a bit each) and by the upper sum, as far as the bonus.
    uppers = np.arange(BONUS_FROM + 1)
    ahead = np.zeros((2 ** len(ROWS), len(uppers)))
    ahead[-1] = [bonus(upper) for upper in range(BONUS_FROM + 1)]
    for filled in reversed(range(len(ahead) - 1)):
        best = np.zeros((len(throws), len(uppers)))
        for row in range(len(ROWS)):
            if not filled >> row & 1:
                gain = scored[:, row, None]
                upper = np.minimum(uppers + gain * (row < len(UPPER)), BONUS_FROM)
                best = np.maximum(best, gain + ahead[filled | 1 << row][upper])
        for _again in range(MOST_THROWS - 1):
            best = (chances @ best)[choices].max(axis=1)
        ahead[filled] = chances[keep_number[()]] @ best
    return float(ahead[0, 0])


def bots_score(seed: int) -> float:
    match = stolek.start("yams", players=1, options={"columns": "free"}, seed=seed)
    bot = stolek.bot("medium", seed=seed)
    while not match.over:
        match.play(0, bot.choose(match, 0))
    return match.scores[0]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=0, help="games for the bot to play; at least 2")
    games, best = parser.parse_args().games, optimum()
    print(f"Best mean: {best:.4f} (published: {PUBLISHED})")
    if games > 1:
        scores = [bots_score(seed) for seed in range(games)]
        mean, error = fmean(scores), stdev(scores) / games**0.5
        print(f"Medium bot: {mean:.1f} ± {error:.1f} (standard error), {mean / best:.1%} of the best")
    sys.exit(round(best, 2) != PUBLISHED)
