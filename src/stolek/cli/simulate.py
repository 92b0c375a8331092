"""`stolek simulate` and `stolek perft`."""

import json
from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from random import Random, SystemRandom
from statistics import fmean
from typing import Annotated, NamedTuple

import typer

from stolek.bots.brain import THINKING_SECONDS, check_level
from stolek.bots.plans import Bench
from stolek.cli.common import (
    AsJson,
    GameId,
    Options,
    Players,
    Position,
    Seed,
    parse_list,
    parse_options,
    speaker,
)
from stolek.core.errors import InvalidSetup
from stolek.core.moment import Moment
from stolek.core.text import _
from stolek.games import brain_of, rules_of

MAX_PERFT_DEPTH = 30


class Outcome(NamedTuple):
    """Scores and ranks are in the order of the bots, wherever they sat."""

    steps: int
    scores: list[float]
    ranks: list[int]


class Series(NamedTuple):
    game: str
    options: Mapping[str, str]
    position: str | None
    bots: Sequence[str]
    seed: int
    think: float

    def first(self) -> Moment:
        return Moment.first(rules_of(self.game)(len(self.bots), self.options), self.position)

    def play(self, number: int) -> Outcome:
        """Each game has its own generator, so the number of jobs does not change the result."""
        rng, players = Random(f"{self.seed} {number}"), len(self.bots)
        now = self.first().advanced(rng)
        seats = [(bot + number) % players for bot in range(players)]
        brains = {
            seat: brain_of(self.game)(now.game, level, rng, self.think)
            for seat, level in zip(seats, self.bots, strict=True)
        }
        bench = Bench(brains, rng)
        while not now.ranks:
            now = bench.step(now)
        return Outcome(now.count, [now.scores[seat] for seat in seats], [now.ranks[seat] for seat in seats])


def simulate(
    game: GameId,
    players: Players = None,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    bots: Annotated[str, typer.Option(help="One level for all, or one for each player: a,b.")] = "random",
    seed: Seed = None,
    think: Annotated[float, typer.Option(min=0, help="Seconds a bot may search a move.")] = THINKING_SECONDS,
    jobs: Annotated[int, typer.Option(min=1, max=256, help="Processes to play in.")] = 1,
    option: Options = None,
    position: Position = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play each other, taking turns at each seat."""
    levels = [check_level(level) for level in parse_list(bots)]
    players = rules_of(game)(len(levels) if players is None and len(levels) > 1 else players).players
    if players % len(levels):
        raise InvalidSetup(_("Name one bot, or one for each of the {n} players.", n=players))
    levels *= players // len(levels)
    seed = SystemRandom().getrandbits(64) if seed is None else seed
    series = Series(game, parse_options(option), position, levels, seed, think)
    series.first()
    if jobs == 1:
        outcomes = list(map(series.play, range(games)))
    else:
        with ProcessPoolExecutor(jobs) as pool:
            outcomes = list(pool.map(series.play, range(games), chunksize=max(1, games // (8 * jobs))))
    _report(levels, outcomes, as_json)


def _report(bots: Sequence[str], outcomes: Sequence[Outcome], as_json: bool) -> None:
    decided = [outcome for outcome in outcomes if len(bots) == 1 or max(outcome.ranks) > 1]
    wins = [sum(outcome.ranks[bot] == 1 for outcome in decided) for bot in range(len(bots))]
    scores = [fmean(outcome.scores[bot] for outcome in outcomes) for bot in range(len(bots))]
    games, draws, steps = (
        len(outcomes),
        len(outcomes) - len(decided),
        fmean(outcome.steps for outcome in outcomes),
    )
    if as_json:
        totals = {"games": games, "draws": draws, "mean_steps": steps}
        print(json.dumps({**totals, "bots": bots, "wins": wins, "mean_scores": scores}))
        return
    say = speaker()
    print(
        say(
            _(
                "Games: {games}; draws: {draws}; mean steps: {steps}",
                games=games,
                draws=draws,
                steps=round(steps, 1),
            )
        )
    )
    for bot, won, score in zip(bots, wins, scores, strict=True):
        print(say(_("{bot}: wins: {wins}; mean score: {score}", bot=bot, wins=won, score=round(score, 2))))


def perft(
    game: GameId,
    depth: Annotated[int, typer.Argument(min=0, max=MAX_PERFT_DEPTH)],
    position: Position = None,
    option: Options = None,
    players: Players = None,
) -> None:
    """Count the move sequences of a length, ignoring repetition and move-count draws."""
    first = Moment.first(rules_of(game)(players, parse_options(option)), position)
    print(first.game.perft(first.state, depth))
