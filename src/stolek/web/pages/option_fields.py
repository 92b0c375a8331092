"""A game's options as the fields of a form, and which of them a refusal is about."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from stolek.core.errors import InvalidOption, InvalidSetup
from stolek.core.game import AnyGame
from stolek.core.options import Flag, Option
from stolek.core.text import Text
from stolek.table.model.setup import SEATS_KIND
from stolek.web.pages.problems import Problem

OPTION = "option-"


def shown(rules: type[AnyGame]) -> dict[str, Option[Any]]:
    return {name: option for name, option in rules.declared_options().items() if option.kind != SEATS_KIND}


def as_fields(values: Mapping[str, object]) -> dict[str, str]:
    return {
        OPTION + name: "" if value is None or value is False else str(value) for name, value in values.items()
    }


def fields_of(game: AnyGame) -> dict[str, str]:
    spelled = game.spelled_options()
    return as_fields({name: spelled[name] for name in shown(type(game))})


def read(fields: Mapping[str, str], rules: type[AnyGame]) -> dict[str, str]:
    """Each option's field, spelled in the one usual way, or as it was typed if that means nothing."""
    # A browser leaves out a box that is not ticked.
    found = {OPTION + name: fields.get(OPTION + name, "") for name in shown(rules)}
    for name, option in shown(rules).items():
        with suppress(InvalidSetup):
            found |= as_fields({name: option.spell(option.parse(_given(option, fields)))})
    return found


def game(fields: Mapping[str, str], rules: type[AnyGame], players: int | None) -> AnyGame:
    """Raises a Problem, in the form's own words."""
    given = {name: _given(option, fields) for name, option in shown(rules).items()}
    try:
        return rules(players, given)
    except InvalidOption as refusal:
        raise Problem(refusal.in_a_form, *_fields([refusal.option], given)) from None
    except InvalidSetup as refusal:
        culprits = [name for name in given if _is_to_blame(name, refusal.reason, rules, players, given)]
        raise Problem(refusal.reason, *_fields(culprits, given)) from None


def _given(option: Option[Any], fields: Mapping[str, str]) -> object:
    typed = fields.get(OPTION + option.name, "")
    return (typed or False) if isinstance(option, Flag) else typed


def _fields(names: list[str], given: Mapping[str, object]) -> list[str]:
    return [OPTION + name for name in names if name in given]


def _is_to_blame(
    name: str, reason: Text, rules: type[AnyGame], players: int | None, given: Mapping[str, object]
) -> bool:
    """A game need not say which options clash: they are those without which that refusal goes away."""
    option, others = rules.declared_options()[name], []
    for other in (option.spell(option.default), ""):
        with suppress(InvalidSetup):
            others += [other] if option.parse(other) != option.parse(given[name]) else []
    return bool(others) and all(_refusal(rules, players, {**given, name: each}) != reason for each in others)


def _refusal(rules: type[AnyGame], players: int | None, options: Mapping[str, object]) -> Text | None:
    try:
        rules(players, options)
    except InvalidSetup as refusal:
        return refusal.reason
    return None
