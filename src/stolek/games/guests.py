"""Games that other packages add through the entry point group `stolek.games`.

Each is tried out once, as far as the shelf needs it. One that fails is left out, and the box goes on.
"""

import logging
import re
from collections.abc import Collection, Mapping
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path
from typing import NamedTuple

from stolek.bots.brain import Brain
from stolek.core.game import AnyGame, Game, OpenGame
from stolek.games.parts import PICTURES, defined_in, optional_in, rules_template
from stolek.language import LANGUAGES, language
from stolek.scene.examples import cover_picture, example_picture
from stolek.scene.painter import Painter

GROUP = "stolek.games"
#: An id stands in addresses and file names. `all` asks for the whole rule book.
GAME_ID = re.compile(r"(?!all$)[a-z][a-z0-9-]{0,39}")


class Guests(NamedTuple):
    #: By id: the package of each game that works, and why each other one does not.
    packages: Mapping[str, str]
    faults: Mapping[str, str]


@cache
def guests(taken: Collection[str]) -> Guests:
    packages: dict[str, str] = {}
    faults: dict[str, str] = {}
    for point in sorted(entry_points(group=GROUP), key=lambda point: (point.name, point.value)):
        try:
            if point.name in taken or point.name in packages:
                raise ValueError("another game has that id")
            _try_out(point.name, point.value)
        except (Exception, SystemExit) as error:
            faults[point.name] = fault = f"{type(error).__name__}: {error}"
            logging.getLogger("stolek").warning(
                "The game %s from %s is left out. %s", point.name, point.value, fault
            )
        else:
            packages[point.name] = point.value
    return Guests(packages, faults)


def family_for(rules: type[AnyGame]) -> str:
    """The shelf that a guest stands on."""
    return "dice" if rules.about.dice else "boards" if issubclass(rules, OpenGame) else "cards"


def _try_out(game_id: str, package: str) -> None:
    if not GAME_ID.fullmatch(game_id):
        raise ValueError("an id is up to 40 small letters, digits and hyphens, and is not “all”")
    rules = defined_in(f"{package}.rules", Game)
    if rules.about.id != game_id:
        raise ValueError(f"the entry point is named {game_id}, but About.id is {rules.about.id}")
    optional_in(f"{package}.bot", Brain)
    folder = Path(import_module(package).__path__[0])
    for code in LANGUAGES:
        say = language(code, folder)
        for words in (rules.about.title, rules.about.tagline):
            say(words)
        rules_template(folder, code).render(game=rules(), paper=False, **dict.fromkeys(PICTURES, ""))
        for picture in (cover_picture, example_picture):
            picture(defined_in(f"{package}.scene", Painter), rules(), say)
