"""What the commands share: arguments, and the user's language."""

import locale
import os
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from stolek.core.errors import InvalidSetup
from stolek.core.text import Text, _, printable, quoted
from stolek.games import language_for
from stolek.games.guest_bots import TAKEN
from stolek.language import Language, choose_language


class Lang(StrEnum):
    cs = "cs"
    en = "en"


GameId: TypeAlias = Annotated[str, typer.Argument(metavar="GAME", help="An id from `stolek games`.")]
Players: TypeAlias = Annotated[
    int | None, typer.Option(help="How many play; two unless the game needs more.")
]
Options: TypeAlias = Annotated[
    list[str] | None, typer.Option("--option", metavar="NAME=VALUE", help="A rule option; may be repeated.")
]
Position: TypeAlias = Annotated[str | None, typer.Option(metavar="FEN", help="Start from this position.")]
Seed: TypeAlias = Annotated[int | None, typer.Option(help="Makes chance and the bots repeatable.")]
Database: TypeAlias = Annotated[
    str | None,
    typer.Option(envvar="STOLEK_DB", metavar="URL", help="A file's path, sqlite:///FILE or postgresql://…"),
]
AsJson: TypeAlias = Annotated[bool, typer.Option("--json", help="Print JSON.")]
InLanguage: TypeAlias = Annotated[Lang | None, typer.Option(help="The default is the system's language.")]


def speaker(lang: Lang | None = None, game_id: str | None = None) -> Language:
    settings = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    system = next(filter(None, settings), None) or (locale.getlocale()[0] or "").replace("Czech", "cs")
    code = lang.value if lang else choose_language([system])
    return language_for(game_id, code)


def complain(reason: Text, say: Language | None = None) -> None:
    print(printable((say or speaker())(reason)), file=sys.stderr)


def parse_options(given: list[str] | None) -> dict[str, str]:
    options = {}
    for option in given or ():
        name, equals, value = option.partition("=")
        if not equals:
            raise InvalidSetup(_("Write an option as NAME=VALUE, not “{given}”.", given=quoted(option)))
        options[name.strip()] = value.strip()
    return options


def parse_list(given: str) -> list[str]:
    return [name.strip() for name in given.split(",")]


def parse_bots(given: str) -> list[str]:
    """Capitals count only in the names of outside bots, whose modules may lie in the current folder."""
    names = parse_list(given)
    if any(":" in name for name in names) and str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    return [name.lower() if name.lower() in TAKEN else name for name in names]
