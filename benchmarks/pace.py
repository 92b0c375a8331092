"""How many throws and minutes the dice and race games take.

python benchmarks/pace.py [GAME ...] [--level medium]   # a table, for three players
python benchmarks/pace.py --write                       # the lobby's minutes, for each game with `quick`

Minutes are those of people who choose as the bots do: every beat of a watching screen, the table's pause
before a move that it makes for them, TAP_SECONDS for an only move and CHOICE_SECONDS for any other.
"""

import argparse
from collections.abc import Iterator, Mapping
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from stolek.bots.plans import Bench
from stolek.core.events import Wasted
from stolek.core.game import AnyGame
from stolek.core.moment import Moment
from stolek.core.options import QUICK, Preset
from stolek.core.outside import Throw
from stolek.games import brain_of, family_of, game_ids, language_of, measured_minutes, painter_of, rules_of
from stolek.scene.painter import with_stand_ins
from stolek.table.frames.narration import beats_of
from stolek.table.play.automatic import FORCED_SECONDS
from stolek.web.pages.rules_form import presets_of

TAP_SECONDS, CHOICE_SECONDS = 2.0, 4.0
#: Games are played until they have had so many throws in all, within these numbers of games.
THROWS, FEWEST, MOST = 8000, 21, 101
THROWN = [each for each in game_ids(with_guests=False) if family_of(each) in ("race", "dice")]


class Length(NamedTuple):
    throws: float
    minutes: float
    #: The longest run of one player's throws that moved nothing.
    idle: float


def moments(game: AnyGame, seed: int, level: str = "medium") -> Iterator[tuple[Moment, Moment]]:
    """Before and after each step."""
    rng, now = Random(seed), Moment.first(game)
    bench = Bench({seat: brain_of(game.about.id)(game, level, rng) for seat in range(game.players)}, rng)
    while not now.over:
        yield now, (now := bench.step(now))


def length(game: AnyGame, seed: int, level: str = "medium") -> Length:
    say = language_of(game.about.id, "en")
    painter = with_stand_ins(painter_of(game.about.id), game, say, wide=True)
    throws, seconds, runs, idle = 0, 0.0, [0] * game.players, 0
    for before, after in moments(game, seed, level):
        seconds += sum(beat.ms for beat in beats_of(painter, after)) / 1000
        if isinstance(throw := before.chance, Throw):
            is_wasted = any(isinstance(event, Wasted) for event in after.events)
            runs[throw.seat] = runs[throw.seat] + 1 if is_wasted else 0
            throws, idle = throws + 1, max(idle, *runs)
        elif after.actor is not None:
            seconds += seconds_to_move(before, after.actor)
    return Length(throws, seconds / 60, idle)


def seconds_to_move(now: Moment, seat: int) -> float:
    if now.forced_move(seat):
        return FORCED_SECONDS
    return TAP_SECONDS if len(now.moves(seat)) == 1 else CHOICE_SECONDS


def lengths(game: AnyGame, level: str = "medium") -> list[Length]:
    played: list[Length] = []
    while len(played) < FEWEST or (len(played) < MOST and sum(each.throws for each in played) < THROWS):
        played.append(length(game, len(played), level))
    return played


def rounded(minutes: float) -> int:
    """No finer than a median of so few games is good for."""
    return max(1, round(minutes)) if minutes < 20 else 5 * round(minutes / 5)


def presets(game_id: str) -> Mapping[str, Preset]:
    return presets_of(rules_of(game_id))[0] or {"": Preset(rules_of(game_id).about.title, {})}


def print_table(ids: list[str], level: str) -> None:
    print("| Game | Rules | Throws | Longest idle run (worst) | Minutes |\n|---|---|---|---|---|")
    for game_id in ids:
        for name, preset in presets(game_id).items():
            played = lengths(rules_of(game_id)(3, preset.options), level)
            throws, minutes, idle = (median(each) for each in zip(*played, strict=True))
            cells = [f"`{game_id}`", f"`{name}`" if name else "", f"{throws:.0f}"]
            cells += [f"{idle:.0f} ({max(each.idle for each in played)})", f"{minutes:.1f}"]
            print("| " + " | ".join(cells) + " |", flush=True)


def write_minutes() -> None:
    lines = [
        '"""Median minutes by game, preset and players. `python benchmarks/pace.py --write` writes this."""',
        "",
        "MINUTES: dict[str, dict[str, dict[int, int]]] = {",
    ]
    for rules in (each for each in map(rules_of, THROWN) if QUICK in each.presets):
        lines.append(f'    "{rules.about.id}": {{')
        for name, preset in presets(rules.about.id).items():
            by_players = {
                players: rounded(median(each.minutes for each in lengths(rules(players, preset.options))))
                for players in range(rules.about.min_players, rules.about.max_players + 1)
            }
            lines.append(f'        "{name}": {by_players},')
            print(rules.about.id, name, by_players, flush=True)
        lines.append("    },")
    Path(measured_minutes.__file__).write_text("\n".join([*lines, "}", ""]), encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", default=THROWN)
    parser.add_argument("--level", default="medium")
    parser.add_argument("--write", action="store_true")
    asked = parser.parse_args()
    if asked.write:
        write_minutes()
    else:
        print_table(asked.ids, asked.level)
