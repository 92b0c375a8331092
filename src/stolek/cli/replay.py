"""`stolek replay`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from stolek.cli.common import AsJson, speaker
from stolek.core.errors import InvalidRecord
from stolek.core.moment import Moment
from stolek.core.text import Text, _, printable
from stolek.formats.files import SavedGame, complaint, read_games, unreadable

GameFile: TypeAlias = Annotated[Path, typer.Argument(help="A file of records, PGN or PDN.")]


class Reading:
    """A file's good games with their numbers. It complains of the bad ones as it goes."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.failed = False

    def __iter__(self) -> Iterator[tuple[int, SavedGame]]:
        try:
            opened = self.file.open("rb")
        except OSError as error:
            raise unreadable(self.file, error) from None
        with opened:
            for number, game in enumerate(read_games(opened, self.file.name), start=1):
                if isinstance(game, InvalidRecord):
                    self.complain(game)
                else:
                    yield number, game

    def complain(self, refusal: InvalidRecord) -> None:
        self.failed = True
        typer.echo(printable(complaint(refusal, speaker().code)), err=True)


def replay(file: GameFile, as_json: AsJson = False) -> None:
    """Check every game in a file, and say how each one stands."""
    say, reading = speaker(), Reading(file)
    for number, saved in reading:
        print(json.dumps(_summary(saved.now)) if as_json else printable(say(_sentence(number, saved))))
    if reading.failed:
        raise typer.Exit(1)


def _summary(now: Moment) -> dict[str, object]:
    position = now.position
    return {
        "game": now.game.about.id,
        "steps": now.count,
        "over": now.over,
        "to_move": now.to_move,
        "scores": now.scores,
        "ranks": now.ranks,
        "moves": {seat: list(now.moves(seat)) for seat in now.to_move},
        **({} if position is None else {"position": position}),
    }


def _sentence(number: int, saved: SavedGame) -> Text:
    now, names = saved.now, " – ".join(" ".join(name.split()) or "?" for name in saved.names)
    title = f"{number} ({names})" if any(saved.names) else number
    if now.ranks:
        standing = _("finished, with ranks {ranks}", ranks=list(now.ranks))
    elif result := saved.tags.get("Result"):
        standing = _("recorded as {result}", result=result)
    else:
        standing = _("not finished")
    return _(
        "Game {n}: {game}; steps: {steps}; scores: {scores}; {standing}.",
        n=title,
        game=now.game.about.id,
        steps=now.count,
        scores=list(now.scores),
        standing=standing,
    )
