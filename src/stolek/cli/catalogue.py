"""`stolek games` and `stolek rules`."""

import json
import sys

from stolek import _api
from stolek.cli.common import AsJson, GameId, InLanguage, Options, Players, parse_options, speaker
from stolek.core.text import _
from stolek.games import rules_of, rules_page


def games(as_json: AsJson = False, lang: InLanguage = None) -> None:
    """List the games."""
    from rich.console import Console
    from rich.table import Table

    catalogue = _api.games()
    if as_json:
        print(json.dumps([game._asdict() for game in catalogue], indent=2))
        return
    say = speaker(lang)
    table = Table(*map(say, ("id", _("Game"), _("Players"), _("Age"), _("Minutes"))), box=None)
    for game in catalogue:
        players = "–".join(map(str, dict.fromkeys((game.min_players, game.max_players))))
        table.add_row(
            game.id, game.names[say.code], players, f"{game.min_age}+", "{}–{}".format(*game.minutes)
        )
    Console().print(table)


def rules(game: GameId, lang: InLanguage = None, players: Players = None, option: Options = None) -> None:
    """Show a game's rules."""
    from rich.console import Console
    from rich.markdown import Markdown

    page = rules_page(rules_of(game)(players, parse_options(option)), speaker(lang).code)
    if sys.stdout.isatty():
        Console().print(Markdown(page))
    else:
        print(page, end="")
