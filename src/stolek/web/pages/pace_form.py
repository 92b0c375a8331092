"""The lobby's first choice in a long game: quick or full. It only shows and sets the options' own fields."""

from collections.abc import Mapping
from typing import NamedTuple

from stolek.core.game import AnyGame
from stolek.core.options import QUICK
from stolek.core.text import Text, _
from stolek.games.measured_minutes import MINUTES
from stolek.web.pages import option_fields, rules_form, seats_form

#: Ticked once the family has chosen the rules itself. Until then a small child brings the quick game.
CHOSEN = "rules-chosen"


class Paces(NamedTuple):
    #: The preset of the full game: the one that a family is offered at first.
    full: str
    #: The options' fields as they are proposed without a small child.
    usual: dict[str, str]
    #: By preset and number of players.
    minutes: dict[str, dict[int, Text]]
    players: int


def proposed(form: Mapping[str, str], rules: type[AnyGame]) -> dict[str, str]:
    return _quick(rules) if _is_for_a_child(form, rules) and CHOSEN not in form else {}


def to_remember(form: Mapping[str, str], rules: type[AnyGame], usual: Mapping[str, str]) -> dict[str, str]:
    """A proposal does not replace the `usual` house rules, and what was chosen for a child stays chosen."""
    if not _is_for_a_child(form, rules):
        return {}
    was_proposed = CHOSEN not in form and option_fields.read(form, rules) == _quick(rules)
    return option_fields.read(usual, rules) if was_proposed else {CHOSEN: "on"}


def paces(
    rules: type[AnyGame], language: str, form: Mapping[str, str], usual: Mapping[str, str]
) -> Paces | None:
    if not (full := _full(rules, language)):
        return None
    minutes = {
        preset: {players: _("about {n} min", n=n) for players, n in measured.items()}
        for preset, measured in MINUTES.get(rules.about.id, {}).items()
    }
    players = len(seats_form.taken_rows(form, rules.about))
    return Paces(full, option_fields.read(usual, rules), minutes, players)


def on_the_shelf(rules: type[AnyGame], language: str) -> dict[str, object] | None:
    """For the shelf's filter: both games' minutes by players, and the fields that choose the quick one."""
    measured = MINUTES.get(rules.about.id)
    if not (measured and (full := _full(rules, language))):
        return None
    return {"quick": measured[QUICK], "full": measured[full], "fields": _quick(rules)}


def _full(rules: type[AnyGame], language: str) -> str | None:
    if QUICK not in rules.presets:
        return None
    first = option_fields.fields_of(rules(None, rules.proposals(language, False)))
    preset = rules_form.preset_of(first, rules)
    return None if preset == QUICK else preset


def _is_for_a_child(form: Mapping[str, str], rules: type[AnyGame]) -> bool:
    return QUICK in rules.presets and bool(seats_form.child_rows(form, rules.about))


def _quick(rules: type[AnyGame]) -> dict[str, str]:
    return option_fields.fields_of(rules(None, rules.presets[QUICK].options))
