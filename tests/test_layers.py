"""What is written once for all games names none of them."""

import re

import pytest

from stolek.games import game_ids, language_of, rules_of
from stolek.language import LANGUAGES, PACKAGE


def names():
    for game in game_ids():
        yield from (game, game.replace("-", "_"))
        yield from (language_of(game, code)(rules_of(game).about.title) for code in LANGUAGES)


@pytest.mark.parametrize("layer", ["core", "scene", "bots", "people", "table", "storage", "hosts", "web"])
def test_no_games_name_appears(layer):
    name = re.compile(rf"\b({'|'.join(map(re.escape, names()))})\b", re.IGNORECASE)
    files = [file for file in (PACKAGE / layer).rglob("*.*") if file.suffix != ".pyc"]
    assert files
    assert [(file.name, found) for file in files for found in name.findall(file.read_text("utf-8"))] == []
