"""`stolek replay`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from stolek.cli.common import AsJson, complain, speaker
from stolek.core.errors import InvalidRecord
from stolek.core.moment import Moment
from stolek.core.record import Record
from stolek.core.text import Text, _
from stolek.formats.records import read_records
from stolek.games import replayed


def replay(file: Annotated[Path, typer.Argument(help="A file of records.")], as_json: AsJson = False) -> None:
    """Check every game in a file, and say how each one stands."""
    say, failed = speaker(), False
    for number, data in enumerate(_records_in(file), start=1):
        game_id = None
        try:
            record = Record.from_json(data)
            game_id = record.game
            now = replayed(record)
        except InvalidRecord as refusal:
            failed = True
            complain(_("Game {n}: {reason}", n=number, reason=refusal.reason), speaker(None, game_id))
        else:
            print(json.dumps(_summary(now)) if as_json else say(_sentence(number, now)))
    if failed:
        raise typer.Exit(1)


def _records_in(file: Path) -> Iterator[object]:
    try:
        with file.open("rb") as opened:
            yield from read_records(opened)
    except OSError as error:
        raise InvalidRecord(_("{file} cannot be read: {cause}.", file=file, cause=error.strerror)) from None


def _summary(now: Moment) -> dict[str, object]:
    position = now.game.position(now.state)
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


def _sentence(number: int, now: Moment) -> Text:
    standing = _("finished, with ranks {ranks}", ranks=list(now.ranks)) if now.ranks else _("not finished")
    return _(
        "Game {n}: {game}; steps: {steps}; scores: {scores}; {standing}.",
        n=number,
        game=now.game.about.id,
        steps=now.count,
        scores=list(now.scores),
        standing=standing,
    )
