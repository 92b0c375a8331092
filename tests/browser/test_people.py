"""The family's people and devices, and an evening's turns, in the browser."""

from tests.browser.accessibility import assert_accessible
from tests.browser.driver import PHONE, TV

ASLEEP = """() => {
  window.Awake = WebSocket;
  WebSocket = class extends EventTarget { close() {} };
  dispatchEvent(new Event("online"));
}"""


def rows(screen):
    """What the lobby shows: where each sits, and their name."""
    lines = screen.page.locator(".sitter:not(.nobody)").all()
    return [
        tuple(line.locator(f"[name^={name}-]").input_value() for name in ("sitter", "name")) for line in lines
    ]


def lay_named(screen, game, *people):
    page = screen.page
    page.goto(f"/g/{game}")
    for row, (sitter, name) in enumerate(people):
        page.select_option(f"[name=sitter-{row}]", sitter)
        page.fill(f"[name=name-{row}]", name)
    start(screen)


def start(screen):
    screen.page.tap(".go .primary")
    screen.page.wait_for_url("**/t/*")
    return screen.frame()


def finished_pair(device):
    tv, phone = device(TV, "en"), device(PHONE, "en")
    lay_named(tv, "czech-draughts", ("here", "Máma"), ("phone", "Děda"))
    phone.page.goto(f"/j/{tv.code}")
    assert_accessible(phone)
    phone.page.tap("button:has-text('Děda')")
    phone.page.wait_for_url("**/t/*")
    phone.frame(lambda frame: not frame["waiting"])
    phone.choose("resign", "Děda")
    for screen in (tv, phone):
        screen.frame(lambda frame: frame["over"])
    return tv, phone


def test_people_are_tapped_into_and_out_of_the_lobby(device):
    phone = device(PHONE, "en")
    lay_named(phone, "goose", ("here", "Máma"), ("here", "Ája"), ("here", "Bára"))
    page = phone.page
    page.goto("/g/chess")
    assert rows(phone) == [("here", "Máma"), ("here", "Ája")]
    page.tap(".people :text('Máma')")
    assert rows(phone) == [("here", "Ája"), ("medium", "")]
    page.tap(".people :text('Bára')")
    assert page.locator(".people [aria-pressed=true]").all_inner_texts() == ["Bára", "Ája"]
    page.fill("[name=name-0]", "Anička")
    page.check("text=Still Ája, under a new name")
    assert_accessible(phone)
    assert [seat["name"] for seat in start(phone)["seats"]] == ["Anička", "Bára"]
    page.goto("/family")
    assert sorted(page.locator(".champions bdi").all_inner_texts()) == ["Anička", "Bára", "Máma"]


def test_the_rules_and_the_language_keep_the_form_and_the_phones(device):
    tv, phone = finished_pair(device)
    page, code = tv.page, tv.code
    page.tap("#next-game")
    page.tap('.boxes a[href^="/g/goose"]')
    page.select_option("[name=sitter-2]", "here")
    page.fill("[name=name-2]", "Ája")
    page.check("[name=child-2]")
    page.tap(".sheet summary")
    page.select_option("[name=option-trap]", "two-turns")
    for detour in ([".go a", ".go a"], [".language"], [".go a", ".language", ".go a"]):
        for link in detour:
            with page.expect_navigation():
                page.tap(link)
        assert rows(tv) == [("here", "Máma"), ("phone", "Děda"), ("here", "Ája")]
        assert (page.is_checked("[name=child-2]"), page.input_value("[name=option-trap]")) == (
            True,
            "two-turns",
        )
    start(tv)
    phone.page.wait_for_url(page.url)
    assert ([seat["name"] for seat in phone.frame()["seats"] if seat.get("mine")], tv.code) == (
        ["Děda"],
        code,
    )


def test_one_who_is_still_choosing_is_taken_along_and_told_what_is_played(device):
    tv, phone = finished_pair(device)
    for screen in (phone, tv):
        screen.page.tap("#next-game")
    tv.page.tap('.boxes a[href^="/g/goose"]')
    start(tv)
    phone.page.wait_for_selector("#refusal:text('The next game had already been chosen: Game of the Goose.')")
    assert phone.page.url == tv.page.url


def test_a_new_name_for_one_who_is_on_their_phone_keeps_them_there(device):
    tv, phone = finished_pair(device)
    tv.page.tap("#next-game")
    held = []
    tv.page.route("**/pages/lobby.js", lambda route: held.append(route), times=1)
    tv.page.tap('.boxes a[href^="/g/goose"]')
    tv.page.fill("[name=name-1]", "Dědeček")
    while not held:
        tv.page.wait_for_timeout(20)
    held[0].continue_()
    tv.page.wait_for_load_state()
    tv.page.reload()
    assert not start(tv)["waiting"]
    phone.page.wait_for_url(tv.page.url)
    assert [seat["name"] for seat in phone.frame()["seats"] if seat.get("mine")] == ["Dědeček"]


def test_a_phone_that_slept_through_play_again_follows_when_it_wakes(device):
    tv, phone = finished_pair(device)
    first = tv.page.url
    phone.page.evaluate(ASLEEP)
    tv.page.wait_for_selector("#seats .away")
    tv.page.tap("#rematch")
    tv.page.wait_for_url(lambda address: address != first)
    assert phone.page.url == first
    phone.page.evaluate("() => { WebSocket = Awake; dispatchEvent(new Event('online')); }")
    phone.page.wait_for_url(tv.page.url)


def test_a_person_is_deleted_and_a_device_removed_only_by_holding(device):
    laptop, tablet = device(TV, "en"), device(PHONE, "en")
    lay_named(laptop, "goose", ("here", "Máma"), ("here", "Ája"))
    page, table = laptop.page, laptop.page.url
    page.goto("/family")
    tablet.page.goto(page.input_value(".family-link input"))
    with tablet.page.expect_navigation():
        tablet.page.tap(".go .primary")
    page.tap("[aria-label='Change: Ája']")
    page.tap("summary:text('Delete this person')")
    assert_accessible(laptop)
    page.tap("[name=delete]")
    with page.expect_navigation():
        laptop.hold("[name=delete]")
    assert page.locator(".champions bdi").all_inner_texts() == ["Máma"]
    page.tap("#devices summary")
    assert_accessible(laptop)
    page.tap(".devices .hold")
    assert tablet.page.request.get(table).status == 200
    with page.expect_navigation():
        laptop.hold(".devices .hold")
    assert (page.locator(".devices li").count(), tablet.page.request.get(table).status) == (1, 404)
