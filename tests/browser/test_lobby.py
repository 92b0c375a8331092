"""The lobby as it is filled in: its refusals, its summary, its promises and its way to the rules."""

import pytest

from tests.browser.accessibility import assert_accessible
from tests.browser.driver import PHONE

UNCOVERED = """element => {
  const {left, top, right, bottom} = element.getBoundingClientRect();
  const hits = [top + 2, bottom - 2].map(y => document.elementFromPoint((left + right) / 2, y));
  return hits.every(hit => element.contains(hit));
}"""


@pytest.fixture
def phone(device):
    made = device(PHONE, "en")
    yield made
    # A refused form is an answer with the status 400, which a browser reports.
    made.errors[:] = [error for error in made.errors if "status of 400" not in error]


def follow(page, selector):
    with page.expect_navigation():
        page.tap(selector)


def test_a_refusal_is_in_sight_beside_its_field_and_outlasts_a_look_at_the_rules(phone):
    page = phone.page
    page.goto("/g/ten-thousand")
    page.fill("[name=name-0]", "Ája")
    page.tap(".sheet summary")
    page.fill("[name=option-target]", "7")
    page.tap(".sheet summary")
    follow(page, ".go .primary")
    assert "“Points to win” takes a whole number" in page.inner_text("#problem")
    assert page.evaluate("document.activeElement.name") == "option-target"
    assert all(page.locator(each).evaluate(UNCOVERED) for each in ("#problem", "[aria-invalid]"))
    assert_accessible(phone)
    page.fill("[name=option-target]", "3000")
    assert page.locator("[aria-invalid]").count() == 0
    follow(page, ".go a")
    assert "3,000 points" in page.inner_text("article")
    page.go_back()
    assert [page.input_value(f"[name={name}]") for name in ("name-0", "option-target")] == ["Ája", "3000"]


def test_the_summary_names_a_preset_exactly_while_the_options_are_that_presets(phone):
    page = phone.page

    def names(words):
        page.wait_for_selector(f"#preset-name:text-is('{words}')", timeout=3000)
        assert page.locator("[name=preset] :checked").text_content() == words

    page.goto("/g/ludo")
    page.tap(".sheet summary")
    page.select_option("[name=preset]", "classic")
    names("The classic Czech game")
    page.uncheck("[name=option-overtaking]")
    names("Our own")
    page.check("[name=option-overtaking]")
    page.fill("[name=option-pieces]", "04")
    names("The classic Czech game")
    for away in (".go a", ".brand"):
        follow(page, away)
        page.go_back()
        names("The classic Czech game")


def test_the_rules_follow_what_is_not_sent_yet_and_lead_back_to_it(phone):
    page = phone.page
    page.goto("/g/penguins")
    page.select_option("[name=sitter-2]", "here")
    page.fill("[name=name-2]", "Ája")
    page.check("[name=child-2]")
    page.tap(".sheet summary")
    page.fill("[name=option-nets]", "3, 9")
    follow(page, ".go a")
    for words in ("3 players", "Head start: player 1", "one floe back (3, 9)"):
        assert words in page.inner_text("article")
    assert_accessible(phone)
    follow(page, ".language")
    follow(page, ".go a")
    assert [page.input_value(f"[name={name}]") for name in ("name-2", "option-nets")] == ["Ája", "3, 9"]


def test_the_promise_to_a_small_child_follows_the_clock_and_the_hints(phone):
    page = phone.page
    page.goto("/g/chess")
    assert page.inner_text("#small-child").strip() == "The chick marks a small child."
    page.select_option("[name=clock]", "5+3")
    page.select_option("[name=hints]", "children")
    assert page.locator("#small-child span:visible").count() == 2
    page.select_option("[name=clock]", "")
    assert page.locator("#small-child span:visible").all_inner_texts() == ["Only they get hints."]


def starter(page):
    return page.locator(".starter label:has(:checked)").all_inner_texts()


def test_the_small_child_starts_until_somebody_else_is_tapped(phone):
    page = phone.page
    page.goto("/g/goose")
    phone.fill_seats(["here", "here", "here"], ["Děda", "Bára", "Ája"])
    assert starter(page) == ["Děda"]
    page.check("[name=child-2]")
    assert starter(page) == ["Ája"]
    assert "children=0" in page.get_attribute(".go a", "href")
    page.check("[name=lots]")
    assert starter(page) == ["Draw lots for the order"]
    page.get_by_role("radio", name="Bára").tap()
    assert starter(page) == ["Bára"]
    assert_accessible(phone)
    page.locator(".earlier").nth(1).tap()
    follow(page, ".go a")
    page.go_back()
    assert starter(page) == ["Bára"]
    page.reload()
    follow(page, ".go .primary")
    assert [seat["name"] for seat in phone.frame()["seats"]] == ["Bára", "Děda", "Ája"]


def test_nobody_is_asked_to_start_alone_or_against_a_position(phone):
    page = phone.page
    page.goto("/g/yams")
    assert page.is_visible(".starter")
    phone.fill_seats(["here"])
    assert page.is_hidden(".starter")
    page.goto("/g/chess")
    page.tap(".sheet summary")
    page.fill("[name=position]", "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1")
    assert page.locator("[name=starts]:visible").count() == 0
    assert "The position says which side moves" in page.inner_text(".starter")


def test_playing_on_from_a_file_shows_the_names_that_the_table_will_use(phone):
    page, game = phone.page, b'[White "Vera"]\n\n1. e4 e5 2. Nf3 *'
    page.goto("/files")
    page.set_input_files("[type=file]", {"name": "a.pgn", "mimeType": "text/plain", "buffer": game})
    page.tap(".upload button")
    page.tap(".listed button")
    page.wait_for_url("**/t/*")
    page.goto(f"/g/chess?from={page.url.rpartition('/')[2]}&step=3")
    shown = [field.get_attribute("placeholder") for field in page.locator("[name^=name-]").all()]
    assert page.locator(".starter").count() == 0
    assert "Player 2 is to move." in page.inner_text("form.sheet")
    follow(page, ".go .primary")
    assert shown == [seat["name"] for seat in phone.frame()["seats"]] == ["Vera", "Bear"]
