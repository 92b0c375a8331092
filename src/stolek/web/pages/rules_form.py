"""The lobby's fields about the rules, and about how the table plays."""

from collections.abc import Mapping
from contextlib import nullcontext

from stolek.core.game import AnyGame
from stolek.core.moment import Moment
from stolek.core.options import Preset
from stolek.core.text import _
from stolek.language import LANGUAGES
from stolek.people.family import Memory
from stolek.table.model.setup import Settings
from stolek.table.model.undo import has_undo
from stolek.web.pages import option_fields
from stolek.web.pages.option_fields import as_fields
from stolek.web.pages.problems import Problem, beside

#: As players write them: minutes each, plus seconds for each move.
CLOCKS = {
    f"{minutes}+{added}": (60 * minutes, added)
    for minutes, added in ((1, 0), (3, 2), (5, 3), (10, 5), (15, 10), (30, 20), (60, 30))
}
TABLE_FIELDS = ("real-dice", "no-undo", "clock", "hints", "odds")


def proposed(rules: type[AnyGame], language: str, one_room: bool, memory: Memory) -> dict[str, str]:
    """The family's house rules; but what the game proposes for this company goes before them."""
    apart, together = (as_fields(rules.proposals(language, room)) for room in (False, True))
    for_company = {
        name: value
        for name, value in (together if one_room else apart).items()
        if apart.get(name) != together.get(name)
    }
    return option_fields.fields_of(rules()) | apart | memory.house_rules.get(rules.about.id, {}) | for_company


def first_moment(form: Mapping[str, str], rules: type[AnyGame], players: int) -> Moment:
    game = option_fields.game(form, rules, players)
    with beside("position") if _usual_position(rules) else nullcontext():
        return Moment.first(game, form.get("position", "").strip() or None)


def settings(form: Mapping[str, str], rules: type[AnyGame], players: int | None = None) -> Settings:
    clocks, clock = clocks_for(rules, players), form.get("clock", "")
    if clocks and clock and clock not in clocks:
        raise Problem(_("Choose one of the times on offer, or “{none}”.", none=_("No clock")), "clock")
    return Settings(
        real_dice=rules.about.dice and "real-dice" in form,
        clock=clocks.get(clock),
        undo="no-undo" not in form,
    )


def to_remember(form: Mapping[str, str], rules: type[AnyGame]) -> dict[str, str]:
    return option_fields.read(form, rules) | {name: form[name][:16] for name in TABLE_FIELDS if name in form}


def for_template(
    rules: type[AnyGame], language: str, form: Mapping[str, str], players: int | None = None
) -> dict[str, object]:
    presets, fields = presets_of(rules)
    return {
        "options": option_fields.shown(rules),
        "presets": presets,
        "preset_fields": fields,
        "preset": preset_of(form, rules),
        "proposals": [as_fields(rules.proposals(language, one_room)) for one_room in (False, True)],
        "usual_position": _usual_position(rules),
        "clocks": clocks_for(rules, players),
        "has_undo": has_undo(rules()),
    }


def preset_of(form: Mapping[str, str], rules: type[AnyGame]) -> str | None:
    chosen = option_fields.read(form, rules)
    return next(
        (name for name, fields in presets_of(rules)[1].items() if fields.items() <= chosen.items()), None
    )


def presets_of(rules: type[AnyGame]) -> tuple[dict[str, Preset], dict[str, dict[str, str]]]:
    """With the fields of each. What follows from the company, such as its language, is no house rule,
    unless the preset names it.
    """
    presets = dict(rules.presets)
    if option_fields.shown(rules) and not presets:
        presets["leaflet"] = Preset(_("As in the leaflet"), {})
    usual, *others = (rules.proposals(code, room) for code in LANGUAGES for room in (False, True))
    always = {name: value for name, value in usual.items() if all(each.get(name) == value for each in others)}
    if always:
        presets["proposed"] = Preset(_("As Stolek suggests"), always)
    of_company = as_fields(usual).keys() - as_fields(always).keys()
    fields = {name: option_fields.fields_of(rules(None, each.options)) for name, each in presets.items()}
    return presets, {
        name: {
            field: value
            for field, value in each.items()
            if field not in of_company or field in as_fields(presets[name].options)
        }
        for name, each in fields.items()
    }


def _usual_position(rules: type[AnyGame]) -> str | None:
    return rules().position(rules().start())


def clocks_for(rules: type[AnyGame], players: int | None = None) -> Mapping[str, tuple[int, int]]:
    """`players` is their number, where a form does not leave it open."""
    return CLOCKS if rules.about.skill and (players or rules.about.max_players) == 2 else {}
