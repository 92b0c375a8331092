"""A small tournament in Czech, from its code to its podium."""

import io
import re

import pypdf
import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.driver import LONG_NAMES, PHONE, TABLET, TV, play
from tests.club import Club

SLOWLY = {"timeout": 40_000}
SPILLS = """() => [...document.querySelectorAll("#live :is(li, tr, .ticket)")].filter(each => {
  const {right, bottom} = each.getBoundingClientRect();
  return right > innerWidth || bottom > innerHeight;
}).length"""


def open_tournament(teacher, game, system):
    page = teacher.page
    page.goto("/")
    page.tap("#tournaments")
    page.tap(f'.boxes a[href$="/{game}"]')
    page.wait_for_url("**/new/*")
    page.fill("[name=title]", "Jarní turnaj")
    page.check(f"[name=system][value={system}]")
    expect(page.locator("#rounds")).to_be_visible(visible=system == "swiss")
    assert_accessible(teacher)
    page.tap(".go .primary")
    page.wait_for_selector(".code")
    return teacher.code


def knock(device, code):
    device.page.goto("/")
    device.page.fill("#code", code.lower())
    device.page.tap(".code-form button")
    device.page.wait_for_url("**/tournaments/join/*")


def reach_round(device, number):
    expect(device.page.locator("#top h1")).to_contain_text(f"{number}. kolo", **SLOWLY)
    device.frame()


def test_a_small_tournament_from_its_code_to_its_podium(device):
    teacher, projector, pupils = (
        device(TABLET),
        device(TV),
        {name: device(PHONE) for name in ("Ája", "Bára", "Cyril")},
    )
    code, desk = open_tournament(teacher, "three-in-a-row", "all-play-all"), teacher.page
    desk.fill("[name=names]", "1.\tCyril\n2.\tDana\n")
    knock(projector, code)
    projector.page.tap("[name=watch]")
    for name, pupil in list(pupils.items())[:2]:
        knock(pupil, code)
        pupil.page.fill("[name=name]", name)
        pupil.page.tap("[name=sit]")
        expect(desk.locator("#players")).to_contain_text(name, **SLOWLY)
    # What was being typed has outlasted the others' arrival.
    desk.tap("[data-typed] button")
    expect(projector.page.locator("#gathering li")).to_have_count(4, **SLOWLY)
    knock(pupils["Cyril"], code)
    assert_accessible(pupils["Cyril"])
    pupils["Cyril"].page.tap("button:has-text('Cyril')")
    expect(desk.locator("#missing bdi")).to_have_text(["Dana"], **SLOWLY)

    points = dict.fromkeys([*pupils, "Dana"], 0.0)
    for number in (1, 2, 3):
        desk.tap(f"#next [name=round][value='{number}']", **SLOWLY)
        for pupil in pupils.values():
            reach_round(pupil, number)
        # Dana has not come, and loses by forfeit.
        desk.tap(".to-manage li:has-text('Dana') .button")
        desk.locator("button:has-text('Kontumačně vyhrává'):not(:has-text('Dana'))").tap()
        (lucky,) = (name for name, each in pupils.items() if "Dana" in each.page.inner_text("#seats"))
        expect(pupils[lucky].page.locator("#verdict")).to_contain_text(lucky, **SLOWLY)
        playing = [each for name, each in pupils.items() if name != lucky]
        play(playing)
        seats = playing[0].frame()["seats"]
        winners = [seat["name"] for seat in seats if seat["rank"] == 1]
        for name, won in {lucky: 1, **dict.fromkeys(winners, 1 / len(winners))}.items():
            points[name] += won
        expect(projector.page.locator(".stage")).to_contain_text(f"Po {number}. kole", **SLOWLY)
        assert projector.page.locator(".board").count() == 2
        # One waits at the table, one on the tournament's page or the shelf, and one with the coach.
        playing[0].page.tap("#to-tournament")
        playing[0].page.wait_for_selector(".own-player")
        if number > 1:
            playing[0].page.tap(".brand")
        playing[1].page.tap("#review")

    desk.tap("#next [value=finish]", **SLOWLY)
    for each in (teacher, projector, *pupils.values()):
        expect(each.page.locator(".podium")).to_be_visible(**SLOWLY)
        assert_accessible(each)
    cells = [row.split("\t") for row in projector.page.locator("tbody tr").all_inner_texts()]
    assert {name.strip(): float(won.replace("½", ".5")) for _place, name, won, _tie in cells} == points
    assert {points[name] for name in projector.page.locator("[data-place='1'] bdi").all_inner_texts()} == {
        max(points.values())
    }

    desk.tap("#next .primary")
    desk.wait_for_selector(".diploma")
    assert_accessible(teacher)
    for paper in ("A4", "Letter"):
        sheets = [page.extract_text() for page in pypdf.PdfReader(io.BytesIO(desk.pdf(format=paper))).pages]
        assert sorted(re.search("|".join(points), sheet)[0] for sheet in sheets) == sorted(points)


def with_cookie_of(screen, client):
    screen.context.add_cookies(
        [{"name": "stolek", "value": client.http.cookies["stolek"], "url": screen.url}]
    )
    return screen.page


def test_a_pupil_waits_out_a_cancelled_round_and_is_fetched_from_the_view_of_all_tables(device, client):
    club, pupil = Club(client()), device(PHONE)
    club.do(names="Bára")
    page = with_cookie_of(pupil, club.join(client(), "Ája"))
    page.goto(club.path)
    club.do(round=1)
    reach_round(pupil, 1)
    club.do(cancel="", cancelled=1)
    expect(page.locator(".own-player")).to_contain_text("první kolo", **SLOWLY)
    # The table's page is gone.
    pupil.errors[:] = [error for error in pupil.errors if "404" not in error]
    page.goto(f"{club.path}/screen")
    club.do(round=1)
    reach_round(pupil, 1)


def test_a_pupil_who_walks_back_is_let_be_and_the_organiser_enters_a_result_in_place(device, client):
    club, pupil, teacher = Club(client()), device(PHONE), device(PHONE)
    club.do(names="Bára")
    with_cookie_of(pupil, club.join(client(), "Ája")).goto(club.path)
    club.do(round=1)
    reach_round(pupil, 1)
    pupil.page.go_back()
    expect(pupil.page.locator(".own-player .button")).to_be_visible(**SLOWLY)
    desk = with_cookie_of(teacher, club.organiser)
    desk.goto(club.path)
    assert_accessible(teacher)
    desk.evaluate("window.stayed = true")
    desk.tap("[data-in-place] [value='1/2-1/2']")
    for page in (desk, pupil.page):
        expect(page.locator(".score")).to_have_text(["½", "½"], **SLOWLY)
    assert desk.evaluate("window.stayed")
    assert pupil.page.url.endswith(club.path)


@pytest.mark.parametrize("players", [5, 13, 25, 32, 37, 200])
def test_the_projector_needs_no_scrolling(device, client, players):
    club, projector = Club(client(), rounds="1"), device(TV)
    club.do(names="\n".join(f"{LONG_NAMES[number % 5]} {number}" for number in range(players - 2)))
    club.join(client(), "Ája", "Bára")
    page = with_cookie_of(projector, club.organiser)

    def check():
        page.goto(f"{club.path}/screen")
        for width, height in (TV, TABLET, (1280, 600)):
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_function(f"() => innerWidth === {width} && ({SPILLS})() === 0")

    check()
    club.do(round=1)
    check()
    for board in range(1, players // 2 + 1):
        club.rule(1, board, "1-0")
    club.do(switch="finish")
    check()
