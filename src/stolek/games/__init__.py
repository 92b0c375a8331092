"""Finds the games. Every folder `FAMILY/NAME` with a `rules.py` is one; nothing lists them.

`FAMILY/_shared` is no game. A folder in it may have a `rules.py` that games extend, and such a game takes the
`bot.py`, `appraiser.py`, `paper.py` or `encoding.py` beside those rules unless it has its own.

A game's parts are loaded only when asked for, so playing one game imports neither the others nor any art,
and does not look for the games of other packages.
"""

import os
from collections.abc import Collection
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from stolek.core.errors import InvalidRecord, InvalidSetup
from stolek.core.game import AnyGame, Game
from stolek.core.moment import Moment
from stolek.core.record import Record
from stolek.core.text import _, quoted
from stolek.games.parts import PICTURES as PICTURES
from stolek.games.parts import defined_in, optional_in, rules_template

if TYPE_CHECKING:
    from pathlib import Path

    from stolek.bots.appraisal import AnyAppraiser
    from stolek.bots.brain import AnyBrain
    from stolek.core.course import Course
    from stolek.core.encoding import AnyEncoding
    from stolek.games.guests import Guests
    from stolek.language import Language
    from stolek.scene.painter import AnyPainter
    from stolek.scene.paper import AnyOutfit

#: The families, with their titles.
SHELVES = {"race": _("Races"), "boards": _("Board games"), "dice": _("Dice games"), "cards": _("Card games")}
FAMILIES = tuple(SHELVES)


@cache
def _own() -> dict[str, str]:
    # `os` rather than `pathlib`, whose import would cost more than starting a game.
    return {
        name.replace("_", "-"): f"{__name__}.{family}.{name}"
        for family in FAMILIES
        for name in sorted(os.listdir(f"{__path__[0]}/{family}"))  # noqa: PTH208
        if not name.startswith("_") and os.access(f"{__path__[0]}/{family}/{name}/rules.py", os.F_OK)
    }


def _guests() -> "Guests":
    from stolek.games.guests import guests

    return guests(tuple(_own()))


def game_ids(with_guests: bool = True) -> list[str]:
    return [*_own(), *(_guests().packages if with_guests else ())]


def family_of(game_id: str) -> str:
    if game_id in _own():
        return _own()[game_id].split(".")[-2]
    from stolek.games.guests import family_for

    return family_for(rules_of(game_id))


def rules_of(game_id: str) -> type[AnyGame]:
    return defined_in(f"{_package(game_id)}.rules", Game)


@cache
def painter_of(game_id: str) -> "type[AnyPainter]":
    from stolek.scene.painter import Painter

    return defined_in(f"{_package(game_id)}.scene", Painter)


@cache
def brain_of(game_id: str) -> "type[AnyBrain]":
    """A game without choices needs no `bot.py`."""
    from stolek.bots.brain import Brain

    return _nearest(game_id, "bot", Brain) or Brain


def appraiser_for(game: AnyGame) -> "AnyAppraiser":
    from stolek.bots.appraisal import Appraiser

    kind: type[AnyAppraiser] = _nearest(game.about.id, "appraiser", Appraiser) or Appraiser
    return kind(game, brain_of(game.about.id))


def course_of(game_id: str) -> "Course":
    from stolek.core.course import Course

    kind: type[Course] = _nearest(game_id, "course", Course) or Course
    return kind()


def outfit_of(game_id: str) -> "type[AnyOutfit]":
    """A game without a `paper.py` is printed with its empty board."""
    from stolek.scene.paper import Outfit

    return _nearest(game_id, "paper", Outfit) or Outfit


def encoding_of(game_id: str) -> "type[AnyEncoding] | None":
    from stolek.core.encoding import Encoding

    return _nearest(game_id, "encoding", Encoding)


@cache
def folder_of(game_id: str) -> "Path":
    from pathlib import Path

    return Path(import_module(_package(game_id)).__path__[0])


@cache
def language_of(game_id: str, code: str) -> "Language":
    from stolek.language import language

    return language(code, folder_of(game_id))


def language_for(game_id: str | None, code: str) -> "Language":
    """As `language_of`, for an id that somebody has typed. Without such a game, it has the common texts."""
    from stolek.language import language

    return language_of(game_id, code) if game_id and game_id in game_ids() else language(code)


def rules_page(game: AnyGame, code: str, paper: bool = False, pictures: Collection[str] = ()) -> str:
    """The rules as Markdown, right for this game's options, and for a screen or for paper.

    Each of the `PICTURES` that is asked for is an image whose address is its name.
    """
    import re

    from stolek.language.typography import typeset

    images = {name: f"![]({name})" if name in pictures else "" for name in PICTURES}
    page = rules_template(folder_of(game.about.id), code).render(game=game, paper=paper, **images)
    return typeset(re.sub(r"\n{3,}", "\n\n", page), code)


def replayed(record: Record) -> Moment:
    try:
        rules = rules_of(record.game)
    except InvalidSetup as refusal:
        raise InvalidRecord(refusal.reason) from None
    return record.replay(rules)


def _nearest(game_id: str, module: str, base: type) -> type[Any] | None:
    """From the game's own folder, or else from beside the rules that it extends. A guest has only its own."""
    packages = [_package(game_id)]
    if game_id in _own():
        extended = (rules.__module__ for rules in rules_of(game_id).__mro__[1:])
        packages += [name.removesuffix(".rules") for name in extended if name.endswith(".rules")]
    return next(filter(None, (optional_in(f"{package}.{module}", base) for package in packages)), None)


def _package(game_id: str) -> str:
    if package := _own().get(game_id) or _guests().packages.get(game_id):
        return package
    name = quoted(game_id)
    if fault := _guests().faults.get(game_id):
        raise InvalidSetup(_("The added game “{name}” cannot be loaded. {fault}", name=name, fault=fault))
    known = ", ".join(game_ids())
    raise InvalidSetup(_("There is no game “{name}”. Choose from: {known}.", name=name, known=known))
