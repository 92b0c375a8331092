"""A newcomer can learn any game, from its lessons and its rules page."""

import re
from contextlib import suppress

import pytest

from stolek.conformance.playouts import AWKWARD_NAME, picture, playout, sampled
from stolek.core.errors import InvalidSetup
from stolek.core.options import Choice, Flag, Limit, Number, Several
from stolek.games import rules_of, rules_page

LANGUAGES = ("en", "cs")
LONGEST_LESSON, MOST_LESSONS = 140, 14
#: For the options that take free text.
TYPED = {"ladders": "3-22", "snakes": "27-5", "nets": "5", "head_start": "1"}
ROOM_FOR = {"line": {"size": 5}}


def lessons(variant, language):
    for now in sampled(playout(variant), count=40):
        for seat in now.to_move:
            made = picture(now, [seat], language=language)
            lesson = made.painter.lesson(made.view, seat)
            assert lesson is not None, now.step
            yield made.say(lesson)


def test_every_step_has_a_short_lesson_that_will_do_for_any_table(variant):
    english, czech = (set(lessons(variant, language)) for language in LANGUAGES)
    assert 1 <= len(english) <= MOST_LESSONS
    assert not english & czech
    for lesson in english | czech:
        assert len(lesson) <= LONGEST_LESSON
        assert AWKWARD_NAME not in lesson


def other_values(option):
    if isinstance(option, Flag):
        return [not option.default]
    if isinstance(option, Choice | Several):
        return [choice for choice in option.choices if choice != option.default]
    if isinstance(option, Limit):
        return [option.number.most]
    if isinstance(option, Number):
        return [value for value in (option.least, option.most) if value != option.default]
    return [TYPED[option.name]]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_option_shows_in_the_rules(game_id, language):
    rules = rules_of(game_id)
    for name, option in rules.declared_options().items():
        room, pages = ROOM_FOR.get(name, {}), []
        usual = rules_page(rules(None, room), language)
        for value in other_values(option):
            with suppress(InvalidSetup):
                pages.append(rules_page(rules(None, {**room, name: value}), language))
        assert pages, name
        assert len({usual, *pages}) == 1 + len(pages), name


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_of_any_table_are_whole_sentences(variant, language):
    page = rules_page(variant.rules(), language)
    assert not re.search(r"[{}]|[a-z][.,][A-Z]|\w [.,](\s|$)|[^\n]\n#|\n\n\n", page)
