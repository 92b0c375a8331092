"""The lobby's choice between a quick and a full game."""

import html
import json
import re

import pytest

from stolek.games.measured_minutes import MINUTES
from tests.pages import Fields, form_at, submit

YAMS, LUDO = "/g/yams", "/g/ludo"
QUICK = {"pace": "quick", "option-target": "5000", "option-opening": "0"}
THOUSAND = "/g/ten-thousand"


def cards(page):
    """The words on each card that is in sight."""
    labels = re.findall(
        r"<label([^>]*)>(.*?)</label>", page.partition('class="pace"')[2].split("</fieldset")[0], re.S
    )
    shown = [html.unescape(inside) for marks, inside in labels if "hidden" not in marks]
    return [" ".join(re.sub("<.*?>", " ", inside).split()) for inside in shown]


def test_the_cards_give_the_minutes_for_those_who_are_seated(world):
    host, minutes = world.client(), MINUTES["ludo"]
    submit(host, LUDO, sitter_2="easy")
    assert cards(host.http.get(LUDO).text) == [
        f"Quick game about {minutes['quick'][3]} min Shorter rules",
        f"Full game about {minutes['leaflet'][3]} min As in the leaflet, two horses",
    ]
    assert form_at(host, LUDO)["pace"] == "full"


def test_a_full_game_that_is_not_the_leaflets_does_not_say_so(world):
    assert cards(world.client().http.get("/g/dice-blackjack").text)[1].endswith("As Stolek suggests")


def test_own_rules_are_neither_game_and_claim_no_minutes(world):
    page = world.client().http.get(f"{LUDO}?option-pieces=3").text
    assert (cards(page)[2], Fields(page).values["pace"]) == ("House rules Our own", "other")


def test_the_shelf_has_the_minutes_of_both_games_for_every_number_of_players(world):
    box = re.search(r"data-paces='([^']+)'><a href=\"/g/animal-ludo\"", world.client().http.get("/").text)
    paces, measured = json.loads(box[1]), MINUTES["animal-ludo"]
    for pace, preset in (("quick", "quick"), ("full", "leaflet")):
        assert paces[pace] == {str(players): minutes for players, minutes in measured[preset].items()}


def test_a_short_game_has_no_cards(world):
    assert "pace" not in form_at(world.client(), "/g/goose")


def test_a_small_child_brings_the_quick_game_and_leaves_the_house_rules_as_they_were(world):
    host = world.client()
    submit(host, THOUSAND, option_target="7000")
    submit(host, "/g/goose", child_0="on")
    assert form_at(host, THOUSAND).items() >= QUICK.items()
    submit(host, THOUSAND)
    assert form_at(host, THOUSAND).items() >= QUICK.items()
    submit(host, "/g/goose", child_0=None)
    assert form_at(host, THOUSAND)["option-target"] == "7000"


@pytest.mark.parametrize(("child", "then"), [("on", "full"), (None, "quick")])
def test_the_full_game_stays_chosen_for_a_small_child_only_if_it_was_chosen_with_one(world, child, then):
    host = world.client()
    submit(host, YAMS, child_0=child, rules_chosen="on", option_columns="down,up,free")
    submit(host, "/g/goose", child_0="on")
    assert form_at(host, YAMS)["pace"] == then


def test_a_refused_form_keeps_the_choice(world):
    answer = submit(world.client(), THOUSAND, child_0="on", rules_chosen="on", face_0="bear", face_1="bear")
    kept = Fields(answer.text).values
    assert (answer.status_code, kept["pace"], kept["rules-chosen"]) == (400, "full", "on")
