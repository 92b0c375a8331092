"""`stolek simulate` and `stolek perft`."""

import json
import os
from collections.abc import Sequence
from random import SystemRandom
from statistics import fmean
from typing import Annotated

import typer

from stolek.bots.brain import THINKING_SECONDS, check_level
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
from stolek.games.series import Outcome, Series, interval

MAX_PERFT_DEPTH = 30


def simulate(
    game: GameId,
    players: Players = None,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    bots: Annotated[str, typer.Option(help="One level for all, or one for each player: a,b.")] = "random",
    seed: Seed = None,
    think: Annotated[float, typer.Option(min=0, help="Seconds a bot may search a move.")] = THINKING_SECONDS,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="Processes; one for each core.")] = None,
    option: Options = None,
    position: Position = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play each other, taking turns at each seat."""
    levels = [check_level(level, brain_of(game)) for level in parse_list(bots)]
    players = rules_of(game)(len(levels) if players is None and len(levels) > 1 else players).players
    if players % len(levels):
        raise InvalidSetup(_("Name one bot, or one for each of the {n} players.", n=players))
    levels *= players // len(levels)
    seed = SystemRandom().getrandbits(64) if seed is None else seed
    series = Series(game, parse_options(option), position, levels, seed, think)
    series.first()
    _report(levels, _play(series, games, jobs or os.cpu_count() or 1), as_json)


def _play(series: Series, games: int, jobs: int) -> list[Outcome]:
    """Progress shows only on a terminal."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console, outcomes = Console(stderr=True), []
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # Without a thread of its own, which would not be safe to fork.
    with Progress(
        *columns, console=console, auto_refresh=False, transient=True, disable=not console.is_terminal
    ) as progress:
        bar = progress.add_task(series.game, total=games)
        for outcome in series.outcomes(games, jobs):
            outcomes.append(outcome)
            progress.update(bar, advance=1, refresh=len(outcomes) % max(1, games // 200) == 0)
    return outcomes


def _report(bots: Sequence[str], outcomes: Sequence[Outcome], as_json: bool) -> None:
    decided = [outcome for outcome in outcomes if not outcome.is_draw]
    wins = [sum(outcome.ranks[bot] == 1 for outcome in decided) for bot in range(len(bots))]
    scores = [fmean(outcome.scores[bot] for outcome in outcomes) for bot in range(len(bots))]
    games, draws, steps = (
        len(outcomes),
        len(outcomes) - len(decided),
        fmean(outcome.steps for outcome in outcomes),
    )
    intervals = [interval(won, games) for won in wins]
    if as_json:
        rates = {"win_rates": [won / games for won in wins], "win_intervals": intervals}
        totals = {"games": games, "draws": draws, "mean_steps": steps}
        print(json.dumps({**totals, "bots": bots, "wins": wins, **rates, "mean_scores": scores}))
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
    for bot, won, (low, high), score in zip(bots, wins, intervals, scores, strict=True):
        line = _(
            "{bot}: wins: {wins} ({rate}%, 95% interval {low}–{high}%); mean score: {score}",
            bot=bot,
            wins=won,
            rate=round(100 * won / games, 1),
            low=round(100 * low, 1),
            high=round(100 * high, 1),
            score=round(score, 2),
        )
        print(say(line))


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
