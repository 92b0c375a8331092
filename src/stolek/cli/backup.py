"""`stolek backup` and `stolek restore`."""

from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from stolek.cli.common import Database, speaker
from stolek.core.text import _, printable

Backup: TypeAlias = Annotated[Path, typer.Argument(metavar="FILE", help="The backup, a SQLite file.")]


def backup(file: Backup, db: Database = None) -> None:
    """Copy all games and families into one file. The server may be running."""
    from stolek.storage.backup import back_up
    from stolek.storage.engine import url_of

    games = back_up(url_of(db), file.expanduser())
    print(speaker()(_("The backup is in {file}. Games: {n}.", file=printable(str(file)), n=games)))


def restore(file: Backup, db: Database = None) -> None:
    """Replace all games and families with a backup's. The server may be running."""
    from stolek.storage import backup
    from stolek.storage.engine import url_of

    games, kept = backup.restore(url_of(db), file.expanduser())
    print(speaker()(_("The backup is restored. Games: {n}.", n=games)))
    if kept:
        print(speaker()(_("What was there before is kept in {file}.", file=printable(str(kept)))))
