"""The lobby's cards for a quick or a full game, as seats and house rules change."""

import pytest

from stolek.games.measured_minutes import MINUTES
from tests.browser.accessibility import assert_accessible
from tests.browser.driver import PHONE

LUDO = MINUTES["ludo"]


@pytest.fixture
def phone(device):
    made = device(PHONE, "en")
    made.page.goto("/g/ludo")
    return made


def shows(page, card, words):
    page.wait_for_selector(f".pace label:has([value={card}]:checked):has-text('{words}')", timeout=3000)


def follow(page, selector):
    with page.expect_navigation():
        page.tap(selector)


def test_the_cards_and_play_are_in_sight_and_the_minutes_follow_the_seats(phone):
    page = phone.page
    for part in (".pace", ".go .primary"):
        box = page.locator(part).bounding_box()
        assert 0 <= box["y"] <= page.viewport_size["height"] - box["height"]
    shows(page, "full", f"about {LUDO['leaflet'][2]} min")
    phone.fill_seats(["here"] * 4)
    shows(page, "full", f"about {LUDO['leaflet'][4]} min")
    page.tap("[name=pace][value=quick]")
    shows(page, "quick", f"about {LUDO['quick'][4]} min")
    assert page.inner_text("#preset-name") == "Quick game"
    assert_accessible(phone)


def test_a_small_child_brings_the_quick_game_until_the_family_chooses(phone):
    page = phone.page
    page.check("[name=child-0]")
    shows(page, "quick", "Quick game")
    follow(page, ".go a")
    assert "Any throw can bring a piece" in page.inner_text("article")
    page.go_back()
    shows(page, "quick", "Quick game")
    page.uncheck("[name=child-0]")
    shows(page, "full", "Full game")
    page.check("[name=child-0]")
    page.tap("[name=pace][value=full]")
    phone.fill_seats(["here"] * 3)
    for away in (".go a", ".brand"):
        follow(page, away)
        page.go_back()
        shows(page, "full", f"about {LUDO['leaflet'][3]} min")
    follow(page, ".language")
    shows(page, "full", "Celá hra")


def test_the_shelf_opens_the_quick_game_when_there_is_no_time_for_the_full_one(phone):
    page = phone.page
    page.goto("/")
    page.select_option("[name=players]", "4")
    page.select_option("[name=minutes]", "10")
    assert not page.is_visible(".boxes a[href*='/g/ludo']")
    page.select_option("[name=players]", "2")
    follow(page, ".boxes a[href*='/g/ludo']")
    shows(page, "quick", f"about {LUDO['quick'][2]} min")
    page.goto("/")
    for minutes in ("10", "45"):
        page.select_option("[name=minutes]", minutes)
    follow(page, ".boxes a[href$='/g/ludo']")
    shows(page, "full", "Full game")


def test_other_house_rules_get_a_card_of_their_own_that_leads_back_to_them(phone):
    page = phone.page
    page.tap(".sheet summary")
    page.select_option("[name=preset]", "classic")
    shows(page, "other", f"about {LUDO['classic'][2]} min")
    page.fill("[name=option-pieces]", "3")
    page.check("[name=child-0]")
    shows(page, "other", "Our own")
    assert "min" not in page.inner_text(".pace label:has(:checked)")
    page.tap("[name=pace][value=quick]")
    assert page.input_value("[name=option-pieces]") == "2"
    page.tap("[name=pace][value=other]")
    assert page.input_value("[name=option-pieces]") == "3"
