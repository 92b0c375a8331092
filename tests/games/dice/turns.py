"""Short ways to write down turns of dice, and to let bots play."""

from random import Random
from statistics import fmean, stdev

import stolek
from tests.games.playing import after


def steps(script):
    """`0: 66123 -123 452 stop; 1: …`: digits are a throw, and `-123` throws those dice again.

    A word with underscores is a move with spaces.
    """
    for turn in filter(str.strip, script.split(";")):
        seat, words = turn.split(":")
        announced = False
        for word in words.split():
            if word.isdecimal():
                yield from [] if announced else [f"{seat} roll"]
                yield f"* {' '.join(word)}"
            else:
                yield f"{seat} {f'reroll {word[1:]}' if word[0] == '-' else word.replace('_', ' ')}"
            announced = word.startswith(("-", "roll_"))


def playing(game):
    return lambda script, players=2, **options: after(game, ",".join(steps(script)), players, **options)


def choice(match, level="strong"):
    return stolek.bot(level, seed=1).choose(match, *match.to_move)


def played_out(game, levels, seed, **options):
    match = stolek.start(game, players=len(levels), options=options, seed=seed)
    bots = [stolek.bot(level, seed=Random(seed).getrandbits(32) + seat) for seat, level in enumerate(levels)]
    while not match.over:
        (seat,) = match.to_move
        match.play(seat, bots[seat].choose(match, seat))
    return match


def wins_against_random(game, games, **options):
    """The share of games that the medium bot wins alone, taking turns at each seat."""
    sittings = [("medium", "random"), ("random", "medium")]
    return fmean(
        played_out(game, sittings[seed % 2], seed, **options).ranks[1 - seed % 2] == 2
        for seed in range(games)
    )


def assert_mean(samples, expected):
    """Within four standard errors."""
    assert abs(fmean(samples) - expected) < 4 * stdev(samples) / len(samples) ** 0.5
