"""The rules pages say what is not as in the leaflet, and only then."""

import pytest

from stolek.games import rules_of, rules_page

CHANGED = {"en": "## Changed from the leaflet", "cs": "## Co je jinak než v\N{NO-BREAK SPACE}návodu"}


@pytest.mark.parametrize("code", CHANGED)
@pytest.mark.parametrize(
    ("game", "options", "differs"),
    [
        ("goose", {}, True),
        ("goose", {"rules": "to-the-letter"}, False),
        ("goose", {"rules": "to-the-letter", "trap": "two-turns"}, False),
        ("goose", {"rules": "to-the-letter", "places": True}, True),
        ("ludo", {}, False),
        ("ludo", {"rules": "to-the-letter"}, False),
        ("ludo", {"pieces": 3}, True),
        ("ludo", {"rules": "classic"}, True),
        ("ludo", {"places": True}, True),
        ("ludo", {"home": "open"}, True),
        ("ludo", {"first_piece": "star"}, True),
        ("animal-ludo", {"any_enters": True}, True),
        ("animal-ludo", {"places": True}, False),
        ("animal-ludo", {"rules": "short"}, True),
        ("penguins", {}, False),
        ("penguins", {"ladders": "30-45"}, True),
        ("penguins", {"head_start": "1"}, True),
        ("snakes-and-ladders", {}, False),
        ("snakes-and-ladders", {"finish": "stay"}, True),
        ("four-two-one", {}, True),
        ("four-two-one", {"rules": "to-the-letter"}, False),
        ("four-two-one", {"rules": "to-the-letter", "all_runs": True}, True),
        ("dice-blackjack", {"rules": "to-the-letter"}, False),
        ("dice-blackjack", {"rounds": 20}, True),
        ("ten-thousand", {}, False),
        ("ten-thousand", {"opening": 0}, True),
        ("ship-captain-crew", {}, False),
        ("ship-captain-crew", {"rounds": 5}, True),
        ("no-five-no-two", {}, False),
        ("no-five-no-two", {"drop_dead": True}, True),
        ("yams", {"columns": "free"}, False),
    ],
)
def test_a_page_has_a_section_of_changes_exactly_when_the_rules_differ(game, options, differs, code):
    assert (CHANGED[code] in rules_page(rules_of(game)(3, options), code)) == differs
