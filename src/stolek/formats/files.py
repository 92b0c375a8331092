"""Reading and writing game files of any kind."""

import re
from collections.abc import Iterator
from itertools import chain
from math import inf
from typing import BinaryIO

from stolek.core.errors import InvalidRecord
from stolek.core.game import AnyGame
from stolek.core.text import _, quoted
from stolek.formats.budget import StepBudget
from stolek.formats.portable.kinds import KINDS
from stolek.formats.portable.results import UNKNOWN
from stolek.formats.portable.writing import write_portable, written_result
from stolek.formats.records import read_records, write_record
from stolek.formats.saved import BadGame, SavedGame
from stolek.games import language_for

__all__ = [
    "SavedGame",
    "complaint",
    "ending_of",
    "endings_for",
    "read_games",
    "result_in_a_file",
    "unreadable",
    "write_game",
]

JSON_ENDINGS = ("json", "jsonl", "ndjson")
PORTABLE_ENDINGS = ("pgn", "pdn")
#: Safari adds `.txt` to the name of what comes as plain text.
MEDIA_TYPES = {
    "json": "application/json",
    "pgn": "application/vnd.chess-pgn; charset=utf-8",
    "pdn": "application/x-draughts-pdn; charset=utf-8",
}

#: PGN begins with a bracket or a brace too, but a tag's name or a comment follows it.
_LIKE_JSON = re.compile(r'[\s\[]*(\{\s*("[^"]*"\s*:|\})|\])')


def read_games(file: BinaryIO, name: str, most_steps: float = inf) -> Iterator[SavedGame | InvalidRecord]:
    """Each game in turn, or what is wrong with it. A fault of the whole file comes last; none is raised.

    Raises BudgetSpent once more than `most_steps` have been tried.
    """
    # Their patterns take a while to compile, which a first game need not wait for.
    from stolek.formats.encodings import decoded
    from stolek.formats.portable.reading import read_portable

    ending, found, budget = ending_of(name), False, StepBudget(most_steps)
    try:
        pieces = decoded(file)
        head = next(pieces)
        is_json = ending in JSON_ENDINGS or (ending not in PORTABLE_ENDINGS and _LIKE_JSON.match(head))
        text = chain([head], pieces)
        for game in read_records(text, budget) if is_json else read_portable(text, ending, budget):
            found = True
            yield game
        if not found:
            yield InvalidRecord(_("The file holds no game."))
    except InvalidRecord as refusal:
        yield refusal
    except OSError as error:
        yield unreadable(name, error)


def unreadable(name: object, error: OSError) -> InvalidRecord:
    return InvalidRecord(_("{file} cannot be read: {cause}.", file=name, cause=error.strerror or error))


def complaint(refusal: InvalidRecord, code: str) -> str:
    """What `read_games` found wrong, in the language with this code. It may quote a game's own texts."""
    game_id = refusal.game_id if isinstance(refusal, BadGame) else None
    return language_for(game_id, code)(refusal.reason)


def ending_of(name: str) -> str:
    return name.rpartition(".")[2].lower()


def endings_for(game: AnyGame) -> list[str]:
    kind = KINDS.get(game.about.id)
    return ["json", kind.ending] if kind else ["json"]


def result_in_a_file(saved: SavedGame) -> str:
    """As PGN or PDN would give it. Empty if it is unknown."""
    kind = KINDS.get(saved.now.game.about.id)
    result = written_result(saved, kind) if kind else saved.tags.get("Result", "")
    return "" if result == UNKNOWN else result


def write_game(saved: SavedGame, ending: str) -> str:
    """Text to be saved as UTF-8. Raises InvalidRecord for an ending that is not among `endings_for`."""
    game = saved.now.game
    if ending not in endings_for(game):
        wanted = {"game": game.about.id, "ending": quoted(ending), "endings": ", ".join(endings_for(game))}
        raise InvalidRecord(_("{game} cannot be saved as {ending}. Choose from: {endings}.", **wanted))
    return write_record(saved) if ending == "json" else write_portable(saved, KINDS[game.about.id])
