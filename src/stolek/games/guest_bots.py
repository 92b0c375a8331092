"""Bots by name: a level, one that a package adds through the entry point group `stolek.bots`, or a class.

`brain_named` and `outside_bot` import what a name says, so no name from a browser or a file may reach them.
"""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from random import Random

from stolek.bots.brain import GRADES, LEVELS, THINKING_SECONDS, AnyBrain, Brain, unknown_level
from stolek.bots.outsider import Outsider, told
from stolek.core.errors import InvalidSetup
from stolek.core.game import AnyGame
from stolek.core.text import _, quoted
from stolek.games import brain_of

GROUP = "stolek.bots"
#: A seat stores 32 characters.
BOT_NAME = r"\w[\w .-]{0,31}"
#: The rest say who else may sit in a seat.
TAKEN = (*LEVELS, *GRADES, "engine", "human", "here", "phone", "nobody")


@cache
def installed_bots() -> Mapping[str, type[AnyBrain]]:
    """One that cannot be loaded is left out, and the box goes on."""
    # Importing these would cost more than starting a game.
    import logging
    import re
    from importlib.metadata import entry_points

    bots: dict[str, type[AnyBrain]] = {}
    for point in sorted(entry_points(group=GROUP), key=lambda point: (point.name, point.value)):
        try:
            if point.name.lower() in TAKEN or point.name in bots:
                raise ValueError("That name is taken.")
            if not re.fullmatch(BOT_NAME, point.name):
                raise ValueError("A name is up to 32 letters, digits, hyphens, dots and spaces.")
            bots[point.name] = _imported(point.value)
        except ValueError as error:
            logging.getLogger("stolek").warning("The bot %s is left out. %s", point.name, error)
    return bots


def installed_for(game_id: str) -> dict[str, type[AnyBrain]]:
    return {name: kind for name, kind in installed_bots().items() if _plays(kind, game_id)}


def outside_bot(name: str) -> type[AnyBrain] | None:
    """Raises InvalidSetup if the name is a MODULE:CLASS that leads to no brain."""
    return _imported(name) if ":" in name else installed_bots().get(name)


def brain_named(
    name: str, game: AnyGame, rng: Random, seconds: float = THINKING_SECONDS, waits: bool = True
) -> AnyBrain:
    """Raises InvalidSetup."""
    own = brain_of(game.about.id)
    if own.has_level(name):
        return own(game, name, rng, seconds, waits)
    kind = outside_bot(name)
    if kind and _plays(kind, game.about.id):
        return Outsider(name, kind, own(game, "strong", rng, seconds, waits))
    raise unknown_level(name, [*own.levels(), *installed_for(game.about.id)], exists=kind is not None)


def _plays(kind: type[AnyBrain], game_id: str) -> bool:
    ids = kind.game_ids
    return ids is None or game_id in ([ids] if isinstance(ids, str) else ids)


def _imported(name: str) -> type[AnyBrain]:
    path, _colon, member = (part.strip() for part in name.partition(":"))
    if path.endswith(".py") or not all(part.isidentifier() for part in (*path.split("."), member)):
        reason = _("Name a bot as MODULE:CLASS, like my_bot:MyBot, not “{name}”.", name=quoted(name))
        raise InvalidSetup(reason)
    try:
        module = import_module(path)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{path}.".startswith(f"{error.name}."):
            raise InvalidSetup(_("There is no module “{module}”.", module=path)) from None
        reason = _("The module “{module}” cannot be imported. {error}", module=path, error=told(error))
        raise InvalidSetup(reason) from error
    if (kind := getattr(module, member, None)) is None:
        file = getattr(module, "__file__", None) or path
        raise InvalidSetup(_("There is no class “{name}” in {file}.", name=member, file=file))
    if not (isinstance(kind, type) and issubclass(kind, Brain)):
        raise InvalidSetup(_("“{name}” is not a subclass of stolek.kit.Brain.", name=name))
    if misspelt := _misspelt_expert(kind):
        raise InvalidSetup(
            _("“{name}” has a method {method}. Should that be expert?", name=name, method=misspelt)
        )
    return kind


def _misspelt_expert(kind: type[AnyBrain]) -> str | None:
    """Such a bot would play at random, and nobody would be told."""
    from difflib import get_close_matches

    if any(
        getattr(kind, method) is not getattr(Brain, method) for method in ("choose", "expert", "sensible")
    ):
        return None
    return next(iter(get_close_matches("expert", set(dir(kind)) - set(dir(Brain)), cutoff=0.8)), None)
