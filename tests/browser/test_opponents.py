"""Choosing one of the eight opponents by its face, and going on to the one that the result suggests."""

import pytest

from tests.browser.driver import SIZES


def chosen(page):
    return page.input_value("[name=sitter-1]"), page.inner_text("#opponent strong")


def test_a_small_child_is_proposed_the_first_and_chooses_another_by_keyboard(device):
    page = device().page
    page.goto("/g/morris")
    assert page.is_hidden("#odds")
    page.check("[name=child-0]")
    assert chosen(page) == ("level-1", "Tečka")
    page.focus("[name=opponent]:checked")
    page.keyboard.press("ArrowRight")
    page.fill("[name=name-0]", "Ája")
    page.select_option("[name=odds]", "middling")
    page.reload()
    assert chosen(page) == ("level-2", "Ťapka")
    page.tap(".go .primary")
    page.wait_for_url("**/t/*")
    page.wait_for_selector("#seats bdi:text-is('Ťapka')")
    assert page.request.get(f"{page.url}/record.json").json()["position"] == "9:7"


def test_two_people_are_offered_odds_and_no_opponent(device):
    page = device().page
    page.goto("/g/chess")
    page.select_option("[name=sitter-1]", "here")
    page.check("[name=child-1]")
    assert (page.is_visible("#odds"), page.is_visible(".opponents")) == (True, False)


@pytest.mark.parametrize("size", SIZES[:2])
def test_the_suggestion_fits_and_one_tap_starts_its_game(device, size):
    phone = device(size)
    phone.lay_table("chess", ("here", "level-7"))
    phone.choose("resign", "Liška")
    phone.frame(lambda frame: frame["over"])
    phone.assert_fits()
    phone.page.tap("#next-opponent")
    phone.page.wait_for_selector("#seats bdi:text-is('Profesorka')")
