"""`stolek convert`."""

from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Annotated

import typer

from stolek.cli.replay import GameFile, Reading
from stolek.core.errors import InvalidRecord, Refusal
from stolek.core.text import _
from stolek.formats.atomic_write import atomic_write, unwritable
from stolek.formats.files import ending_of, write_game

ENDINGS = ("json", "jsonl", "pgn", "pdn")


def convert(
    source: GameFile,
    target: Annotated[Path, typer.Argument(help="Its ending chooses: .json, .jsonl, .pgn or .pdn.")],
) -> None:
    """Save a file's games as records, PGN or PDN."""
    ending, reading = ending_of(target.name), Reading(source)
    if ending not in ENDINGS:
        raise Refusal(_("The new file’s name must end in one of: {endings}.", endings=", ".join(ENDINGS)))
    try:
        if source.exists() and target.exists() and source.samefile(target):
            raise Refusal(_("The new file must not be the one that is read."))
        games = _written(reading, ending.removesuffix("l"))
        if first := list(islice(games, 2)):
            with (
                atomic_write(target) as new,
                new.open("w", encoding="utf-8", newline="\n") as file,
            ):
                file.writelines(_joined(chain(first, games), ending, several=len(first) > 1))
    except OSError as error:
        raise unwritable(target, error) from None
    if reading.failed:
        raise typer.Exit(1)


def _written(reading: Reading, ending: str) -> Iterator[str]:
    for number, saved in reading:
        try:
            yield write_game(saved, ending)
        except InvalidRecord as refusal:
            reading.complain(InvalidRecord(_("Game {n}: {reason}", n=number, reason=refusal.reason)))


def _joined(games: Iterator[str], ending: str, several: bool) -> Iterator[str]:
    as_list = several and ending == "json"
    between = ",\n" if as_list else "\n" if ending == "jsonl" else "\n\n"
    for number, game in enumerate(games):
        yield (between if number else "[\n" if as_list else "") + game.rstrip("\n")
    yield "\n]\n" if as_list else "\n"
