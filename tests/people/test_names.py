import pytest

from stolek.core.text import printable
from stolek.people.names import is_same_name, tidy_name

ALIREZA = "علی\u200cرضا"


@pytest.mark.parametrize("name", [ALIREZA, "क्\u200cष", "ജോര്\u200dജ്\u200c", "👩\u200d🚀"])
def test_joiners_stay_where_they_shape_a_name(name):
    assert printable(tidy_name(name)) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("\u200cA\u200cnn\u200c \u200c", "Ann"),
        ("A\u200c\u0301ja", "Ája"),
        ("\u202eAnn\u200b", "Ann"),
        ("علی\u200c\u200b\u200cرضا", ALIREZA),
    ],
)
def test_other_invisible_letters_are_dropped(typed, name):
    assert tidy_name(typed) == name


@pytest.mark.parametrize(
    "typed", ["\u200c", "\u200d", "\u200c \u200d\u200b", "\u3164", "\u2800\ufe0f", "\u17b4\u200c"]
)
def test_a_name_that_cannot_be_seen_is_none(typed):
    assert tidy_name(typed) == ""


@pytest.mark.parametrize(("one", "other"), [("Ann\u200d", "ann"), ("رضا\u200c", "رضا"), (ALIREZA, "علیرضا")])
def test_a_joiner_makes_nobody_a_second_person_of_the_same_name(one, other):
    assert is_same_name(tidy_name(one), other)


def test_a_name_comes_back_from_a_game_file_as_it_was(world):
    player = world.client().lay("chess", "here", "here", name_0=ALIREZA)
    player.move(0, "e2e4")
    assert f'[White "{ALIREZA}"]' in player.http.get(f"{player.path}/record.pgn").text
