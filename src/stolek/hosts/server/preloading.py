"""Loads before the first request what every table would otherwise wait for on the event loop."""

from importlib import import_module

from stolek.games import brain_of, game_ids, language_of, painter_of, rules_of
from stolek.language import LANGUAGES, language
from stolek.scene.painter import with_stand_ins


def preload() -> None:
    for code in LANGUAGES:
        language(code)
    for game in game_ids():
        for part_of in (rules_of, painter_of, brain_of):
            part_of(game)
        for code in LANGUAGES:
            language_of(game, code)
    for game in game_ids(with_guests=False):
        # Some take long to work out where their squares lie, and then keep it.
        for wide in (False, True):
            with_stand_ins(painter_of(game), rules_of(game)(), language_of(game, "en"), wide).board()
    for module in ("babel.dates", "stolek.formats.printing.book"):
        import_module(module)
