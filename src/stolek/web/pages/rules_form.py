"""The lobby's fields about the rules, and about how the table plays."""

from collections.abc import Mapping

from stolek.core.game import AnyGame
from stolek.core.options import PRESET, Flag, Preset
from stolek.core.text import _
from stolek.people.family import Memory
from stolek.table.model.setup import SEATS_KIND, Settings

OPTION = "option-"
#: As players write them: minutes each, plus seconds for each move.
CLOCKS = {
    f"{minutes}+{added}": (60 * minutes, added)
    for minutes, added in ((1, 0), (3, 2), (5, 3), (10, 5), (15, 10), (30, 20), (60, 30))
}
TABLE_FIELDS = ("real-dice", "no-undo", "clock", "hints")


def proposed(rules: type[AnyGame], language: str, one_room: bool, memory: Memory) -> dict[str, str]:
    """The family's house rules; but what the game proposes for this company goes before them."""
    apart, together = (_as_fields(rules.proposals(language, room)) for room in (False, True))
    for_company = {
        name: value
        for name, value in (together if one_room else apart).items()
        if apart.get(name) != together.get(name)
    }
    return (
        _as_fields(rules().spelled_options())
        | apart
        | memory.house_rules.get(rules.about.id, {})
        | for_company
    )


def options(form: Mapping[str, str], rules: type[AnyGame]) -> dict[str, object]:
    # A browser leaves out a box that is not ticked.
    return {
        name: OPTION + name in form if isinstance(option, Flag) else form.get(OPTION + name, "")
        for name, option in rules.declared_options().items()
        if option.kind != SEATS_KIND
    }


def settings(form: Mapping[str, str], rules: type[AnyGame]) -> Settings:
    return Settings(
        real_dice=rules.about.dice and "real-dice" in form,
        clock=_clocks(rules).get(form.get("clock", "")),
        undo="no-undo" not in form,
    )


def to_remember(form: Mapping[str, str], rules: type[AnyGame]) -> dict[str, str]:
    return _as_fields(options(form, rules)) | {name: form[name][:16] for name in TABLE_FIELDS if name in form}


def for_template(rules: type[AnyGame], language: str, form: Mapping[str, str]) -> dict[str, object]:
    shown = {name: option for name, option in rules.declared_options().items() if option.kind != SEATS_KIND}
    presets = rules.presets or ({"leaflet": Preset(_("As in the leaflet"), {})} if shown else {})
    fields = {
        name: _as_fields(rules(None, {PRESET: name} if rules.presets else {}).spelled_options())
        for name in presets
    }
    matching = [
        name for name in presets if all(form.get(OPTION + n, "") == fields[name][OPTION + n] for n in shown)
    ]
    return {
        "options": shown,
        "presets": presets,
        "preset_fields": fields,
        "preset": matching[0] if matching else None,
        "proposals": [_as_fields(rules.proposals(language, one_room)) for one_room in (False, True)],
        "usual_position": rules().position(rules().start()),
        "clocks": _clocks(rules),
    }


def _clocks(rules: type[AnyGame]) -> Mapping[str, tuple[int, int]]:
    return CLOCKS if rules.about.skill and rules.about.max_players == 2 else {}


def _as_fields(values: Mapping[str, object]) -> dict[str, str]:
    return {
        OPTION + name: "" if value is None or value is False else str(value) for name, value in values.items()
    }
