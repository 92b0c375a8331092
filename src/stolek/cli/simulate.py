"""`stolek simulate` and `stolek perft`."""

import json
import os
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from random import SystemRandom
from statistics import fmean
from typing import Annotated

import typer

from stolek.arena.series import Outcome, Series, interval, played
from stolek.bots.brain import THINKING_SECONDS
from stolek.cli.common import (
    AsJson,
    GameId,
    Options,
    Players,
    Position,
    Seed,
    parse_bots,
    parse_options,
    speaker,
)
from stolek.core.errors import InvalidSetup
from stolek.core.moment import Moment
from stolek.core.text import _
from stolek.games import rules_of

MAX_PERFT_DEPTH = 30


def simulate(
    game: GameId,
    players: Players = None,
    games: Annotated[int, typer.Option(min=1, help="How many games; in a league, of each pair.")] = 100,
    bots: Annotated[str, typer.Option(help="Levels or MODULE:CLASS: one, or one a player.")] = "random",
    league: Annotated[bool, typer.Option("--league", help="Any number of bots, each against each.")] = False,
    seed: Seed = None,
    think: Annotated[float, typer.Option(min=0, help="Seconds a bot may search a move.")] = THINKING_SECONDS,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="Processes; one for each core.")] = None,
    option: Options = None,
    position: Position = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play each other, taking turns at each seat."""
    seed = SystemRandom().getrandbits(64) if seed is None else seed
    series = Series(game, parse_options(option), position, parse_bots(bots), seed, think)
    (_league if league else _series)(series, players, games, jobs or os.cpu_count() or 1, as_json)


def _series(series: Series, players: int | None, games: int, jobs: int, as_json: bool) -> None:
    """It ends at a bot's first fault."""
    named, rules = len(series.bots), rules_of(series.game)
    players = rules.checked_players(
        max(named, rules.about.min_players) if players is None and named > 1 else players
    )
    if players % named:
        raise InvalidSetup(_("Name one bot, or one for each of the {n} players.", n=players))
    series = series._replace(bots=[*series.bots] * (players // named))
    series.check(players)
    outcomes = []
    with closing(_with_progress(series.game, series.outcomes(games, jobs), games)) as coming:
        for outcome in coming:
            if outcome.fault:
                raise outcome.fault
            outcomes.append(outcome)
    _report(series.bots, outcomes, as_json)


def _league(series: Series, players: int | None, games: int, jobs: int, as_json: bool) -> None:
    # They import NumPy, which takes longer than most commands do.
    from stolek.arena.league import League
    from stolek.cli.league import report

    league = League(series, rules_of(series.game).checked_players(players), games)
    if min(len(series.bots), league.players) < 2:
        raise InvalidSetup(_("A league needs two bots or more, such as --bots easy,medium, and two players."))
    series.check(league.players)
    fixtures = [league.fixture(meeting) for meeting in league.meetings()]
    report(league, list(_with_progress(series.game, played(fixtures, jobs), len(fixtures))), as_json)


def _with_progress(title: str, outcomes: Iterable[Outcome], games: int) -> Generator[Outcome, None, None]:
    """Progress shows only on a terminal."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # Without a thread of its own, which would not be safe to fork.
    with Progress(
        *columns, console=console, auto_refresh=False, transient=True, disable=not console.is_terminal
    ) as progress:
        bar = progress.add_task(title, total=games)
        for done, outcome in enumerate(outcomes, start=1):
            progress.update(bar, advance=1, refresh=done % max(1, games // 200) == 0)
            yield outcome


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
