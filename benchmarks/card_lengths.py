"""How long the card games last, and how often each seat wins, when `medium` bots play them.

python benchmarks/card_lengths.py [GAME ...] [--games N] [--option NAME=VALUE]

A game's minutes are those of a live table: the bots' pauses, the rules' timers, and every beat of a watching
screen. A move on one's own turn counts as PERSON_SECONDS, because people are slower over it than bots.
"""

import argparse
from collections.abc import Iterator
from random import Random
from statistics import fmean, quantiles

from stolek.bots.plans import Bench
from stolek.cli.common import parse_options
from stolek.core.game import AnyGame
from stolek.core.moment import Moment
from stolek.games import brain_of, family_of, game_ids, language_of, painter_of, rules_of
from stolek.games.cards.animazoo.bonuses import lacking
from stolek.scene.painter import with_stand_ins
from stolek.table.frames.narration import beats_of

PERSON_SECONDS = 4.0
#: Painting is slow, and lengths vary less than wins, so only so many games are timed.
TIMED = 40
MOST_STEPS = 3000


def moments(game: AnyGame, seed: int) -> Iterator[tuple[Moment, float]]:
    """Each step of one game, with the seconds that it was waited for."""
    rng, now = Random(seed), Moment.first(game)
    brains = {seat: brain_of(game.about.id)(game, "medium", rng) for seat in range(game.players)}
    bench = Bench(brains, rng)
    while not now.over:
        assert now.count < MOST_STEPS, f"Game {seed} does not end."
        started, alone = bench.seconds, len(now.to_move) == 1 and not now.timer
        now = bench.step(now)
        yield now, PERSON_SECONDS if alone else bench.seconds - started


def row(game: AnyGame, games: int) -> str:
    say = language_of(game.about.id, "en")
    painter = with_stand_ins(painter_of(game.about.id), game, say, wide=True)
    minutes, ends = [], []
    for seed in range(games):
        steps = list(moments(game, seed))
        ends.append(steps[-1][0])
        if seed < TIMED:
            shown = sum(beat.ms for now, _wait in steps for beat in beats_of(painter, now)) / 1000
            minutes.append((shown + sum(wait for _now, wait in steps)) / 60)
    # A shared first place is split among those who share it.
    wins = [[(rank == 1) / end.ranks.count(1) for rank in end.ranks] for end in ends if end.ranks]
    shares = " / ".join(f"{100 * fmean(seat):.0f}" for seat in zip(*wins, strict=True))
    low, *_deciles, high = quantiles(minutes, n=10)
    cells = [f"`{game.about.id}`", game.players, round(fmean(end.count for end in ends))]
    cells += [f"{fmean(minutes):.1f} ({low:.0f}–{high:.0f})", shares]
    note = ""
    if game.about.id == "animazoo":
        whole = fmean(not lacking(zoo, "continents") for end in ends for zoo in end.state.table.zoos)
        note = f"{whole:.0%} of zoos have all five continents"
    return "| " + " | ".join(map(str, [*cells, note])) + " |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", default=[each for each in game_ids() if family_of(each) == "cards"])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--option", action="append")
    asked = parser.parse_args()
    print("| Game | Players | Steps | Minutes (middle 80%) | Wins by seat, % | |\n|---|---|---|---|---|---|")
    for rules in map(rules_of, asked.ids):
        for players in range(rules.about.min_players, rules.about.max_players + 1):
            print(row(rules(players, parse_options(asked.option)), asked.games), flush=True)
