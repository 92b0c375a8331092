"""`stolek print`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from stolek.cli.common import InLanguage, Options, parse_options, speaker
from stolek.core.errors import Refusal
from stolek.core.text import _
from stolek.formats.atomic_write import atomic_write


class Paper(StrEnum):
    a4 = "a4"
    letter = "letter"


def print_(
    game: Annotated[str, typer.Argument(metavar="GAME", help="An id from `stolek games`, or `all`.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.pdf", help="The file to write.")],
    paper: Annotated[Paper, typer.Option(case_sensitive=False)] = Paper.a4,
    lang: InLanguage = None,
    players: Annotated[int | None, typer.Option(help="The default is pieces for a full table.")] = None,
    option: Options = None,
) -> None:
    """Make a PDF of a game's rules and things to cut out; with `all`, of the whole rule book."""
    from stolek.formats.printing.book import printed_game, rule_book

    code = speaker(lang).code
    if game != "all":
        pdf = printed_game(game, code, paper.value, players, parse_options(option))
    elif option or players is not None:
        raise Refusal(_("Options and players belong to one game, not to the whole rule book."))
    else:
        pdf = rule_book(code, paper.value)
    with atomic_write(output) as new:
        new.write_bytes(pdf)
