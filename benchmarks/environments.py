"""Random play through Stolek's PettingZoo environments, against PettingZoo's own of the same games."""

import sys
import warnings
from importlib import import_module
from random import Random
from statistics import median
from time import process_time

import numpy as np

from stolek.adapters.pettingzoo import env

TARGET, ROUNDS = 2, 7
#: Ours, theirs, and the actions that a round takes at least.
PAIRS = (("three-in-a-row", "tictactoe_v3", 8000), ("chess", "chess_v6", 1500))


def by_index(game, agent, mask, rng):
    return rng.choice(np.flatnonzero(mask))


def by_space(game, agent, mask, rng):
    """As PettingZoo's documentation does it."""
    return game.action_space(agent).sample(mask)


def actions_a_second(game, least: int, choose, seed: int) -> float:
    """Whole games, with their resets, an observation before every step, and the agents' last steps."""
    rng, actions = Random(seed), 0
    game.reset(seed=seed)
    for agent in game.possible_agents:
        game.action_space(agent).seed(rng.getrandbits(32))
    began = process_time()
    while actions < least:
        game.reset()
        for agent in game.agent_iter():
            seen, _reward, ended, cut_off, _info = game.last()
            game.step(None if ended or cut_off else choose(game, agent, seen["action_mask"], rng))
            actions += not (ended or cut_off)
    return actions / (process_time() - began)


def main() -> int:
    warnings.simplefilter("ignore", DeprecationWarning)
    missed = False
    for ours, theirs, least in PAIRS:
        peer = import_module(f"pettingzoo.classic.{theirs}")
        for make, choose in ((peer.env, by_index), (peer.env, by_space), (peer.raw_env, by_index)):
            games = (env(ours), make())
            rounds = [[actions_a_second(game, least, choose, n) for game in games] for n in range(ROUNDS)]
            ratios = [mine / other for mine, other in rounds]
            mine, other = (median(speeds) for speeds in zip(*rounds, strict=True))
            print(
                f"{ours} {mine:,.0f}/s, {theirs}.{make.__name__} {other:,.0f}/s, {choose.__name__}: "
                f"ratio {median(ratios):.2f} ({min(ratios):.2f}–{max(ratios):.2f})"
            )
            missed |= make is peer.env and median(ratios) < TARGET
    print(f"The target is at least {TARGET}, against `env`.")
    return missed


if __name__ == "__main__":
    sys.exit(main())
