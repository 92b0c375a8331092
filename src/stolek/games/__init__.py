"""Finds the games. Every folder `FAMILY/NAME` with a `rules.py` is one; nothing lists them.

A game's parts are loaded only when asked for, so playing one game imports neither the others nor any art.
"""

import os
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from stolek.core.errors import InvalidRecord, InvalidSetup
from stolek.core.game import AnyGame, Game
from stolek.core.moment import Moment
from stolek.core.record import Record
from stolek.core.text import _, quoted

if TYPE_CHECKING:
    from pathlib import Path

    from jinja2 import Template

    from stolek.bots.brain import AnyBrain
    from stolek.language import Language
    from stolek.scene.painter import AnyPainter

FAMILIES = ("race", "boards", "dice", "cards")


@cache
def _packages() -> dict[str, str]:
    # `os` rather than `pathlib`, whose import would cost more than starting a game.
    return {
        name.replace("_", "-"): f"{__name__}.{family}.{name}"
        for family in FAMILIES
        for name in sorted(os.listdir(f"{__path__[0]}/{family}"))  # noqa: PTH208
        if os.access(f"{__path__[0]}/{family}/{name}/rules.py", os.F_OK)
    }


def game_ids() -> list[str]:
    return list(_packages())


def family_of(game_id: str) -> str:
    return _package(game_id).split(".")[-2]


def rules_of(game_id: str) -> type[AnyGame]:
    return _defined_in(f"{_package(game_id)}.rules", Game)


def painter_of(game_id: str) -> "type[AnyPainter]":
    from stolek.scene.painter import Painter

    return _defined_in(f"{_package(game_id)}.scene", Painter)


@cache
def brain_of(game_id: str) -> "type[AnyBrain]":
    """A game without choices needs no `bot.py`."""
    from stolek.bots.brain import Brain

    has_own = (folder_of(game_id) / "bot.py").exists()
    return _defined_in(f"{_package(game_id)}.bot", Brain) if has_own else Brain


@cache
def folder_of(game_id: str) -> "Path":
    from pathlib import Path

    return Path(import_module(_package(game_id)).__path__[0])


def language_of(game_id: str, code: str) -> "Language":
    from stolek.language import language

    return language(code, folder_of(game_id))


def rules_page(game: AnyGame, code: str) -> str:
    """The rules as Markdown, right for this game's options. The file is a Jinja template that sees `game`."""
    return _rules_template(game.about.id, code).render(game=game)


@cache
def _rules_template(game_id: str, code: str) -> "Template":
    from jinja2 import StrictUndefined, Template

    source = (folder_of(game_id) / f"rules.{code}.md").read_text(encoding="utf-8")
    template: Template = Template(
        source, undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True
    )
    return template


def replayed(record: Record) -> Moment:
    try:
        rules = rules_of(record.game)
    except InvalidSetup as refusal:
        raise InvalidRecord(refusal.reason) from None
    return record.replay(rules)


def _package(game_id: str) -> str:
    if game_id not in _packages():
        known = ", ".join(_packages())
        raise InvalidSetup(
            _("There is no game “{name}”. Choose from: {known}.", name=quoted(game_id), known=known)
        )
    return _packages()[game_id]


@cache
def _defined_in(module: str, base: type) -> type[Any]:
    (found,) = (
        member
        for member in vars(import_module(module)).values()
        if isinstance(member, type) and issubclass(member, base) and member.__module__ == module
    )
    return found
