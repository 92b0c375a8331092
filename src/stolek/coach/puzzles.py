"""The puzzles in a game's `puzzles.txt`, which `scripts/find_puzzles.py` writes.

A line has, between tabs: the theme, the difficulty, a position or `-` for the usual start, the moves that
lead from there to the puzzle, and the solution with the answers to it.
"""

from collections.abc import Collection, Iterable, Sequence
from datetime import date
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple
from zlib import crc32

from stolek.core.moment import Moment
from stolek.core.record import Record
from stolek.games import folder_of, game_ids, rules_of

HARDEST = 5


class Puzzle(NamedTuple):
    game: str
    theme: str
    #: From 1 to HARDEST.
    difficulty: int
    position: str | None
    before: tuple[str, ...]
    solution: tuple[str, ...]

    @property
    def id(self) -> str:
        """It depends on the position alone, so progress outlasts a new grading."""
        return f"{crc32(repr((self.position, self.before)).encode()):08x}"

    def start(self) -> Moment:
        return _after(Moment.first(rules_of(self.game)(), self.position), self.before)

    def to_json(self) -> dict[str, Any]:
        named = {"id": self.id, "theme": self.theme, "difficulty": self.difficulty}
        return named | {
            "record": Record.of(self.start()).to_json(),
            "solution": [each.step for each in solved(self)[1:]],
        }


def solved(puzzle: Puzzle) -> list[Moment]:
    """The moments from its start to its end."""
    return _after(puzzle.start(), puzzle.solution).history()[len(puzzle.before) :]


def file_of(game_id: str) -> Path:
    return folder_of(game_id) / "puzzles.txt"


@cache
def games_with_puzzles() -> list[str]:
    return [game_id for game_id in game_ids(with_guests=False) if file_of(game_id).exists()]


@cache
def puzzles_of(game_id: str) -> list[Puzzle]:
    """The easiest first."""
    file = file_of(game_id)
    rows = [line.split("\t") for line in file.read_text("utf-8").splitlines()] if file.exists() else []
    return [
        Puzzle(
            game_id,
            theme,
            int(grade),
            None if start == "-" else start,
            *(tuple(each.split()) for each in moves),
        )
        for theme, grade, start, *moves in rows
    ]


def written(puzzles: Iterable[Puzzle]) -> str:
    rows = [
        (
            each.theme,
            str(each.difficulty),
            each.position or "-",
            " ".join(each.before),
            " ".join(each.solution),
        )
        for each in sorted(puzzles, key=lambda each: (each.difficulty, each.id))
    ]
    return "".join("\t".join(row) + "\n" for row in rows)


def of_the_day(game_id: str, day: date) -> Puzzle:
    """The same for everyone, and none comes again until all have come."""
    puzzles = puzzles_of(game_id)
    return Random(game_id).sample(puzzles, len(puzzles))[day.toordinal() % len(puzzles)]


def following(among: Sequence[Puzzle], solved: Collection[str], last: str = "") -> Puzzle:
    """The next after the `last` that is not solved yet; once all are, simply the next."""
    after = next((place + 1 for place, each in enumerate(among) if each.id == last), 0)
    turned = [*among[after:], *among[:after]]
    return next((each for each in turned if each.id not in solved and each.id != last), turned[0])


def _after(now: Moment, moves: Iterable[str]) -> Moment:
    for move in moves:
        now = now.after_move(now.to_move[0], move)
    return now
