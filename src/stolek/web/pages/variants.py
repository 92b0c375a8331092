"""A game's players and house rules in an address: that of its rules page, its picture or its PDF.

The query holds the lobby's own fields for the options, and `players` and `children`, as in
`?players=3&children=0,2&option-trap=two-turns`. Whatever it leaves out is as usual.
"""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import quote, urlencode

from stolek.core.game import AnyGame
from stolek.core.options import Plain
from stolek.games import rules_of
from stolek.table.model.setup import SEATS_KIND, with_head_starts
from stolek.web.pages import option_fields

PLAYERS, CHILDREN = "players", "children"
#: What tells a lobby which evening or game goes on.
_LOBBY = ("after", "from", "step", "moves")


class Variant(NamedTuple):
    """A key to what has been drawn. Without players or options, it is the game as it comes."""

    game: str
    players: int | None = None
    options: tuple[tuple[str, Plain], ...] = ()

    def rules(self) -> AnyGame:
        return rules_of(self.game)(self.players, dict(self.options))


def asked(game_id: str, query: Mapping[str, str]) -> Variant:
    """Raises InvalidSetup, in the words of the lobby's form."""
    rules, count = rules_of(game_id), query.get(PLAYERS)
    typed = typed_options(query, rules)
    if not (typed or PLAYERS in query or CHILDREN in query):
        return Variant(game_id)
    players = _players(count, rules)
    game = option_fields.game(option_fields.fields_of(rules()) | typed, rules, players)
    children = query.get(CHILDREN, "").split(",", game.players)
    options = with_head_starts(
        rules, game.spelled_options(), [str(seat) in children for seat in range(game.players)]
    )
    return Variant(game_id, players, tuple(rules(players, options).spelled_options().items()))


def typed_options(query: Mapping[str, str], rules: type[AnyGame]) -> dict[str, str]:
    return {name: value for name, value in option_fields.read(query, rules).items() if name in query}


def fields_of(game: AnyGame) -> dict[str, str]:
    spelled, declared = game.spelled_options(), game.declared_options()
    ahead = next((spelled[name] for name in declared if declared[name].kind == SEATS_KIND), "")
    return {PLAYERS: str(game.players), CHILDREN: str(ahead)} | option_fields.fields_of(game)


def of_the_lobby(query: Mapping[str, str]) -> dict[str, str]:
    return {name: query[name] for name in _LOBBY if name in query}


def as_query(fields: Mapping[str, str]) -> str:
    # A switch of language comes back to no address with a plus sign.
    return f"?{urlencode(fields, quote_via=quote)}" if fields else ""


def _players(typed: str | None, rules: type[AnyGame]) -> int | None:
    if typed is None:
        return None
    return rules.checked_players(int(typed) if typed.isdecimal() and len(typed) < 4 else typed)
