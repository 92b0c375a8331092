"""Fits the network of the ludos, Owls or Animazoo to games against itself, and rewrites its weights.txt.

python -m benchmarks.networks ludo|owls|animazoo [--games N] [--rounds R] [--fresh] [--seed S]

Each round plays new games with the weights so far. `--fresh` starts from nothing, with games of `medium`.
Enough are 4 rounds of 1500 games for ludo, 6 of 600 for Owls, and one of 3000 for Animazoo.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable
from math import ceil
from random import Random
from time import process_time
from typing import NamedTuple

import numpy as np

from stolek.bots.appraisal import shares_of
from stolek.bots.brain import THINKING_SECONDS, observe
from stolek.bots.network import UNIT, Features, Network
from stolek.core.game import AnyGame
from stolek.core.moment import Moment
from stolek.games import appraiser_for, brain_of, rules_of
from stolek.games.cards.animazoo import outlook as animazoo
from stolek.games.cards.owls import outlook as owls
from stolek.games.cards.owls.appraiser import as_it_lies, scales_for
from stolek.games.race._shared.horses import outlook as ludo

#: How many rounds' games are fitted to at once.
REMEMBERED = 3
EPOCHS, BATCH, PACE = 30, 512, 0.004
#: How often the targets are worked out anew in a round.
REFRESHES = 24


class Subject(NamedTuple):
    network: Network
    units: int
    #: A game to learn from, by lot.
    game: Callable[[Random], AnyGame]
    #: For a game, what gives the features of a moment, or None for one that the network is never asked about.
    reader: Callable[[AnyGame, Random], Callable[[Moment], Features | None]]
    #: How much of a position's target is the next one's target, rather than the next one's estimate.
    foresight: float
    #: How firmly the hidden units are drawn toward 0.
    restraint: float
    #: How often a move is made at random, so that bad positions are seen too.
    whim: float = 0
    #: With no time to think, the strong player does not look ahead.
    think: float = THINKING_SECONDS


def some_ludo(rng: Random) -> AnyGame:
    rules = rules_of(rng.choice(["ludo", "ludo", "animal-ludo"]))
    players = rng.choice([2, 2, 2, 2, 3, 4])
    options: dict[str, object] = {
        "rules": rng.choice(["leaflet", "leaflet", "quick", "quick", *rules.presets])
    }
    if rng.random() < 0.25:
        options |= {name: rng.random() < 0.5 for name in ("overtaking", "three_tries", "any_enters")}
        options |= {"pieces": rng.randint(1, 4), "home": rng.choice(["rungs", "squares", "open"])}
    if rng.random() < 0.15:
        options["head_start"] = rng.randrange(players)
    return rules(players, options)


def ludo_reader(game, rng):
    """Positions of a long game are much alike, so few of them are kept."""
    outlook, kept = ludo.outlook_of(game), min(1, 4 / game.players / game.pieces)
    return lambda now: outlook.features(now.state) if now.chance and rng.random() < kept else None


def some_owls(rng: Random) -> AnyGame:
    return rules_of("owls")(rng.choice([2, 2, 2, 2, 3, 3, 4, 5]))


def owls_reader(game, rng):
    """When a turn has been played."""

    def read(now):
        if now.actor is None or (now.to_move and now.state.laid):
            return None
        seen = appraiser_for(game).seen(now, now.actor)
        view = seen.view._replace(turn=now.actor, laid=int(now.action != "draw"))
        return scales_for(seen._replace(view=view)).features(as_it_lies(view))

    return read


def some_animazoo(rng: Random) -> AnyGame:
    return rules_of("animazoo")(rng.choice([2, 2, 2, 2, 3, 4]), {"fair_start": rng.random() < 0.3})


def animazoo_reader(game, rng):
    """When a turn has been played, and before the first."""

    def read(now):
        table = now.state.table
        is_between = now.previous and now.previous.state.table.turn != table.turn
        if not table.wild or not (is_between or now.count < 3):
            return None
        outlook = animazoo.Outlook(game, appraiser_for(game).seen(now, (table.turn - 1) % game.players))
        return outlook.features(outlook.state)

    return read


SUBJECTS = {
    "ludo": Subject(ludo.NETWORK, 16, some_ludo, ludo_reader, 0.85, 1e-5, think=-1),
    "owls": Subject(owls.NETWORK, 10, some_owls, owls_reader, 0.75, 1e-4, whim=0.04),
    "animazoo": Subject(animazoo.NETWORK, 8, some_animazoo, animazoo_reader, 0.9, 1e-4, whim=0.04, think=-1),
}


class Line(NamedTuple):
    """One game."""

    #: By position, seat and feature.
    features: np.ndarray
    #: By position: whether a random move follows, so that the future tells nothing about it.
    is_cut: list[bool]
    shares: tuple[float, ...]


def self_play(subject: Subject, level: str, rng: Random) -> Line:
    game = subject.game(rng)
    brain, read = brain_of(game.about.id)(game, level, rng, subject.think), subject.reader(game, rng)
    now, positions, is_cut = Moment.first(game), [], []
    while not now.ranks:
        if features := read(now):
            positions.append(features)
            is_cut.append(False)
        if chance := now.chance:
            now = now.after_outcome(chance.draw(rng))
            continue
        seen = observe(now, now.to_move[0], brain)
        if len(seen.moves) > 1 and is_cut and rng.random() < subject.whim:
            now, is_cut[-1] = now.after_move(seen.seat, rng.choice(seen.moves)), True
        else:
            now = now.after_move(seen.seat, brain.choose(seen))
    return Line(np.array(positions, np.float32), is_cut, shares_of(now.ranks))


class Weights(NamedTuple):
    direct: np.ndarray
    outputs: np.ndarray
    biases: np.ndarray
    inputs: np.ndarray

    @classmethod
    def fresh(cls, features: int, units: int, rng: np.random.Generator) -> "Weights":
        parts = np.zeros(features), np.zeros(units), np.zeros(units), rng.normal(0, 0.2, (features, units))
        return cls(*(part.astype(np.float32) for part in parts))

    @classmethod
    def read(cls, network: Network) -> "Weights":
        direct, units = network.weights
        return cls(*(np.array(part, np.float32).T for part in (direct, *zip(*units, strict=True))))

    def write(self, network: Network) -> None:
        lines = [self.direct, *np.column_stack([self.outputs, self.biases, self.inputs.T])]
        text = "".join(" ".join(str(round(weight / UNIT)) for weight in line) + "\n" for line in lines)
        network.path.write_text(text, encoding="utf-8")
        vars(network).pop("weights", None)

    def forward(self, features: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The shares by position and seat, and the hidden units of all seats in a row."""
        rows = features.reshape(-1, features.shape[2])
        hidden = np.tanh(rows @ self.inputs + self.biases)
        strengths = (rows @ self.direct + hidden @ self.outputs).reshape(features.shape[:2])
        odds = np.exp(strengths - strengths.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True), hidden

    def slopes(self, features: np.ndarray, targets: np.ndarray, restraint: float) -> "Weights":
        """Of the cross-entropy."""
        (shares, hidden), rows = self.forward(features), features.reshape(-1, features.shape[2])
        errors = (shares - targets).ravel() / len(features)
        inner = np.outer(errors, self.outputs) * (1 - hidden**2)
        outputs, inputs = errors @ hidden + restraint * self.outputs, rows.T @ inner + restraint * self.inputs
        return Weights(
            errors @ (features - features[:, :1]).reshape(rows.shape), outputs, inner.sum(axis=0), inputs
        )


class Games:
    """Those with one number of seats, end to end."""

    def __init__(self, lines: list[Line]) -> None:
        self.features = np.concatenate([line.features for line in lines])
        self.is_cut = np.concatenate([line.is_cut for line in lines])[:, None]
        self.lengths = np.array([len(line.is_cut) for line in lines])
        self.shares = np.array([line.shares for line in lines], np.float32)

    def targets(self, weights: Weights, foresight: float) -> np.ndarray:
        """By temporal differences, which are far less noisy than who won."""
        estimates = weights.forward(self.features)[0]
        targets, ahead, ends = np.empty_like(estimates), self.shares.copy(), self.lengths.cumsum()
        for back in range(1, self.lengths.max() + 1):
            games = np.flatnonzero(self.lengths >= back)
            at = ends[games] - back
            targets[at] = np.where(self.is_cut[at], estimates[at], ahead[games])
            ahead[games] = foresight * targets[at] + (1 - foresight) * estimates[at]
        return targets


def fit(subject: Subject, weights: Weights, lines: list[Line], rng: np.random.Generator) -> None:
    """By Adam, in place."""
    by_seats = defaultdict(list)
    for line in lines:
        by_seats[len(line.shares)].append(line)
    groups = [Games(some) for some in by_seats.values()]
    sizes = np.array([len(group.features) for group in groups])
    means, squares = ([np.zeros_like(part) for part in weights] for _each in range(2))
    steps = REFRESHES * ceil(EPOCHS * sizes.sum() / BATCH / REFRESHES)
    for step, number in enumerate(rng.choice(len(groups), steps, p=sizes / sizes.sum())):
        if step % (steps // REFRESHES) == 0:
            targets = [group.targets(weights, subject.foresight) for group in groups]
        batch = rng.integers(sizes[number], size=BATCH)
        slopes = weights.slopes(groups[number].features[batch], targets[number][batch], subject.restraint)
        pace = PACE * (1 - step / steps) * (1 - 0.999 ** (step + 1)) ** 0.5
        for part, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope**2 - square)
            part -= pace * mean / (np.sqrt(square) + 1e-8)


def brier(weights: Weights, lines: list[Line]) -> float:
    return float(np.mean([((weights.forward(line.features)[0] - line.shares) ** 2).mean() for line in lines]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("subject", choices=SUBJECTS)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--fresh", action="store_true")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    subject, rng, dice = SUBJECTS[asked.subject], Random(asked.seed), np.random.default_rng(asked.seed)
    weights, remembered = None if asked.fresh else Weights.read(subject.network), []
    for number in range(asked.rounds):
        lines = [self_play(subject, "strong" if weights else "medium", rng) for _game in range(asked.games)]
        lines = [line for line in lines if line.is_cut]
        remembered = [*remembered, *lines][-REMEMBERED * asked.games :] if weights else []
        weights = weights or Weights.fresh(lines[0].features.shape[2], subject.units, dice)
        before = brier(weights, lines)
        fit(subject, weights, remembered or lines, dice)
        weights.write(subject.network)
        after = brier(weights, lines)
        print(f"round {number + 1}: Brier {before:.4f}, then {after:.4f}; {process_time():.0f} s", flush=True)


if __name__ == "__main__":
    main()
